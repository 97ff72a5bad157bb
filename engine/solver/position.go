package solver

import (
	"cmp"
	"math/bits"
	"slices"

	"glowpop/engine/bubbles"
)

// A column packs its bubbles three bits each, from the bottom up. A set of cells in a column
// is a mask with the lowest of each cell's three bits set, so one operation serves 20 cells.
type column = uint64

const cellBits column = 0x0249249249249249

// Colours are renumbered by the part they play, so that two bits pick out a saved colour.
const (
	firstColour  = 0b110 // saved for one big move
	secondColour = 0b101 // saved as far as the first allows
)

var roles = [...]column{firstColour, secondColour, 1, 2, 3}

// plans is how many choices of first colour are worth trying, commonest first.
const plans = 3

// columns run from the board's right edge, starting at 1, so that an emptied column closes
// towards the start. Empty ones pad both ends.
type columns [bubbles.MaxSize + 4]column

type position struct {
	columns columns
	left    tally
	width   int32 // columns in use
	score   int32
}

// pack converts a board, with its plan-th commonest colour as the first.
func pack(b *bubbles.Board, plan int) position {
	counts := count(b)
	order := []bubbles.Colour{bubbles.Red, bubbles.Yellow, bubbles.Green, bubbles.Blue, bubbles.Violet}
	slices.SortStableFunc(order, func(a, b bubbles.Colour) int { return cmp.Compare(counts[b], counts[a]) })
	first := order[plan]
	order = slices.Insert(slices.Delete(order, plan, plan+1), 0, first)

	rows, width := b.Size()
	var p position
	for c, colour := range b.All() {
		role, x := roles[slices.Index(order, colour)], width+1-c.Column
		p.columns[x] |= role << (3 * (rows - c.Row))
		p.left[role]++
		p.width = max(p.width, int32(x))
	}
	return p
}

func occupied(c column) column { return (c | c>>1 | c>>2) & cellBits }

// size counts a set of cells.
func size(cells column) int32 {
	if bits.UintSize == 64 {
		return int32(bits.OnesCount64(cells))
	}
	return sizeOn32Bits(cells)
}

// sizeOn32Bits adds the cells in place, in the gaps between them: ARM has no instruction to count bits.
func sizeOn32Bits(cells column) int32 {
	sum := uint32(cells)&0o1111111111 + uint32(cells>>30)
	sum = (sum + sum>>3) & 0o0707070707
	return int32(sum * 0o0101010101 >> 24 & 63)
}

// alike returns the bubbles of a that have the same colour in b.
func alike(a, b column) column { return occupied(a) &^ occupied(a^b) }

// without returns c with the given cells removed, and those above them fallen.
func without(c, cells column) column {
	for gone := cells * 7; gone != 0; {
		below := gone&-gone - 1
		run := bits.TrailingZeros64(^(gone | below)) - bits.Len64(below)
		c = c&below | c>>(run&63)&^below
		gone = gone >> (run & 63) &^ below
	}
	return c
}

// remove takes a group out of the columns, and reports whether one of them emptied.
func (cs *columns) remove(g *group) (emptied bool) {
	for x := g.from; x <= g.to; x++ {
		cs[x] = without(cs[x], g.cells[x])
		emptied = emptied || cs[x] == 0
	}
	return emptied
}

// closeUp drops the empty columns among the first width, and returns how many are left.
func (cs *columns) closeUp(width int32) int32 {
	kept := int32(0)
	for x := int32(1); x <= width; x++ {
		if c := cs[x]; c != 0 {
			cs[x] = 0
			kept++
			cs[kept] = c
		}
	}
	return kept
}

func (cs *columns) hash(width int32) uint32 {
	var h uint64
	for _, c := range cs[1 : width+1] {
		h = (h ^ h>>29 ^ c) * 0x9e3779b97f4a7c15
	}
	return uint32(h >> 32)
}

// A step names a move by the index of the position that it is made in, and one cell of its group.
type step uint32

const maxWidth = 1 << 21

func makeStep(parent int, x int32, cells column) step {
	return step(parent)<<11 | step(x)<<6 | step(bits.TrailingZeros64(cells))
}

func (s step) parent() int { return int(s >> 11) }
func (s step) x() int32    { return int32(s >> 6 & 31) }
func (s step) shift() int  { return int(s & 63) }
