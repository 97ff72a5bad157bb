package memory

import (
	"fmt"
	"time"

	"glowpop/engine/memory"
	"glowpop/internal/locale"
	"glowpop/internal/rules/practice"
	"glowpop/internal/shell"
	"glowpop/internal/ui/citymap"
	"glowpop/panel"
)

const (
	savedPractice shell.Saved[practice.Session] = "memory-practice"
	// practiceChosen is the choice on the menu. It also says which saved game the tile resumes.
	practiceChosen shell.Personal[bool] = "memory-practice"
)

var practiceBests = shell.Bests[practiceScore]{Key: "practice"}

// practiceScore is a finished session. It enters no top ten.
type practiceScore struct {
	Lamps int `json:"lamps"` // the most that were remembered
}

func (s practiceScore) RankingScore() int              { return s.Lamps }
func (s practiceScore) Beats(other practiceScore) bool { return s.Lamps > other.Lamps }
func (s practiceScore) Class() int                     { return 0 }

func (s practiceScore) Check() error {
	if s.Lamps < 0 || s.Lamps > practice.MaxLamps {
		return fmt.Errorf(`the entry needs "lamps" from 0 to %d`, practice.MaxLamps)
	}
	return nil
}

// practising is the mode of ten calm rounds.
type practising struct {
	session
	state practice.Session
}

// startPractice replaces any saved session.
func (s session) startPractice() {
	state := practice.New()
	savedPractice.Clear(s.host)
	savedPractice.Set(s.host, state)
	s.startRound(practising{s, state})
}

func (m practising) ask() memory.Lamps       { return m.state.Ask(m.host.Random()) }
func (m practising) interval() time.Duration { return practice.Interval }
func (m practising) inOrder() bool           { return false }
func (m practising) caption(f *panel.Frame) string {
	return f.Say("round", m.state.Round, practice.Rounds)
}
func (m practising) counter() citymap.Counter  { return roundsPlayed(m.state) }
func (m practising) emptyAnswer() locale.Key   { return "practice.show" }
func (m practising) costOfMistake() locale.Key { return "practice.cost" }
func (m practising) offerMenu()                { m.showMenu() }

func (m practising) costOfNewGame() string {
	return m.host.Words().Say("replace.practice", m.state.Round)
}

// roundsPlayed has no stars, because a wrong answer counts as a round too.
func roundsPlayed(state practice.Session) citymap.Counter {
	return citymap.Counter{On: "lamp-on", Off: "lamp-off", Count: state.Round - 1, Total: practice.Rounds, Size: panel.Body}
}

func (m practising) trace(state *panel.TraceState) {
	state.Bool("practice", true)
	state.Int("level", m.state.Round)
	state.Int("most", m.state.Most)
}

func (m practising) submit(a *answer) {
	r := &practiceResult{marked: a.mark()}
	r.reached = m.state.After(r.verdict.Passed())
	if !r.reached.Over() {
		savedPractice.Set(m.host, r.reached)
		r.open()
		return
	}
	if bests := practiceBests.Get(m.host); len(bests) > 0 {
		r.oldBest = bests[0].Entry.Lamps
	}
	practiceBests.Finish(m.host, savedPractice, practiceScore{r.reached.Most}, "")
	m.host.WhenSaved(r.open)
}
