package bubbles

import (
	"encoding/json"
	"slices"
	"strings"

	"glowpop/engine/bubbles"
	"glowpop/internal/shell"
)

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

// Untouched reports whether the game can be removed without losing anything.
func (h history) Untouched() bool { return len(h.Moves) == 0 && len(h.Hints) == 0 }

// moveList has two letters for each move, its row and its column, where "a" is 1. It is short,
// because the whole game is written after every move.
type moveList string

func moveListOf(moves []bubbles.Cell) moveList {
	var text []byte
	for _, c := range moves {
		text = append(text, byte('a'+c.Row-1), byte('a'+c.Column-1))
	}
	return moveList(text)
}

// playedMoves returns the moves of a game that have not been undone.
func playedMoves(game *bubbles.Game) string {
	moves, played := game.History()
	return string(moveListOf(moves[:played]))
}

func (l moveList) cells() (moves []bubbles.Cell) {
	for pair := range slices.Chunk([]byte(strings.ToLower(string(l))), 2) {
		moves = append(moves, bubbles.Cell{Row: int(pair[0]-'a') + 1, Column: int(pair[len(pair)-1]-'a') + 1})
	}
	return moves
}

// UnmarshalJSON also takes a list of rows and columns, which is how versions 1 and 2 saved moves.
func (l *moveList) UnmarshalJSON(text []byte) error {
	if text[0] != '[' {
		return json.Unmarshal(text, (*string)(l))
	}
	var pairs [][2]uint8
	err := json.Unmarshal(text, &pairs)
	var moves []bubbles.Cell
	for _, pair := range pairs {
		moves = append(moves, bubbles.Cell{Row: int(pair[0]), Column: int(pair[1])})
	}
	*l = moveListOf(moves)
	return err
}

// factsOf replays the moves of a result.
func factsOf(deal bubbles.Deal, moves string, score int, assisted bool) shell.Facts {
	cells := moveList(moves).cells()
	game, err := bubbles.Resume(deal, cells, len(cells))
	return shell.Facts{Size: deal.Size, Deal: deal.Number, Assisted: assisted, Verified: err == nil && game.Score() == score}
}
