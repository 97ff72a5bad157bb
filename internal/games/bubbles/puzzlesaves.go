package bubbles

import (
	"strconv"

	"glowpop/engine/bubbles"
	"glowpop/internal/rules/puzzle"
	"glowpop/internal/shell"
)

// lastPuzzle is the number of the puzzle that was saved last.
const lastPuzzle shell.Personal[int] = "bubbles-last-puzzle"

type puzzleSave struct {
	Puzzle int `json:"puzzle"`
	history
	Undone bool `json:"undone,omitempty"`
	// Restarted says that Restart has taken the moves back, and that Redo can still undo the restart.
	Restarted bool `json:"restarted,omitempty"`
}

// inProgress reports whether the game differs from the puzzle at its start.
func (g puzzleSave) inProgress() bool { return g.Played > 0 || !g.Restarted && !g.Untouched() }

func (g puzzleSave) replay() (*bubbles.Game, error) {
	return puzzle.Resume(g.Puzzle, g.Moves.Cells(), g.Played)
}

func (g puzzleSave) Check() error {
	_, err := g.replay()
	return err
}

// puzzleKey returns where a puzzle is saved. Each has a game of its own.
func puzzleKey(number int) shell.Saved[puzzleSave] {
	return shell.Saved[puzzleSave]("bubbles-puzzle-" + strconv.Itoa(number))
}

func puzzleParts() []shell.Part {
	parts := []shell.Part{lastPuzzle}
	for number := 1; number <= puzzle.Count; number++ {
		parts = append(parts, puzzleKey(number))
	}
	return parts
}

// savedPuzzle returns a puzzle's saved game. If there is none, it returns the puzzle at its start.
func (s session) savedPuzzle(number int) puzzleSave {
	if save, _ := puzzleKey(number).Get(s.host); save.Puzzle == number {
		return save
	}
	return puzzleSave{Puzzle: number}
}

// lastSavedPuzzle returns the game that the home screen resumes, if there is one.
func (s session) lastSavedPuzzle() (save puzzleSave, ok bool) {
	number := lastPuzzle.Get(s.host)
	if number < 1 || number > puzzle.Count {
		return puzzleSave{}, false
	}
	save = s.savedPuzzle(number)
	return save, save.inProgress()
}

func (s session) savePuzzle(save puzzleSave) {
	puzzleKey(save.Puzzle).Set(s.host, save)
	lastPuzzle.Set(s.host, save.Puzzle)
}
