package bubbles

import (
	"cmp"
	"strconv"

	"glowpop/engine/bubbles"
	"glowpop/internal/rules/puzzle"
	"glowpop/internal/shell"
)

// Each puzzle has a saved game of its own. See puzzleKey.
const (
	// sharedPuzzleKey is where format versions 1 and 2 saved the one puzzle in progress.
	sharedPuzzleKey shell.Saved[puzzleSave] = "bubbles-puzzle"
	// lastPuzzle is the number of the puzzle that was saved last.
	lastPuzzle shell.Personal[int] = "bubbles-last-puzzle"
)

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

func ownPuzzleKey(number int) shell.Saved[puzzleSave] {
	return sharedPuzzleKey + shell.Saved[puzzleSave]("-"+strconv.Itoa(number))
}

func puzzleParts() []shell.Part {
	parts := []shell.Part{sharedPuzzleKey, lastPuzzle}
	for number := 1; number <= puzzle.Count; number++ {
		parts = append(parts, ownPuzzleKey(number))
	}
	return parts
}

// puzzleKey returns where a puzzle is saved. A game under the shared key stays there until it ends.
// If a merge has left a puzzle with two games, the one under its own key comes first.
func (s session) puzzleKey(number int) shell.Saved[puzzleSave] {
	_, hasOwn := ownPuzzleKey(number).Get(s.host)
	if shared, _ := sharedPuzzleKey.Get(s.host); shared.Puzzle == number && !hasOwn {
		return sharedPuzzleKey
	}
	return ownPuzzleKey(number)
}

// savedPuzzle returns a puzzle's saved game. If there is none, it returns the puzzle at its start.
func (s session) savedPuzzle(number int) puzzleSave {
	if save, _ := s.puzzleKey(number).Get(s.host); save.Puzzle == number {
		return save
	}
	return puzzleSave{Puzzle: number}
}

// lastSavedPuzzle returns the game that the home screen resumes, if there is one.
func (s session) lastSavedPuzzle() (save puzzleSave, ok bool) {
	shared, _ := sharedPuzzleKey.Get(s.host)
	number := cmp.Or(lastPuzzle.Get(s.host), shared.Puzzle)
	if number < 1 || number > puzzle.Count {
		return puzzleSave{}, false
	}
	save = s.savedPuzzle(number)
	return save, save.inProgress()
}

func (s session) savePuzzle(save puzzleSave) {
	s.puzzleKey(save.Puzzle).Set(s.host, save)
	if lastPuzzle.Get(s.host) != save.Puzzle {
		lastPuzzle.Set(s.host, save.Puzzle, shell.Move)
	}
}
