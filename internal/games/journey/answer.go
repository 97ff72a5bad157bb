package journey

import (
	"time"

	"glowpop/internal/rules/journey"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// answer lets the player tap the route, one stop at a time.
type answer struct {
	*session
	// teaching is true until the player has tapped a stop once. A hand then shows the first stop.
	teaching bool
	hand     ui.Hand
	// openedByTap is true after a resume or a dialog. A press on that tap's spot is ignored for a moment, even on the right lamp.
	openedByTap bool
}

func (s *session) newAnswer() *answer {
	a := &answer{session: s, teaching: !lessonDone.Get(s.host) && s.game.Score() == 0}
	if a.teaching && s.host.Settings().Animation {
		a.hand = ui.NewMovingHand(s.host.Now())
	}
	return a
}

func (s *answer) Advance(now time.Time) time.Time { return s.hand.Advance(now) }

func (s *answer) marks() marks { return marks{tapped: s.game.Route[:s.game.Tapped]} }

func (s *answer) stopsLeft() int { return len(s.game.Route) - s.game.Tapped }

// isAt reports whether a lamp is the stop that has just been reached. A tap on it is not an answer.
func (s *answer) isAt(v int) bool { return s.game.Tapped > 0 && v == s.game.Route[s.game.Tapped-1] }

func (s *answer) View(f *panel.Frame) {
	m := s.marks()
	l := m.lamps()
	for v := range l {
		l[v].Costly = v != s.game.Next() && !s.isAt(v)
	}
	if s.teaching {
		l[s.game.Next()].Hand = &s.hand
	}
	if s.hand.Pressing() {
		l[s.game.Next()].Sprite, l[s.game.Next()].Number = "lamp-on", 1
	}
	s.cities.View(f, s.cities.Place(f), &l, true) // before the sidebar, whose words depend on these zones
	bar, note := s.sidebar(f, f.Say("turn")), f.Say("journey.tap", s.game.Tapped+1, len(s.game.Route))
	switch {
	case s.openedByTap && f.CostlyZonesWait():
		bar.Headline, note = f.Say("get-ready"), ""
	case s.game.Tapped > 0:
		bar.Headline = f.Say("journey.left", s.stopsLeft())
	}
	if !s.game.Replayed {
		bar.Actions[1] = panel.Button{ID: panel.Named("replay"), Label: f.Say("journey.replay"), Traits: panel.Costly}
	}
	_, r := s.cities.DrawSidebar(f, &bar)
	s.viewLives(f, r, note, panel.Accent)
	s.cities.ViewTrail(f, m.tapped)
	f.Default, f.Unfocused = s.cities.Middle(), true // or the focus would show whether that lamp is right
}

func (s *answer) Tap(zone panel.ID) {
	s.openedByTap = zone.Name != "vertex"
	switch {
	case zone.Name == "replay":
		s.replay()
	case zone.Name != "vertex":
		s.tapSidebar(zone)
	case !s.isAt(zone.A):
		s.endLesson()
		s.tapStop(zone.A)
	}
}

// replay shows the round again, and costs no life.
func (s *answer) replay() {
	s.game.Game = s.game.Replay()
	saved.Set(s.host, s.game)
	s.showRound(intro{})
}

func (s *answer) endLesson() {
	lessonDone.Set(s.host, true)
	s.teaching, s.hand = false, ui.Hand{}
}

func (s *answer) tapStop(v int) {
	route, words := s.game.Route, s.host.Words()
	mistake := marks{tapped: route[:s.game.Tapped], wrong: []int{v}, missed: []int{s.game.Next()}}
	game, outcome := s.game.Tap(v, s.graph, s.host.Random())
	s.game.Game = game
	switch outcome {
	case journey.Right:
		s.host.Play(shell.LampSound(s.board.Note(v)))
		saved.Set(s.host, s.game)
	case journey.Grown:
		s.host.Play(shell.LampSound(s.board.Note(v)))
		saved.Set(s.host, s.game)
		s.showRound(intro{marks: marks{tapped: route}, length: grownTime, headline: "passed", note: words.Say("journey.grown"), chime: true})
	case journey.Wrong:
		s.host.Play(panel.WrongSound)
		saved.Set(s.host, s.game)
		s.showRound(intro{marks: mistake, length: mistakeTime, headline: "journey.slip", note: words.Say("journey.right-stop", len(mistake.tapped)+1)})
	case journey.Lost:
		s.host.Play(panel.WrongSound)
		s.finish(mistake)
	}
}

func (s *answer) Trace(state *panel.TraceState) string {
	s.trace(state)
	state.Int("tapped", s.game.Tapped)
	state.Int("left", s.stopsLeft())
	if s.teaching {
		state.Ints("hand", s.game.Next())
	}
	state.Set("lit", s.game.Route[max(s.game.Tapped-1, 0):s.game.Tapped])
	return "journey/answer"
}
