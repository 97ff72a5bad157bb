package duel

import (
	"math/rand/v2"

	"glowpop/engine/bubbles"
	"glowpop/internal/rules/tactics"
)

// Strength is how well the machine plays.
type Strength int

// The strengths.
const (
	Easy   Strength = 1 + iota // takes any group, however small
	Medium                     // takes the biggest group
	Hard                       // searches
)

// Move returns the machine's move in a round that has not ended. The same match gives the same move on
// every computer. A search calls goOn often. If that returns false, it stops and its move is poor.
func (s Strength) Move(m Match, goOn func() bool) bubbles.Cell {
	switch s {
	case Easy:
		moves := tactics.Moves(&m.Board)
		random := rand.NewPCG(uint64(m.Deal), uint64(len(m.Moves)))
		return moves[random.Uint64()%uint64(len(moves))].Cell
	case Medium:
		return tactics.Biggest(tactics.Moves(&m.Board))[0].Cell
	}
	return bestMove(positionOf(&m.Board), goOn)
}
