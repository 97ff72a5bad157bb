package journey

import (
	"glowpop/internal/locale"
	"glowpop/internal/rules/journey"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// result is the end of a journey. It shows the last mistake until the player continues.
type result struct {
	*session
	mistake  marks
	finished shell.Result
}

func (s *session) finish(mistake marks) {
	r := &result{session: s, mistake: mistake, finished: s.rank()}
	r.finished.AskName = true // players take turns, so ask each time
	s.host.WhenSaved(func() { s.host.Show(r) })
}

func (s *result) View(f *panel.Frame) {
	l, note := s.mistake.lamps(), locale.Key("journey.score")
	if s.game.Score() < journey.FirstLength {
		note = "journey.no-score"
	}
	s.cities.ViewWithSidebar(f, &ui.Sidebar{
		Caption:  f.Say("journey.over"),
		Headline: f.Say("journey.stops", s.game.Score()),
		Note:     f.Say(note),
		Urgent:   true,
		Actions:  ui.Actions{{ID: panel.Named("next"), Label: f.Say("next"), Kind: panel.Primary}},
	}, &l, false)
	s.cities.ViewTrail(f, s.mistake.tapped)
}

func (s *result) Tap(panel.ID) { s.host.ShowResult(s.finished, s.open) }

func (s *result) Trace(state *panel.TraceState) string {
	s.trace(state)
	s.mistake.trace(state)
	state.Int("score", s.game.Score())
	return "journey/result"
}
