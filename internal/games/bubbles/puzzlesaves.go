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
	lastPuzzle shell.Progress[int] = "bubbles-last-puzzle"
)

type puzzleSave struct {
	Puzzle int `json:"puzzle"`
	history
	Undone bool `json:"undone,omitempty"`
}

func (g puzzleSave) replay() (*bubbles.Game, error) {
	return puzzle.Resume(g.Puzzle, g.Moves.cells(), g.Played)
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
func (s session) puzzleKey(number int) shell.Saved[puzzleSave] {
	if save, _ := sharedPuzzleKey.Get(s.host); save.Puzzle == number {
		return sharedPuzzleKey
	}
	return ownPuzzleKey(number)
}

// savedPuzzle returns a puzzle's saved game. If there is none, it returns the puzzle at its start.
func (s session) savedPuzzle(number int) (save puzzleSave, ok bool) {
	save, _ = s.puzzleKey(number).Get(s.host)
	if save.Puzzle != number {
		return puzzleSave{Puzzle: number}, false
	}
	return save, true
}

// lastSavedPuzzle returns the game that the home screen resumes, if there is one.
func (s session) lastSavedPuzzle() (save puzzleSave, ok bool) {
	shared, _ := sharedPuzzleKey.Get(s.host)
	number := cmp.Or(lastPuzzle.Get(s.host), shared.Puzzle)
	if number < 1 || number > puzzle.Count {
		return puzzleSave{}, false
	}
	return s.savedPuzzle(number)
}

func (s session) savePuzzle(save puzzleSave) {
	s.puzzleKey(save.Puzzle).Set(s.host, save)
	if lastPuzzle.Get(s.host) != save.Puzzle {
		lastPuzzle.Set(s.host, save.Puzzle, shell.Move)
	}
}
