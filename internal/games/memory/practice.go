package memory

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"glowpop/engine/memory"
	"glowpop/internal/locale"
	"glowpop/internal/rules/practice"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/internal/ui/citymap"
	"glowpop/panel"
)

const (
	// A player can have a session on the theme's board, and one on the board of nine lamps.
	savedPractice shell.Saved[savedSession] = "memory-practice"
	savedNine     shell.Saved[savedSession] = "memory-practice-nine"
	// These are the choices on the menu. They also say which saved game the tile resumes.
	practiceChosen shell.Personal[bool] = "memory-practice"
	nineChosen     shell.Personal[bool] = "memory-nine"
)

var practiceBests = shell.Bests[practiceScore]{Key: "practice"}

// savedSession is a session in progress.
type savedSession struct {
	practice.Session
	InOrder bool `json:"in_order,omitempty"`
	shell.OnBoard
}

func (s savedSession) Check() error { return cmp.Or(s.Session.Check(), s.CheckBoard()) }

// practiceScore is a finished session. It enters no top ten.
type practiceScore struct {
	Lamps   int  `json:"lamps"` // the most that were remembered
	InOrder bool `json:"in_order,omitempty"`
	shell.OnBoard
	Rounds []practice.Round `json:"rounds,omitempty"`
}

// The class of a session is the sum of these.
const inOrderClass, nineClass = 1, 2

func (s practiceScore) RankingScore() int              { return s.Lamps }
func (s practiceScore) Beats(other practiceScore) bool { return s.Lamps > other.Lamps }

func (s practiceScore) Class() (class int) {
	if s.InOrder {
		class += inOrderClass
	}
	if ui.NineLamps.Owns(s.Board) {
		class += nineClass
	}
	return class
}

func (s practiceScore) Check() error {
	if s.Lamps < 0 || s.Lamps > practice.MaxLamps || len(s.Rounds) > practice.Rounds {
		return fmt.Errorf(`the entry needs "lamps" from 0 to %d, and at most %d "rounds"`, practice.MaxLamps, practice.Rounds)
	}
	return s.CheckBoard()
}

// practiceName says how the sessions of a class differ from the usual ones.
func practiceName(words *locale.Words, class int) string {
	var names []string
	if class&nineClass != 0 {
		names = append(names, words.Say("practice.nine"))
	}
	if class&inOrderClass != 0 {
		names = append(names, words.Say("in-order"))
	}
	return strings.Join(names, " · ")
}

// practising is the mode of ten calm rounds.
type practising struct {
	session
	state savedSession
}

func (s session) practiceKey() shell.Saved[savedSession] {
	if s.board == ui.NineLamps {
		return savedNine
	}
	return savedPractice
}

// startPractice replaces any saved session on this board.
func (s session) startPractice(inOrder bool) {
	state := savedSession{practice.New(), inOrder, s.onBoard()}
	s.practiceKey().Clear(s.host)
	s.practiceKey().Set(s.host, state)
	s.startRound(practising{s, state})
}

func (m practising) ask() memory.Lamps       { return m.state.Ask(m.rules(), m.host.Random()) }
func (m practising) interval() time.Duration { return practice.Interval }
func (m practising) inOrder() bool           { return m.state.InOrder }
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
func roundsPlayed(state savedSession) citymap.Counter {
	return citymap.Counter{On: "lamp-on", Off: "lamp-off", Count: state.Round - 1, Total: practice.Rounds, Size: panel.Body}
}

func (m practising) trace(state *panel.TraceState) {
	state.Bool("practice", true)
	state.Int("level", m.state.Round)
	state.Int("most", m.state.Most)
}

// maxLamps leaves one lamp dark unless order counts. Otherwise there would be nothing to remember.
func (m practising) maxLamps() int {
	if m.state.InOrder {
		return m.board.Stops()
	}
	return m.board.Stops() - 1
}

func (m practising) submit(a *answer) {
	r := &practiceResult{marked: a.mark(), reached: m.state}
	r.reached.Session = m.state.After(m.maxLamps(), a.asked, r.verdict.Passed(), m.host.Now().Sub(a.began))
	if !r.reached.Over() {
		m.practiceKey().Set(m.host, r.reached)
		r.open()
		return
	}
	entry := practiceScore{r.reached.Most, m.state.InOrder, m.state.OnBoard, r.reached.Played}
	if bests := practiceBests.Get(m.host).Class(entry.Class()); len(bests) > 0 {
		r.oldBest = bests[0].Entry.Lamps
	}
	practiceBests.Finish(m.host, m.practiceKey(), entry, "")
	m.host.WhenSaved(r.open)
}
