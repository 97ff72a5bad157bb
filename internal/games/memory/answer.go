package memory

import (
	"time"

	"glowpop/engine/memory"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/internal/ui/citymap"
	"glowpop/panel"
)

// answer lets the player light the lamps that were shown.
type answer struct {
	session
	mode       mode
	asked, lit memory.Lamps
	began      time.Time // on the screen's clock
}

func (s *answer) Advance(now time.Time) time.Time {
	if s.began.IsZero() {
		s.began = now
	}
	return time.Time{}
}

func (s *answer) View(f *panel.Frame) {
	var l citymap.Lamps
	l.Light("lamp-on", s.lit)
	if s.mode.inOrder() {
		l.Count(s.lit)
	}
	// Submit is outlined and not filled, so that the first lamp does not repaint the whole button.
	submit := panel.Button{ID: panel.Named("submit"), Label: f.Say("submit"), Icon: "icon-check", Kind: panel.Chosen, Traits: panel.Costly}
	if len(s.lit) == 0 { // that is a wrong answer, so it must not look like the primary button
		submit.Label, submit.Icon, submit.Kind = f.Say(s.mode.emptyAnswer()), "", panel.Plain
	}
	r := s.cities.ViewWithSidebar(f, &ui.Sidebar{
		Left:     ui.HomeButton(),
		Right:    menuButton(f),
		Caption:  s.mode.caption(f),
		Headline: f.Say("turn"),
		Actions:  ui.Actions{submit, {ID: panel.Named("clear"), Label: f.Say("all-out")}},
	}, &l, true)
	s.mode.counter().View(f, r, f.Say("turn.count", len(s.lit), len(s.asked)), panel.Accent)
	f.Default = s.cities.Middle()
}

func (s *answer) Tap(zone panel.ID) {
	switch zone.Name {
	case "vertex":
		s.lit = s.toggle(s.lit, zone.A)
	case "clear":
		s.lit = nil
	case "submit":
		s.submit()
	case "new":
		s.mode.offerMenu()
	case "back":
		s.host.Home()
	}
}

// submit asks first if the answer cannot be right.
func (s *answer) submit() {
	if len(s.lit) == len(s.asked) {
		s.mode.submit(s)
		return
	}
	words := s.host.Words()
	question := shell.Question{Title: "submit.title", No: "replace.keep", Yes: "submit", OnYes: func() { s.mode.submit(s) },
		Text: words.Say("submit.count", len(s.lit), len(s.asked)) + "\n" + words.Say(s.mode.costOfMistake())}
	if len(s.lit) == 0 {
		question.Title, question.Yes, question.Text = "give-up.title", s.mode.emptyAnswer(), words.Say(s.mode.costOfMistake())
	}
	s.host.Confirm(question)
}

func (s *answer) Trace(state *panel.TraceState) string {
	s.mode.trace(state)
	state.Set("lit", s.lit)
	state.Int("asked", len(s.asked))
	return "memory/answer"
}
