package memory

import (
	"time"

	"glowpop/engine/memory"
	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/ui/citymap"
	"glowpop/panel"
)

// mode is what differs between a ranked game and practice, while one question is shown and answered.
type mode interface {
	ask() memory.Lamps
	interval() time.Duration
	inOrder() bool
	// caption says how far the game has come, and so does counter.
	caption(f *panel.Frame) string
	counter() citymap.Counter
	// emptyAnswer is the label of Submit while no lamp is lit.
	emptyAnswer() locale.Key
	// costOfMistake says what a wrong answer leads to.
	costOfMistake() locale.Key
	// costOfNewGame says what happens to this game if another is started.
	costOfNewGame() string
	// submit saves the outcome of an answer, and shows it.
	submit(*answer)
	// offerMenu leaves the game for the menu.
	offerMenu()
	trace(*panel.TraceState)
}

// ranked is the game of levels.
type ranked struct {
	session
	game savedGame
}

func (m ranked) ask() memory.Lamps       { return m.rules().Ask(m.game.Level, m.host.Random()) }
func (m ranked) interval() time.Duration { return time.Duration(m.game.IntervalMS) * time.Millisecond }
func (m ranked) inOrder() bool           { return m.game.InOrder }
func (m ranked) caption(f *panel.Frame) string {
	return f.Say("level", m.game.Level, m.rules().Levels())
}
func (m ranked) counter() citymap.Counter      { return m.progress(m.game.Level - 1) }
func (m ranked) emptyAnswer() locale.Key       { return "give-up" }
func (m ranked) costOfMistake() locale.Key     { return "submit.ends" }
func (m ranked) trace(state *panel.TraceState) { state.Int("level", m.game.Level) }

func (m ranked) judge(a *answer) *result {
	r := &result{marked: a.mark(), game: m.game, reached: m.game}
	if r.verdict.Passed() {
		r.reached.Level++
	}
	return r
}

func (m ranked) submit(a *answer) {
	r := m.judge(a)
	if r.hasNextLevel() {
		saved.Set(m.host, r.reached)
		r.open()
		return
	}
	// The score is saved now, for the current player, so that a power cut cannot lose it.
	r.finished = scores.Finish(m.host, saved, r.reached.score())
	r.finished.AskName = true // players take turns, so ask each time
	m.host.WhenSaved(r.open)
}

func (m ranked) costOfNewGame() string {
	words := m.host.Words()
	text := words.Say("replace.level", m.game.Level)
	if !m.game.Untouched() {
		text += "\n" + words.SayWith("replace.ranked", m.host.NameOf(m.host.Player()))
	}
	return text
}

// offerMenu tells the player what will happen to the game, before it opens the menu.
func (m ranked) offerMenu() {
	text := m.host.Words().Say("replace.memory", m.game.Level)
	m.host.Confirm(shell.Question{Title: "memory.menu.title", Text: text, No: "replace.keep", Yes: "memory.menu", OnYes: m.showMenu})
}
