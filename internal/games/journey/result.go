package journey

import (
	"glowpop/internal/rules/journey"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/internal/ui/citymap"
	"glowpop/panel"
)

// result is the end of a journey. It shows the route that was travelled, and the last mistake.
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

// travelled returns the longest route that was tapped back. If there is none, it returns the first one that was shown.
func (s *result) travelled() []int { return s.game.Route[:max(s.game.Score(), journey.FirstLength)] }

func (s *result) View(f *panel.Frame) {
	route := s.travelled()
	var l citymap.Lamps
	l.Light("lamp-on", route)
	l.Count(route)
	s.mistake.markMistake(&l)
	for _, v := range s.mistake.wrong {
		l[v].Label = f.Say("wrong.label")
	}
	for _, v := range s.mistake.missed {
		l[v].Label = f.Say("missed.label")
	}
	note := f.Say("journey.no-score")
	if s.game.Score() > 0 {
		note = s.ends(f, route)
	}
	s.cities.ViewWithSidebar(f, &ui.Sidebar{
		Left:     ui.HomeButton(),
		Caption:  f.Say("journey.over"),
		Headline: f.Say("journey.stops", s.game.Score()),
		Note:     note,
		Urgent:   true,
		Optional: true, // a theme's names may be of any length
		Actions:  ui.Actions{ui.ScoresButton(f)},
	}, &l, false)
	s.cities.ViewTrail(f, route)
}

// ends says where a route begins and ends, if both stops have names.
func (s *result) ends(f *panel.Frame, route []int) string {
	from, to := s.cities.Name(f, route[0]), s.cities.Name(f, route[len(route)-1])
	if from == "" || to == "" {
		return ""
	}
	return f.SayWith("journey.from", from) + "\n" + f.SayWith("journey.to", to)
}

func (s *result) Tap(zone panel.ID) {
	if zone.Name == "back" {
		s.host.Home()
		return
	}
	s.host.ShowResult(s.finished, s.open)
}

func (s *result) Trace(state *panel.TraceState) string {
	s.trace(state)
	s.mistake.trace(state)
	state.Ints("route", s.travelled()...)
	state.Int("score", s.game.Score())
	return "journey/result"
}
