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
	game       savedGame
	asked, lit memory.Lamps
}

func (s *answer) View(f *ui.Frame) {
	var l citymap.Lamps
	l.Light("lamp-on", s.lit)
	if s.game.InOrder {
		l.Count(s.lit)
	}
	// Submit is outlined and not filled, so that the first lamp does not repaint the whole button.
	submit := ui.Button{ID: ui.Named("submit"), Label: f.Say("submit"), Icon: "icon-check", Kind: ui.Chosen, Traits: ui.Costly}
	if len(s.lit) == 0 { // it would end the game, so it must not look like the primary button
		submit.Label, submit.Icon, submit.Kind = f.Say("give-up"), "", ui.Plain
	}
	r := s.cities.ViewWithSidebar(f, &ui.Sidebar{
		Left:     ui.HomeButton(),
		Right:    menuButton(f),
		Caption:  f.Say("level", s.game.Level, memory.Levels),
		Headline: f.Say("turn"),
		Actions:  [3]ui.Button{submit, {ID: ui.Named("clear"), Label: f.Say("all-out")}},
	}, &l, true)
	progress(s.game.Level-1).View(f, r, f.Say("turn.count", len(s.lit), len(s.asked)), ui.Accent)
	f.Default = s.cities.Middle()
}

func (s *answer) Tap(zone ui.ID) {
	switch zone.Name {
	case "vertex":
		s.lit = s.toggle(s.lit, zone.A)
	case "clear":
		s.lit = nil
	case "submit":
		s.submit()
	case "new":
		s.offerMenu(s.game)
	case "back":
		s.host.Home()
	}
}

func (s *answer) judge() *result {
	r := &result{session: s.session, answer: s, verdict: memory.Judge(s.asked, s.lit, s.game.InOrder), reached: s.game}
	if r.verdict.Passed() {
		r.reached.Level++
	}
	return r
}

func (s *answer) submit() {
	r := s.judge()
	if r.hasNextLevel() {
		saved.Set(s.host, r.reached)
		r.open()
		return
	}
	// The score is saved now, under the current name, so that a power cut cannot lose it.
	r.finished = scores.Finish(s.host, saved, r.reached.score())
	r.finished.AskName = true // players take turns, so ask each time
	s.host.WhenSaved(r.open)
}

func (s *answer) Trace(state *shell.TraceState) string {
	state.Int("level", s.game.Level)
	state.Set("lit", s.lit)
	state.Int("asked", len(s.asked))
	return "memory/answer"
}
