package ui

import (
	"image"
	"strconv"
	"strings"

	"glowpop/assets"
)

// A board has from MinStops to MaxStops stops.
const MinStops, MaxStops = 6, 40

// BoardPicture is the name of the picture that lies under a board.
const BoardPicture = "board"

// Board has the stops on which the lamps of the memory games stand.
type Board struct {
	// ID names the board in results and saved games. It starts with the number of stops and a dash.
	ID string
	// Size is the width and the height of the area in which the stops lie. A picture fills exactly that area.
	Size image.Point
	// Cities returns the stops, with their names in a language. It is too slow to call for each frame.
	Cities                 func(language string) []assets.City
	HasPicture, HidesRails bool
}

// PlainBoardSize is the Size of every board that has no picture.
var PlainBoardSize = image.Pt(assets.BoardWidth, assets.BoardHeight)

// TextbookName ends the ID of the default board.
const TextbookName = "textbook"

// Textbook is the default board.
var Textbook = &Board{ID: "25-" + TextbookName, Size: PlainBoardSize, Cities: assets.Cities}

// NineLamps is a board for Practice. As in the Corsi block test, its lamps form no pattern.
// No theme can have its ID, because their names are in lower case.
var NineLamps = &Board{ID: "9-Corsi", Size: PlainBoardSize, Cities: func(string) []assets.City {
	return []assets.City{
		{X: 250, Y: 62}, {X: 490, Y: 72}, {X: 78, Y: 100}, {X: 350, Y: 198}, {X: 185, Y: 238},
		{X: 528, Y: 258}, {X: 68, Y: 378}, {X: 440, Y: 398}, {X: 262, Y: 384},
	}
}}

// StopsOn returns how many stops the board with some ID has. Old data has no ID, and was played on 25 stops.
func StopsOn(id string) int {
	if id == "" {
		id = Textbook.ID
	}
	count, _, _ := strings.Cut(id, "-")
	stops, _ := strconv.Atoi(count) // a wrong ID has 0 stops
	return stops
}

// Stops returns how many stops the board has.
func (b *Board) Stops() int { return StopsOn(b.ID) }

// IsClassic reports whether the board is like the textbook's: 25 stops, and no picture.
func (b *Board) IsClassic() bool { return b.Stops() == Textbook.Stops() && !b.HasPicture }

// Owns reports whether a result or a saved game that names some board belongs to this one. Old data names no
// board. It was played on a classic one, but nobody knows which, so it stays on all of those.
func (b *Board) Owns(id string) bool { return id == b.ID || id == "" && b.IsClassic() }

// Note returns which of the 25 notes a stop has. The stops are spread over the whole scale.
func (b *Board) Note(stop int) int { return stop * Textbook.Stops() / b.Stops() }

// Neighbours returns, for each stop, the stops that rails join it to.
func (b *Board) Neighbours() (lists [][]int) {
	for _, city := range b.Cities("en") {
		lists = append(lists, city.Neighbours)
	}
	return lists
}
