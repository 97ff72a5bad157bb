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
)

type welcome struct {
	menus *Menus
	until time.Time
}

// Welcome shows the first screen.
func (m *Menus) Welcome() { m.host.Show(&welcome{m, m.host.Now().Add(welcomeTime)}) }

func (s *welcome) Advance(now time.Time) time.Time {
	if !now.Before(s.until) {
		s.leave()
	}
	return s.until
}

// leave waits for the first save, which also reads the results that home shows.
func (s *welcome) leave() {
	m := s.menus
	m.host.WhenSaved(func() {
		if m.host.Unattended() != 0 {
			m.resetVisitor() // whoever played before the restart has left
		}
		m.Home()
		for _, game := range m.games {
			if game.AtStart != nil {
				game.AtStart(game.host)
			}
		}
	})
}

func (s *welcome) View(f *ui.Frame) {
	f.Home = true
	r := viewSplash(f, f.Say("title"), f.Say("tagline"), 400)
	lastLine := ui.CutBottom(&r, f.Px(26))
	if !s.menus.options.NoPanel {
		f.Text(lastLine, f.Say("rescue"), ui.Style{Size: ui.Small - 2, Colour: ui.Quiet, Optional: true})
	}
	f.Paragraph(ui.Centred(r, min(r.Dx(), f.Px(460)), r.Dy()), f.Say("moderation"), ui.Style{Size: ui.Body, Colour: ui.Glowing})
}

func (s *welcome) Tap(ui.ID)                      { s.leave() }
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
	viewSplash(f, f.Say("farewell"), f.Say("farewell.more"), 290)
}

func (s *farewell) Tap(ui.ID)                      { s.host.Quit(nil) }
func (s *farewell) Trace(*shell.TraceState) string { return "farewell" }

// viewSplash draws the emblem above two lines of text, and returns the room below them. A tap
// anywhere continues. The height, in units, is that of everything that is to be centred.
func viewSplash(f *ui.Frame, title, subtitle string, height int) image.Rectangle {
	f.KeepAwake = true
	f.Zone(ui.Named("next"), f.Bounds(), ui.Traits{})
	r := f.Area.Inset(f.Px(ui.Margin))
	ui.CutTop(&r, (r.Dy()-f.Px(height))/2)
	emblem := ui.CutTop(&r, f.Px(140))
	if !f.Starting {
		viewEmblem(f, ui.Middle(emblem))
	}
	f.Text(ui.CutTop(&r, f.Px(84)), title, ui.Style{Size: 64, Colour: ui.Bright})
	f.Text(ui.CutTop(&r, f.Px(40)), subtitle, ui.Style{Size: ui.Body, Colour: ui.Quiet})
	ui.CutTop(&r, f.Px(36))
	return r
}

// viewEmblem draws a lamp between four bubbles.
func viewEmblem(f *ui.Frame, middle image.Point) {
	// Px rounds only positive numbers correctly, so x is moved before it is converted.
	at := func(x, y int) image.Point { return middle.Add(image.Pt(f.Px(x+200)-f.Px(200), f.Px(y))) }
	bubbles := [...]struct {
		sprite     ui.SpriteName
		size       int
		at, railTo image.Point
	}{
		{"bubble-red", 46, at(-172, 30), at(-96, 6)},
		{"bubble-yellow", 58, at(-96, 6), middle},
		{"bubble-green", 58, at(96, 6), middle},
		{"bubble-blue", 46, at(172, 30), at(96, 6)},
	}
	for _, bubble := range bubbles {
		f.Line(bubble.at, bubble.railTo, max(1, f.Px(3)), ui.Rail)
	}
	f.Picture("lamp-on", ui.Around(middle, f.Px(170)))
	for _, bubble := range bubbles {
		f.Picture(bubble.sprite, ui.Around(bubble.at, f.Px(bubble.size)))
	}
}
