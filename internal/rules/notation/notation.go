// Package notation has the text forms of a game of bubbles: its moves, for saved games and results,
// and its deal, for flags and links.
package notation

import (
	"slices"
	"strings"

	"glowpop/engine/bubbles"
)

// Moves has two letters for each move, its row and its column, where "a" is 1. It is short,
// because the whole game is written after every move.
type Moves string

// Of returns the text of some moves.
func Of(moves []bubbles.Cell) Moves {
	var text []byte
	for _, c := range moves {
		text = append(text, byte('a'+c.Row-1), byte('a'+c.Column-1))
	}
	return Moves(text)
}

// Cells returns the moves.
func (l Moves) Cells() (moves []bubbles.Cell) {
	for pair := range slices.Chunk([]byte(strings.ToLower(string(l))), 2) {
		moves = append(moves, bubbles.Cell{Row: int(pair[0]-'a') + 1, Column: int(pair[len(pair)-1]-'a') + 1})
	}
	return moves
}
