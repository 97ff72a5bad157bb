package bubbles

import (
	"glowpop/engine/bubbles"
	"glowpop/internal/rules/notation"
	"glowpop/internal/shell"
)

// history is the part of a saved game that all modes have.
type history struct {
	Moves  notation.Moves `json:"moves"`
	Played int            `json:"played"` // the moves after these have been undone
	// Hints is the whole game that the last hint was part of. It is empty if none was asked for.
	Hints notation.Moves `json:"hints,omitempty"`
}

func historyOf(game *bubbles.Game, hints []bubbles.Cell) history {
	moves, played := game.History()
	return history{notation.Of(moves), played, notation.Of(hints)}
}

// Untouched reports whether the game can be removed without losing anything.
func (h history) Untouched() bool { return len(h.Moves) == 0 && len(h.Hints) == 0 }

// playedMoves returns the moves of a game that have not been undone.
func playedMoves(game *bubbles.Game) string {
	moves, played := game.History()
	return string(notation.Of(moves[:played]))
}

// factsOf replays the moves of a result.
func factsOf(deal bubbles.Deal, moves string, score int, assisted bool) shell.Facts {
	cells := notation.Moves(moves).Cells()
	game, err := bubbles.Resume(deal, cells, len(cells))
	return shell.Facts{Size: deal.Size, Deal: deal.Number, Assisted: assisted, Verified: err == nil && game.Score() == score}
}
