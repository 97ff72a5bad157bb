package store

import (
	"slices"
	"strings"
)

// This file keeps apart the results and the saved games of different game boards, such as the maps of two themes.

// boardNamer is implemented by an entry or a saved game that was played on one of several game boards.
type boardNamer interface{ BoardID() string }

// BoardOf returns the ID of the game board that an entry or a saved game names. If its game has no such boards, ok is false.
func BoardOf(value any) (id string, ok bool) {
	namer, ok := value.(boardNamer)
	if !ok {
		return "", false
	}
	return namer.BoardID(), true
}

// Shows reports whether an entry or a saved game belongs to a board that is in use.
func (s *Store) Shows(value any) bool {
	id, hasBoard := BoardOf(value)
	return !hasBoard || s.UsesBoard(id)
}

// RankedBoards returns the boards on which a game may have a top ten, in order.
func (s *Store) RankedBoards(game string) (ids []string) {
	for _, r := range s.results {
		if id, _ := BoardOf(r.Entry); strings.EqualFold(r.Game, game) {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
