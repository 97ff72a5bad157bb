package menus

import (
	"image"
	"time"

	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

const (
	welcomeTime  = 3 * time.Second
	farewellTime = 1200 * time.Millisecond
	// emblemPause comes before each picture of the emblem. It lets input and the trace through.
	emblemPause = 5 * time.Millisecond
)

// emblem is a lamp between four bubbles. Positions and sizes are in units, from its middle.
var emblem = [...]struct {
	sprite   ui.SpriteName
	at, rail image.Point // rail is the other end of its line
	size     int
}{
	{"lamp-on", image.Pt(0, 0), image.Pt(0, 0), 170},
	{"bubble-red", image.Pt(-172, 30), image.Pt(-96, 6), 46},
	{"bubble-yellow", image.Pt(-96, 6), image.Pt(0, 0), 58},
	{"bubble-green", image.Pt(96, 6), image.Pt(0, 0), 58},
	{"bubble-blue", image.Pt(172, 30), image.Pt(96, 6), 46},
}

// welcome is the first screen. Decoding the emblem's pictures takes longer than everything else at
// the start, so the first frame has only the text, and each later frame adds one picture.
type welcome struct {
	menus  *Menus
	until  time.Time
	frames int
}

// Welcome shows the first screen.
func (m *Menus) Welcome() { m.host.Show(&welcome{menus: m, until: m.host.Now().Add(welcomeTime)}) }

func (s *welcome) Advance(now time.Time) time.Time {
	if !now.Before(s.until) {
		s.menus.Home()
	}
	s.frames++
	if s.pictures() < len(emblem) {
		return now.Add(emblemPause)
	}
	return s.until
}

func (s *welcome) pictures() int { return min(max(s.frames-1, 0), len(emblem)) }

func (s *welcome) View(f *ui.Frame) {
	r := viewSplash(f, f.Say("title"), f.Say("tagline"), 400, s.pictures())
	f.Text(ui.CutBottom(&r, f.Px(26)), f.Say("rescue"), ui.Style{Size: ui.Small - 2, Colour: ui.Quiet})
	f.Paragraph(ui.Centred(r, min(r.Dx(), f.Px(460)), r.Dy()), f.Say("moderation"), ui.Style{Size: ui.Body, Colour: ui.Glowing})
}

func (s *welcome) Tap(ui.ID)                      { s.menus.Home() }
func (s *welcome) Trace(*shell.TraceState) string { return "welcome" }

type farewell struct {
	host  *shell.Controls
	until time.Time
}

func (m *Menus) showFarewell() { m.host.Show(&farewell{m.host, m.host.Now().Add(farewellTime)}) }

func (s *farewell) Advance(now time.Time) time.Time {
	if !now.Before(s.until) {
		s.host.Quit(nil)
	}
	return s.until
}

func (s *farewell) View(f *ui.Frame) {
	viewSplash(f, f.Say("farewell"), f.Say("farewell.more"), 290, len(emblem))
}

func (s *farewell) Tap(ui.ID)                      { s.host.Quit(nil) }
func (s *farewell) Trace(*shell.TraceState) string { return "farewell" }

// viewSplash draws the emblem above two lines of text, and returns the room below them. A tap
// anywhere continues. The height, in units, is that of everything that is to be centred.
func viewSplash(f *ui.Frame, title, subtitle string, height, pictures int) image.Rectangle {
	f.KeepAwake = true
	f.Zone(ui.Named("next"), f.Bounds(), ui.Traits{})
	r := f.Area.Inset(f.Px(ui.Margin))
	ui.CutTop(&r, (r.Dy()-f.Px(height))/2)
	viewEmblem(f, ui.Middle(ui.CutTop(&r, f.Px(140))), pictures)
	f.Text(ui.CutTop(&r, f.Px(84)), title, ui.Style{Size: 64, Colour: ui.Bright})
	f.Text(ui.CutTop(&r, f.Px(40)), subtitle, ui.Style{Size: ui.Body, Colour: ui.Quiet})
	ui.CutTop(&r, f.Px(36))
	return r
}

// viewEmblem draws the first few of the emblem's pictures.
func viewEmblem(f *ui.Frame, middle image.Point, pictures int) {
	// Px rounds only positive numbers correctly, so x is moved before it is converted.
	at := func(p image.Point) image.Point { return middle.Add(image.Pt(f.Px(p.X+200)-f.Px(200), f.Px(p.Y))) }
	for _, part := range emblem[:pictures] {
		if part.rail != part.at {
			f.Line(at(part.at), at(part.rail), max(1, f.Px(3)), ui.Rail)
		}
	}
	for _, part := range emblem[:pictures] {
		f.Picture(part.sprite, ui.Around(at(part.at), f.Px(part.size)))
	}
}
