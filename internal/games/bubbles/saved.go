package bubbles

import "glowpop/engine/bubbles"

// history is the part of a saved game that all modes have.
type history struct {
	Moves  moveList `json:"moves"`
	Played int      `json:"played"` // the moves after these have been undone
	// Hints is the whole game that the last hint was part of. It is empty if none was asked for.
	Hints moveList `json:"hints,omitempty"`
}

func historyOf(game *bubbles.Game, hints []bubbles.Cell) history {
	moves, played := game.History()
	return history{moveListOf(moves), played, moveListOf(hints)}
}

// untouched reports whether the game can be removed without losing anything.
func (h history) untouched() bool { return len(h.Moves) == 0 && len(h.Hints) == 0 }

// moveList has a row and a column for each move.
type moveList [][2]int

func moveListOf(moves []bubbles.Cell) moveList {
	l := make(moveList, len(moves))
	for i, c := range moves {
		l[i] = [2]int{c.Row, c.Column}
	}
	return l
}

func (l moveList) cells() (moves []bubbles.Cell) {
	for _, m := range l {
		moves = append(moves, bubbles.Cell{Row: m[0], Column: m[1]})
	}
	return moves
}
