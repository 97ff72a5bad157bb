// Package puzzle holds the fixed boards that are there to be cleared, and their hints and stars.
// Puzzles count from 1.
package puzzle

import (
	_ "embed"
	"fmt"
	"strings"

	"glowpop/engine/bubbles"
)

//go:generate go run ./generate puzzles.txt

// Count is how many puzzles there are.
const Count = 60

// table has one puzzle on each line: its rows, separated by slashes; a space; and a solution, in which each
// move is a row and a column, written from "a" for 1. Saved games depend on the boards.
//
//go:embed puzzles.txt
var table string

func entry(number int) (rows, solution string) {
	at := 0
	for line := range strings.Lines(table) {
		at++
		if at == number {
			rows, solution, _ = strings.Cut(strings.TrimSpace(line), " ")
			break
		}
	}
	return rows, solution
}

// Board returns a puzzle's starting position. It fails only if there is no such puzzle.
func Board(number int) (bubbles.Board, error) {
	if number < 1 || number > Count {
		return bubbles.Board{}, fmt.Errorf("puzzle %d is not from 1 to %d", number, Count)
	}
	rows, _ := entry(number)
	boards, err := bubbles.Parse(strings.ReplaceAll(rows, "/", "\n"))
	if err != nil {
		return bubbles.Board{}, err
	}
	return boards[0], nil
}

// Solution returns moves that clear a puzzle, or none if there is no such puzzle.
func Solution(number int) (moves []bubbles.Cell) {
	_, text := entry(number)
	for i := 0; i+1 < len(text); i += 2 {
		moves = append(moves, bubbles.Cell{Row: int(text[i]-'a') + 1, Column: int(text[i+1]-'a') + 1})
	}
	return moves
}

// Resume rebuilds a game from what its History method returned. With no moves, it starts one.
func Resume(number int, moves []bubbles.Cell, played int) (*bubbles.Game, error) {
	board, err := Board(number)
	if err != nil {
		return nil, err
	}
	return bubbles.ResumeFrom(board, moves, played)
}

// Cleared reports whether no bubble is left. A board that is over and not cleared is a dead end.
func Cleared(board *bubbles.Board) bool {
	for range board.All() {
		return false
	}
	return true
}

// Stars returns what a clear earns: three with no hint and no undo, two with no hint, else one.
func Stars(hinted, undone bool) int {
	switch {
	case hinted:
		return 1
	case undone:
		return 2
	}
	return 3
}
