package memory

import (
	"time"

	"glowpop/internal/rules/practice"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// practiceResult shows the answer of a round of practice. After the last round, it also gives the result.
type practiceResult struct {
	marked
	reached savedSession // after this answer
	oldBest int          // of the player's earlier sessions
	until   time.Time    // when the next round starts; zero if it waits for the player
	ui.Celebration
}

// open plays no sound for a wrong answer, because that is a normal part of practice.
func (s *practiceResult) open() {
	switch {
	case s.reached.Over():
		s.host.Play(panel.WinSound)
		if s.reached.Most > s.oldBest && s.host.Settings().Animation {
			s.Celebration = ui.Celebrate(s.host.Now())
		}
	case s.verdict.Passed():
		s.host.Play(panel.RightSound)
		s.until = s.host.Now().Add(practice.Interval)
	}
	s.host.Show(s)
}

func (s *practiceResult) View(f *panel.Frame) {
	f.KeepAwake = !s.until.IsZero()
	bar := ui.Sidebar{Left: ui.HomeButton(), Caption: s.answer.mode.caption(f), Headline: f.Say("passed"), Actions: ui.Actions{ui.Blank, nextButton(f)}}
	note := f.Say("passed.about", s.reached.Lamps)
	if !s.verdict.Passed() {
		bar.Headline, bar.Actions[0] = f.Say("practice.wrong"), replayButton(f)
	}
	if s.reached.Over() {
		bar.Caption, bar.Headline, note = f.Say("practice.over"), f.Say("practice.lamps", s.reached.Most), f.Say("practice.best", s.oldBest)
		if s.reached.Most > s.oldBest {
			note = f.Say("practice.new-best")
		}
	}
	if s.reached.Over() && s.reached.Most == 0 {
		bar.Caption, bar.Headline, note = f.Say("practice"), f.Say("done"), f.Say("practice.none")
	}
	roundsPlayed(s.reached).View(f, s.viewMap(f, &bar), note, panel.Accent)
	s.Celebration.View(f, s.cities.Room())
}

func (s *practiceResult) Advance(now time.Time) time.Time {
	if !s.until.IsZero() && !now.Before(s.until) {
		s.startRound(practising{s.session, s.reached})
	}
	return panel.Sooner(s.until, s.Celebration.Advance(now))
}

func (s *practiceResult) Tap(zone panel.ID) {
	switch {
	case zone.Name == "replay":
		s.replay(s)
	case zone.Name == "back" || s.reached.Over():
		s.host.Home()
	default:
		s.startRound(practising{s.session, s.reached})
	}
}

func (s *practiceResult) Trace(state *panel.TraceState) string {
	if s.reached.Over() {
		state.Int("score", s.reached.Most)
	}
	return s.marked.Trace(state)
}
