package shell

import (
	"fmt"
	"slices"

	"glowpop/internal/store"
	"glowpop/internal/store/schema"
	"glowpop/internal/ui"
)

// OnBoard is embedded in an entry or a saved game that belongs to one [ui.Board]. A game then gets it only
// while that board is in use, and each board has top tens of its own.
type OnBoard struct {
	Board string `json:"board,omitempty"`
}

// BoardID is for the store.
func (o OnBoard) BoardID() string { return o.Board }

// Stops returns how many stops the board has.
func (o OnBoard) Stops() int { return ui.StopsOn(o.Board) }

// CheckBoard refuses an ID that no board can have.
func (o OnBoard) CheckBoard() error {
	if o.Stops() < ui.MinStops || o.Stops() > ui.MaxStops {
		return fmt.Errorf(`the "board" must start with its number of stops, from %d to %d`, ui.MinStops, ui.MaxStops)
	}
	return schema.CheckLength("the board's name", o.Board)
}

// useBoard makes a store show one board's data. The board of nine lamps can be played with any theme.
func useBoard(s *store.Store, board *ui.Board) {
	s.UsesBoard = func(id string) bool { return board.Owns(id) || ui.NineLamps.Owns(id) }
}

// ForEachBoard is for a command that lists all the top tens of a game. It calls list while the store shows only one
// board's data, and then for the next board. The textbook's board comes first, and its id is "".
func ForEachBoard(s *store.Store, game string, list func(id string)) {
	s.UsesBoard = ui.Textbook.Owns
	list("")
	for _, id := range slices.DeleteFunc(s.RankedBoards(game), ui.Textbook.Owns) {
		s.UsesBoard = func(other string) bool { return other == id }
		list(id)
	}
}
