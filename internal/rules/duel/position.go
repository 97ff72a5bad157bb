package duel

import "glowpop/engine/bubbles"

// The cells of a position are in one array, a column after another, each from the bottom. An empty
// cell above each column, and an empty column at each side, mean that every bubble has four neighbours.
const (
	columnStep = Size + 1
	firstCell  = columnStep
	cellCount  = (Size + 2) * columnStep
)

// position is a small board that is quick to copy and to search. Its first column is the board's
// last, so that columns close up towards the start of the array.
type position [cellCount]bubbles.Colour

// group is a move: the number of its bubbles, and the index of one of them.
type group struct{ size, cell uint8 }

// maxGroups is reached by a full board of pairs.
const maxGroups = Size * Size / 2

func positionOf(board *bubbles.Board) (p position) {
	for c, colour := range board.All() {
		p[firstCell+(Size-c.Column)*columnStep+Size-c.Row] = colour
	}
	return p
}

func (g group) onBoard() bubbles.Cell {
	i := int(g.cell) - firstCell
	return bubbles.Cell{Row: Size - i%columnStep, Column: Size - i/columnStep}
}

// erase empties the cells of the group at i, and returns their number. Nothing falls. The search spends
// most of its time here, and a loop over the four neighbours would be much slower.
func (p *position) erase(i int) (size int) {
	colour := p[i]
	p[i], size = bubbles.Empty, 1
	if p[i+1] == colour {
		size += p.erase(i + 1)
	}
	if p[i-1] == colour {
		size += p.erase(i - 1)
	}
	if p[i+columnStep] == colour {
		size += p.erase(i + columnStep)
	}
	if p[i-columnStep] == colour {
		size += p.erase(i - columnStep)
	}
	return size
}

// groups fills a list with the moves, biggest first, and returns the part that it has used.
func (p *position) groups(list *[maxGroups]group) []group {
	rest, count := *p, 0
	for i := firstCell; i < cellCount-columnStep; i++ {
		// A group's first cell has its match above it or in the next column.
		if colour := rest[i]; colour == bubbles.Empty || rest[i+1] != colour && rest[i+columnStep] != colour {
			continue
		}
		found, place := group{uint8(rest.erase(i)), uint8(i)}, count
		for ; place > 0 && list[place-1].size < found.size; place-- {
			list[place] = list[place-1]
		}
		list[place] = found
		count++
	}
	return list[:count]
}

// after returns the position after a move.
func (p position) after(g group) (next position) {
	p.erase(int(g.cell))
	toColumn := firstCell
	for column := firstCell; column < cellCount-columnStep; column += columnStep {
		to := toColumn
		for _, colour := range p[column : column+Size] {
			if colour != bubbles.Empty {
				next[to] = colour
				to++
			}
		}
		if to > toColumn {
			toColumn += columnStep
		}
	}
	return next
}
