package memory

import (
	"time"

	"glowpop/engine/memory"
	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/internal/ui/citymap"
)

const (
	// leadIn is the dark time before the first flash, in which the player's eyes can find the board.
	leadIn = time.Second
	// readyTime comes before that when a saved game is resumed.
	readyTime = 2 * time.Second
)

// show flashes the lamps that the player must remember.
type show struct {
	session
	game    savedGame
	flashes citymap.Show
	then    shell.Screen
	// readyUntil is when "get ready" ends. It is zero if that is not showing.
	readyUntil time.Time
}

func (s session) startLevel(game savedGame) { s.host.Show(s.newLevel(game)) }

func (s session) resume(game savedGame) {
	level := s.newLevel(game)
	level.readyUntil = s.host.Now().Add(readyTime)
	s.host.Show(level)
}

func (s session) newLevel(game savedGame) *show {
	asked := memory.Ask(game.Level, s.host.Random())
	return s.newShow(game, asked, &answer{session: s, game: game, asked: asked})
}

func (s session) newShow(game savedGame, asked memory.Lamps, then shell.Screen) *show {
	interval := time.Duration(game.IntervalMS) * time.Millisecond
	_, lit := memory.Flash(0, interval)
	return &show{session: s, game: game, then: then, flashes: citymap.Show{Lamps: asked, Lead: leadIn, Lit: lit, Dark: interval - lit}}
}

func (s *show) Advance(now time.Time) time.Time {
	if now.Before(s.readyUntil) {
		return s.readyUntil
	}
	s.readyUntil = time.Time{}
	next, flashed := s.flashes.Advance(now)
	if flashed {
		s.host.Play(shell.LampSound(s.flashes.Flashing()[0]))
	}
	if s.flashes.Over() {
		s.host.Show(s.then)
	}
	return next
}

func (s *show) isReplay() bool {
	_, replay := s.then.(*result)
	return replay
}

func (s *show) View(f *ui.Frame) {
	var l citymap.Lamps
	l.Light("lamp-on", s.flashes.Flashing())
	bar := ui.Sidebar{Left: ui.HomeButton(), Right: menuButton(f), Caption: f.Say("level", s.game.Level, memory.Levels), Headline: f.Say("watch")}
	if s.isReplay() {
		bar.Left.Icon, bar.Right = "icon-back", ui.Button{}
	}
	if !s.readyUntil.IsZero() {
		bar.Headline = f.Say("get-ready")
	}
	note := locale.Key("watch.about")
	if s.game.InOrder {
		note = "watch.in-order"
	}
	r := s.cities.ViewWithSidebar(f, &bar, &l, false)
	progress(s.game.Level-1).View(f, r, f.Say(note, len(s.flashes.Lamps)), ui.Quiet)
	f.Busy, f.Unfocused = true, true
}

func (s *show) Tap(zone ui.ID) {
	switch {
	case s.isReplay():
		s.host.Show(s.then)
	case zone.Name == "new":
		s.offerMenu(s.game)
	default:
		s.host.Home()
	}
}

func (s *show) Trace(state *shell.TraceState) string {
	state.Int("level", s.game.Level)
	state.Set("lit", s.flashes.Flashing())
	return "memory/show"
}
