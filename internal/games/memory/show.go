package memory

import (
	"time"

	"glowpop/engine/memory"
	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/internal/ui/citymap"
	"glowpop/panel"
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
	mode    mode
	flashes citymap.Show
	then    panel.Screen
	// readyUntil is when "get ready" ends. It is zero if that is not showing.
	readyUntil time.Time
}

// startRound shows a mode's next question.
func (s session) startRound(m mode) { s.host.Show(s.newRound(m)) }

func (s session) resume(m mode) {
	round := s.newRound(m)
	round.readyUntil = s.host.Now().Add(readyTime)
	s.host.Show(round)
}

func (s session) newRound(m mode) *show {
	asked := m.ask()
	return s.newShow(m, asked, &answer{session: s, mode: m, asked: asked})
}

func (s session) newShow(m mode, asked memory.Lamps, then panel.Screen) *show {
	_, lit := memory.Flash(0, m.interval())
	return &show{session: s, mode: m, then: then, flashes: citymap.Show{Lamps: asked, Lead: leadIn, Lit: lit, Dark: m.interval() - lit}}
}

func (s *show) Advance(now time.Time) time.Time {
	if now.Before(s.readyUntil) {
		return s.readyUntil
	}
	s.readyUntil = time.Time{}
	next, flashed := s.flashes.Advance(now)
	if flashed {
		s.host.Play(shell.LampSound(s.board.Note(s.flashes.Flashing()[0])))
	}
	if s.flashes.Over() {
		s.host.Show(s.then)
	}
	return next
}

func (s *show) isReplay() bool {
	_, toAnswer := s.then.(*answer)
	return !toAnswer
}

func (s *show) View(f *panel.Frame) {
	var l citymap.Lamps
	l.Light("lamp-on", s.flashes.Flashing())
	bar := ui.Sidebar{Left: ui.HomeButton(), Right: menuButton(f), Caption: s.mode.caption(f), Headline: f.Say("watch")}
	if s.isReplay() {
		bar.Left.Icon, bar.Right = "icon-back", panel.Button{}
	}
	if !s.readyUntil.IsZero() {
		bar.Headline = f.Say("get-ready")
	}
	note := locale.Key("watch.about")
	if s.mode.inOrder() {
		note = "watch.in-order"
	}
	r := s.cities.ViewWithSidebar(f, &bar, &l, false)
	s.mode.counter().View(f, r, f.Say(note, len(s.flashes.Lamps)), panel.Quiet)
	f.Busy, f.Unfocused = true, true
}

func (s *show) Tap(zone panel.ID) {
	switch {
	case s.isReplay():
		s.host.Show(s.then)
	case zone.Name == "new":
		s.mode.offerMenu()
	default:
		s.host.Home()
	}
}

func (s *show) Trace(state *panel.TraceState) string {
	s.mode.trace(state)
	state.Set("lit", s.flashes.Flashing())
	return "memory/show"
}
