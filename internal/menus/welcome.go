package menus

import (
	"image"
	"time"

	"glowpop/internal/shell"
	"glowpop/panel"
)

const (
	welcomeTime  = 3 * time.Second
	farewellTime = 1200 * time.Millisecond
)

type welcome struct {
	menus *Menus
	home  *home // follows
	until time.Time
}

// Welcome shows the first screen.
func (m *Menus) Welcome() { m.host.Show(&welcome{m, &home{menus: m}, m.host.Now().Add(welcomeTime)}) }

func (s *welcome) Advance(now time.Time) time.Time {
	if !now.Before(s.until) {
		s.leave()
	}
	s.home.Advance(now)
	return s.until
}

// Preload implements panel.Preloader.
func (s *welcome) Preload(f *panel.Frame) {
	if s.home.tiles != nil { // the data folder has been read
		s.home.View(f)
		s.home.Preload(f)
	}
}

// leave waits for the first save, which also reads the results that home shows.
func (s *welcome) leave() {
	m := s.menus
	m.host.WhenSaved(func() {
		if m.host.Unattended() != 0 {
			m.resetVisitor() // whoever played before the restart has left
		}
		s.home.show()
		for _, game := range m.games {
			if game.AtStart != nil {
				game.AtStart(game.host)
			}
		}
	})
}

func (s *welcome) View(f *panel.Frame) {
	f.Home = true
	rows := f.Rows(f.Inset(f.Area, panel.Margin), 0, panel.Share, f.LineHeight(panel.Small))
	reminder := viewSplash(f, rows[0], f.Say("title"), f.Say("tagline"), 3*f.LineHeight(panel.Body))
	f.Paragraph(reminder, f.Say("moderation"), panel.Style{Colour: panel.Glowing})
	if !s.menus.host.NoPanel() {
		f.Text(rows[1], f.Say("rescue"), panel.Style{Size: panel.Small, Colour: panel.Quiet, Optional: true})
	}
}

func (s *welcome) Tap(panel.ID)                   { s.leave() }
func (s *welcome) Trace(*panel.TraceState) string { return "welcome" }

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

func (s *farewell) View(f *panel.Frame) {
	viewSplash(f, f.Inset(f.Area, panel.Margin), f.Say("farewell"), f.Say("farewell.more"), 0)
}

func (s *farewell) Tap(panel.ID)                   { s.host.Quit(nil) }
func (s *farewell) Trace(*panel.TraceState) string { return "farewell" }

// viewSplash draws the emblem above two lines of text. Below them it leaves some more room, which it returns. A tap anywhere continues.
func viewSplash(f *panel.Frame, r image.Rectangle, title, subtitle string, more panel.Length) image.Rectangle {
	f.KeepAwake = true
	f.Zone(panel.Named("next"), f.Bounds(), panel.Traits{})
	rows := f.Rows(r, 0, 2*panel.Giant, f.LineHeight(panel.Giant), f.LineHeight(panel.Large), panel.Large, more)
	viewEmblem(f, panel.Middle(rows[0]))
	f.Text(rows[1], title, panel.Style{Size: panel.Giant})
	f.Text(rows[2], subtitle, panel.Style{Colour: panel.Quiet})
	return f.Fit(rows[4], panel.ParagraphWidth, panel.Share)
}

// Preparing is shown while a theme's photos are decoded for the first time.
type Preparing struct{}

// View implements panel.Screen.
func (Preparing) View(f *panel.Frame) {
	rows := f.Rows(viewDialogCard(f, f.Area), panel.Gap, 2*panel.ButtonHeight, 2*panel.ButtonHeight)
	f.Text(rows[0], f.Say("preparing"), panel.Style{Size: panel.Large})
	f.Paragraph(rows[1], f.Say("preparing.once"), panel.Style{Colour: panel.Quiet})
}

// Tap implements panel.Screen.
func (Preparing) Tap(panel.ID) {}
