package journey

import (
	"glowpop/internal/rules/journey"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

// answer lets the player tap the route, one stop at a time.
type answer struct{ *session }

func (s *answer) marks() marks { return marks{tapped: s.game.Route[:s.game.Tapped]} }

func (s *answer) View(f *ui.Frame) {
	m := s.marks()
	l := m.lamps()
	s.viewGame(f, &l, true, f.Say("turn"), f.Say("journey.tap", s.game.Tapped+1, len(s.game.Route)), ui.Accent)
	m.viewTrail(f, &s.cities)
	f.Default = s.cities.Middle()
}

func (s *answer) Tap(zone ui.ID) {
	switch {
	case zone.Name != "vertex":
		s.tapSidebar(zone, func() { s.host.Show(s) })
	case s.game.Tapped > 0 && zone.A == s.game.Route[s.game.Tapped-1]:
		// A stop never follows itself, so a second tap on it must be an accident.
	default:
		s.tapStop(zone.A)
	}
}

func (s *answer) tapStop(v int) {
	route, words := s.game.Route, s.host.Words()
	mistake := marks{tapped: route[:s.game.Tapped], wrong: []int{v}, missed: []int{s.game.Next()}}
	game, outcome := s.game.Tap(v, s.graph, s.host.Random())
	s.game = game
	switch outcome {
	case journey.Right:
		s.host.Play(shell.LampSound(v))
	case journey.Grown:
		s.host.Play(shell.LampSound(v))
		saved.Set(s.host, game)
		s.showRound(intro{marks: marks{tapped: route}, length: grownTime, headline: "passed", note: words.Say("journey.grown"), chime: true})
	case journey.Wrong:
		s.host.Play(shell.WrongSound)
		saved.Set(s.host, game)
		s.showRound(intro{marks: mistake, length: mistakeTime, headline: "journey.slip", note: words.Say("journey.right-stop", len(mistake.tapped)+1)})
	case journey.Lost:
		s.host.Play(shell.WrongSound)
		s.finish(mistake)
	}
}

func (s *answer) Trace(state *shell.TraceState) string {
	s.trace(state)
	state.Int("tapped", s.game.Tapped)
	state.Set("lit", s.game.Route[max(s.game.Tapped-1, 0):s.game.Tapped])
	return "journey/answer"
}
