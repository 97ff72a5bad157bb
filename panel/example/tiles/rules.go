package main

import (
	"image"
	"math/rand/v2"
)

const side = 4

// board is a whole game. Its fields are exported, so that it can be kept.
type board struct {
	Tiles [side][side]int // by row, and then by column; 0 is empty
	Score int
}

// move is the way that one tile has slid. X is the column, and Y is the row.
type move struct {
	from, to image.Point
	number   int
}

func newBoard(random *rand.Rand) board { return board{}.withNewTile(random).withNewTile(random) }

func (b *board) at(p image.Point) *int { return &b.Tiles[p.Y][p.X] }

// withNewTile needs an empty cell.
func (b board) withNewTile(random *rand.Rand) board {
	var empty []image.Point
	for i := range side * side {
		if p := image.Pt(i%side, i/side); *b.at(p) == 0 {
			empty = append(empty, p)
		}
	}
	number := 2
	if random.IntN(10) == 0 {
		number = 4
	}
	*b.at(empty[random.IntN(len(empty))]) = number
	return b
}

// slide pushes every tile as far as it can go. Two equal tiles that meet join, but each only once.
func (b board) slide(direction image.Point) (after board, moves []move) {
	after.Score = b.Score
	for line := range side {
		// A line is filled from the wall that the tiles slide towards.
		wall := image.Pt(line, max(direction.Y, 0)*(side-1))
		if direction.X != 0 {
			wall = image.Pt(max(direction.X, 0)*(side-1), line)
		}
		to := wall
		for i := range side {
			from := wall.Sub(direction.Mul(i))
			number := *b.at(from)
			if number == 0 {
				continue
			}
			if *after.at(to) != 0 && *after.at(to) != number {
				to = to.Sub(direction)
			}
			moves = append(moves, move{from, to, number})
			*after.at(to) += number
			if *after.at(to) != number {
				after.Score += 2 * number
				to = to.Sub(direction)
			}
		}
	}
	return after, moves
}

func (b board) isOver() bool {
	for _, direction := range arrows {
		if after, _ := b.slide(direction); after != b {
			return false
		}
	}
	return true
}
