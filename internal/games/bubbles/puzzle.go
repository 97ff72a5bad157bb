package bubbles

import (
	"fmt"
	"image"

	"glowpop/engine/bubbles"
	"glowpop/internal/locale"
	"glowpop/internal/rules/notation"
	"glowpop/internal/rules/puzzle"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/panel"
)

var starsWon = shell.Bests[puzzleResult]{Key: "puzzles"}

// puzzleResult is a puzzle that has been cleared.
type puzzleResult struct {
	Puzzle int `json:"puzzle"`
	Stars  int `json:"stars"`
}

func (r puzzleResult) RankingScore() int             { return r.Stars }
func (r puzzleResult) Beats(other puzzleResult) bool { return r.Stars > other.Stars }
func (r puzzleResult) Class() int                    { return r.Puzzle }

// Facts implements shell.FactProvider. The moves can show that the board was cleared, but not
// whether a hint or Undo was used.
func (r puzzleResult) Facts(moves string) shell.Facts {
	facts, cells := shell.Facts{Assisted: r.Stars == puzzle.Stars(true, false)}, notation.Moves(moves).Cells()
	if game, err := puzzle.Resume(r.Puzzle, cells, len(cells)); err == nil {
		board := game.Board()
		facts.Verified = puzzle.Cleared(&board)
	}
	return facts
}

func (r puzzleResult) Check() error {
	if r.Stars < 0 || r.Stars > maxStars {
		return fmt.Errorf("puzzle %d needs from 0 to %d stars", r.Puzzle, maxStars)
	}
	return nil
}

// puzzleStars holds the most stars that each puzzle has earned, by its number.
type puzzleStars map[int]int

func (s session) readStars() puzzleStars {
	stars := puzzleStars{}
	for _, r := range starsWon.Get(s.host) {
		stars[r.Entry.Puzzle] = r.Entry.Stars
	}
	return stars
}

// totals returns how many puzzles have been cleared, and their stars.
func (p puzzleStars) totals() (cleared, stars int) {
	for number := 1; number <= puzzle.Count; number++ {
		cleared += min(p[number], 1)
		stars += p[number]
	}
	return cleared, stars
}

// firstUncleared returns 1 if there is none.
func (p puzzleStars) firstUncleared() int {
	for number := 1; number <= puzzle.Count; number++ {
		if p[number] == 0 {
			return number
		}
	}
	return 1
}

func (s session) puzzlesTile() shell.Tile {
	words, stars := s.host.Words(), s.readStars()
	tile := shell.Tile{Zone: "puzzles", Title: "puzzles", Note: words.Say("puzzles.about"), Picture: viewPuzzlesPicture}
	tile.Open = func() { s.pickPuzzle(stars.firstUncleared()) }
	if cleared, _ := stars.totals(); cleared > 0 {
		tile.Note = words.Say("puzzles.cleared", cleared, puzzle.Count)
	}
	if save, ok := s.lastSavedPuzzle(); ok {
		tile.Note, tile.Resumes = words.Say("puzzles.resume", save.Puzzle), true
		tile.Open, tile.Preload = func() { s.playPuzzle(save) }, preloadGrid(puzzleSize(save.Puzzle))
	}
	return tile
}

// openPuzzle resumes a puzzle if it has a saved game, and otherwise starts it.
func (s session) openPuzzle(number int) { s.playPuzzle(s.savedPuzzle(number)) }

// puzzleGame is the mode that is played to clear the board.
type puzzleGame struct {
	session
	number int
	game   *bubbles.Game
	hints  []bubbles.Cell // a line that clears; empty until a hint is given
	undone bool
	// restarted has the moves that Restart took back, for as long as Redo can bring them back.
	restarted notation.Moves
}

func (s session) playPuzzle(save puzzleSave) {
	game, _ := save.replay() // it has been checked, or has no moves
	firstMove := func(bubbles.Board) bubbles.Cell { return puzzle.Solution(save.Puzzle)[0] }
	m := &puzzleGame{session: s, number: save.Puzzle, game: game, hints: save.Hints.Cells(), undone: save.Undone}
	if save.Restarted {
		m.restarted = save.Moves
	}
	s.play(game, m, s.newLesson(movedInPuzzle, game, firstMove))
}

// stars returns what clearing the board would earn.
func (m *puzzleGame) stars() int {
	if m.restarted != "" && !m.game.CanUndo() {
		return maxStars
	}
	return puzzle.Stars(len(m.hints) > 0, m.undone)
}

// noteHelp is called after each change, to keep track of the undo and the hints that cost stars.
func (m *puzzleGame) noteHelp() {
	h := historyOf(m.game, nil)
	switch {
	case m.restarted == "":
		m.undone = m.undone || m.game.CanRedo()
	case m.game.CanRedo(): // the player has not decided yet
	case h.Played == 1: // a new first move makes it a new game
		m.restarted, m.hints, m.undone = "", nil, false
	default: // the old game goes on; leaving out its last moves is an undo
		m.restarted, m.undone = "", m.undone || h.Moves != m.restarted
	}
}

func (m *puzzleGame) save() (end func()) {
	m.noteHelp()
	if board := m.game.Board(); puzzle.Cleared(&board) {
		starsWon.Finish(m.host, puzzleKey(m.number), puzzleResult{m.number, m.stars()}, playedMoves(m.game))
		return func() { m.showCleared(m.stars()) }
	}
	if save := m.asSaved(); !save.Untouched() {
		m.savePuzzle(save)
	}
	return nil
}

func (m *puzzleGame) asSaved() puzzleSave {
	return puzzleSave{m.number, historyOf(m.game, m.hints), m.undone, m.restarted != ""}
}

func (m *puzzleGame) viewStars(f *panel.Frame, r image.Rectangle) {
	viewStarRow(f, r, starSide(f, r), m.stars())
}

func (m *puzzleGame) prices() prices {
	p := prices{hint: m.stars() - puzzle.Stars(true, false), perMove: true}
	if m.game.CanUndo() {
		p.undo = max(m.stars()-puzzle.Stars(false, true), 0)
	}
	return p
}

func (m *puzzleGame) findHint(found func(hint)) (cancel func()) {
	moves, played := m.game.History()
	known := m.hints
	var way puzzle.Hint
	return m.host.Background(func(job *panel.Job) {
		way, _ = puzzle.FindHint(job, m.number, moves[:played], known, job.Yield) // it fails only when cancelled
	}, func() {
		m.hints, m.restarted = way.Line, ""
		found(hint{undo: way.Undo, move: way.Move})
	})
}

// puzzleAims says how to win the most stars, for each number of stars that can still be won.
var puzzleAims = [...]locale.Key{1: "puzzle.aim.hinted", 2: "puzzle.aim.undone", 3: "puzzle.aim"}

func (m *puzzleGame) sidebar(f *panel.Frame) ui.Sidebar {
	board, left := m.game.Board(), 0
	for range board.All() {
		left++
	}
	return ui.Sidebar{
		Left:          ui.BackButton(),
		Right:         panel.Button{ID: panel.Named("restart"), Label: f.Say("restart"), Icon: "icon-again", Traits: panel.Traits{Costly: m.game.CanUndo()}},
		RightIsAction: true,
		Caption:       f.Say("puzzle", m.number),
		Headline:      f.Say("puzzle.left", left),
		Detail:        f.Say("puzzle.score", m.game.Score()),
		Note:          f.Say(puzzleAims[m.stars()]),
	}
}

func (m *puzzleGame) tap(zone panel.ID) {
	switch zone.Name {
	case "restart":
		m.offerRestart()
	case "back":
		m.pickPuzzle(m.number)
	}
}

// offerRestart asks first if more than a few moves would be lost, unless the board has no move left.
func (m *puzzleGame) offerRestart() {
	const few = 4
	board := m.game.Board()
	if _, played := m.game.History(); played > few && !board.Over() {
		m.host.Confirm(shell.Question{Title: "restart.title", Text: m.host.Words().Say("puzzle.restart", played),
			No: "replace.keep", Yes: "restart", OnYes: m.restart})
		return
	}
	m.restart()
}

// restart lets the player win three stars again. It loses nothing: until a new move is made, Redo
// brings the old game back, with the stars that it had.
func (m *puzzleGame) restart() {
	save := m.asSaved()
	save.Played, save.Restarted = 0, true
	if save.Moves == "" {
		save = puzzleSave{Puzzle: m.number}
	}
	puzzleKey(m.number).Clear(m.host)
	m.playPuzzle(save)
}

func (m *puzzleGame) trace(state *panel.TraceState) {
	state.Text("mode", "puzzle")
	state.Int("puzzle", m.number)
}
