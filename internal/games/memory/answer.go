package memory

import (
	"glowpop/engine/memory"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/internal/ui/citymap"
)

// answer lets the player light the lamps that were shown.
type answer struct {
	session
	mode       mode
	asked, lit memory.Lamps
}

func (s *answer) View(f *ui.Frame) {
	var l citymap.Lamps
	l.Light("lamp-on", s.lit)
	if s.mode.inOrder() {
		l.Count(s.lit)
	}
	// Submit is outlined and not filled, so that the first lamp does not repaint the whole button.
	submit := ui.Button{ID: ui.Named("submit"), Label: f.Say("submit"), Icon: "icon-check", Kind: ui.Chosen, Traits: ui.Costly}
	if len(s.lit) == 0 { // that is a wrong answer, so it must not look like the primary button
		submit.Label, submit.Icon, submit.Kind = f.Say(s.mode.emptyAnswer()), "", ui.Plain
	}
	r := s.cities.ViewWithSidebar(f, &ui.Sidebar{
		Left:     ui.HomeButton(),
		Right:    menuButton(f),
		Caption:  s.mode.caption(f),
		Headline: f.Say("turn"),
		Actions:  ui.Actions{submit, {ID: ui.Named("clear"), Label: f.Say("all-out")}},
	}, &l, true)
	s.mode.counter().View(f, r, f.Say("turn.count", len(s.lit), len(s.asked)), ui.Accent)
	f.Default = s.cities.Middle()
}

func (s *answer) Tap(zone ui.ID) {
	switch zone.Name {
	case "vertex":
		s.lit = s.toggle(s.lit, zone.A)
	case "clear":
		s.lit = nil
	case "submit":
		s.mode.submit(s)
	case "new":
		s.mode.offerMenu()
	case "back":
		s.host.Home()
	}
}

func (s *answer) Trace(state *shell.TraceState) string {
	s.mode.trace(state)
	state.Set("lit", s.lit)
	state.Int("asked", len(s.asked))
	return "memory/answer"
}
