package store

import (
	"slices"

	"glowpop/engine/bubbles"
	"glowpop/engine/ranking"
)

// State is everything that outlasts a run. It is saved as one file, so a game leaves Games and
// enters Scores in the same atomic step. What its slices and pointers refer to is replaced and
// never changed, so a copy can be saved while play goes on.
type State struct {
	Name     string   `json:"name,omitempty"`
	Settings Settings `json:"settings"`
	Scores   Scores   `json:"scores"`
	Games    Games    `json:"games"`
	// Watched lists the deals, as size and number, whose best line has been watched.
	Watched [][2]int `json:"watched,omitempty"`
}

// Settings are the player's choices. The zero value is the defaults.
type Settings struct {
	Language     string `json:"language,omitempty"`
	Rotation     *int   `json:"rotation,omitempty"`
	NoAnimation  bool   `json:"no_animation,omitempty"`
	SleepMinutes int    `json:"sleep_minutes,omitempty"`
	Size         int    `json:"size,omitempty"`
	InOrder      bool   `json:"in_order,omitempty"`
}

// Scores holds the tables of both games.
type Scores struct {
	Bubbles ranking.List[BubblesScore] `json:"bubbles"`
	Memory  ranking.List[MemoryScore]  `json:"memory"`
}

// BubblesScore is a finished game of Colour Bubbles. Each size has a table.
type BubblesScore struct {
	Name     string `json:"name"`
	Score    int    `json:"score"`
	Size     int    `json:"size"`
	Deal     int    `json:"deal"`
	Assisted bool   `json:"assisted"`
}

func (s BubblesScore) Beats(other BubblesScore) bool { return s.Score > other.Score }
func (s BubblesScore) Class() int                    { return s.Size }

// MemoryScore is a finished game of Memory Master. Class 0 is any order, and class 1 in order.
type MemoryScore struct {
	Name       string `json:"name"`
	Levels     int    `json:"levels"`
	IntervalMS int    `json:"interval_ms"`
	InOrder    bool   `json:"in_order"`
}

func (s MemoryScore) Beats(other MemoryScore) bool {
	return s.Levels > other.Levels || s.Levels == other.Levels && s.IntervalMS < other.IntervalMS
}

func (s MemoryScore) Class() int {
	if s.InOrder {
		return 1
	}
	return 0
}

// Games holds the games in progress.
type Games struct {
	Bubbles *BubblesGame `json:"bubbles,omitempty"`
	Memory  *MemoryGame  `json:"memory,omitempty"`
}

// BubblesGame is a deal and its moves.
type BubblesGame struct {
	Player string `json:"player"`
	Size   int    `json:"size"`
	Deal   int    `json:"deal"`
	Moves  Line   `json:"moves"`
	Played int    `json:"played"`
	// Hints is the whole game that the last hint was part of. It is empty if none was asked for.
	Hints Line `json:"hints,omitempty"`
}

// Line is a list of moves, each a row and a column.
type Line [][2]int

// LineOf returns the stored form of some moves.
func LineOf(moves []bubbles.Cell) Line {
	line := make(Line, len(moves))
	for i, c := range moves {
		line[i] = [2]int{c.Row, c.Column}
	}
	return line
}

// Cells is the inverse of LineOf.
func (l Line) Cells() (moves []bubbles.Cell) {
	for _, m := range l {
		moves = append(moves, bubbles.Cell{Row: m[0], Column: m[1]})
	}
	return moves
}

// RecordOf returns the stored form of a game.
func RecordOf(player string, g *bubbles.Game, hints []bubbles.Cell) *BubblesGame {
	moves, played := g.History()
	return &BubblesGame{player, g.Deal().Size, g.Deal().Number, LineOf(moves), played, LineOf(hints)}
}

// Game replays the record. That cannot fail for one that was loaded, or made by RecordOf.
func (r *BubblesGame) Game() (*bubbles.Game, error) {
	return bubbles.Resume(bubbles.Deal{Size: r.Size, Number: r.Deal}, r.Moves.Cells(), r.Played)
}

// MemoryGame is the level that a game has reached.
type MemoryGame struct {
	Level      int  `json:"level"`
	IntervalMS int  `json:"interval_ms"`
	InOrder    bool `json:"in_order,omitempty"`
}

// MaxName is the length of the longest name.
const MaxName = 12

// maxWatched keeps the file small. The oldest deals are forgotten first.
const maxWatched = 1000

// Watch notes that a deal's best line has been seen.
func (s *State) Watch(d bubbles.Deal) {
	if !s.HasWatched(d) {
		s.Watched = slices.Concat(s.Watched[max(0, len(s.Watched)+1-maxWatched):], [][2]int{{d.Size, d.Number}})
	}
}

// HasWatched reports whether a deal's best line has been seen.
func (s *State) HasWatched(d bubbles.Deal) bool {
	return slices.Contains(s.Watched, [2]int{d.Size, d.Number})
}
