package duel

import "glowpop/engine/bubbles"

const (
	// effort is how many positions one move may look at. It is a count and not a time, so a slow board
	// finds the same move as a fast one.
	effort = 20_000
	// checkEvery is how many positions there are between two calls of goOn.
	checkEvery = 32

	infinity = 1 << 20 // more than any lead
)

// search is an alpha-beta search. A position's value is the lead that the player to move can gain from there.
type search struct {
	left int // positions that it may still look at
	goOn func() bool
}

// bestMove searches one move deeper each time, until its effort is used up.
func bestMove(p position, goOn func() bool) bubbles.Cell {
	s := search{effort, goOn}
	moves := p.groups(new([maxGroups]group))
	for depth := 0; depth < maxGroups && s.left > 0; depth++ {
		s.putBestFirst(&p, moves, depth)
	}
	return moves[0].onBoard()
}

// putBestFirst ignores a move whose search was cut short. The best move of the last depth is searched
// first, so it is replaced only by one that is known to be better.
func (s *search) putBestFirst(p *position, moves []group, depth int) {
	best := -infinity
	for i, move := range moves {
		value := s.valueOfMove(p, move, depth, best, infinity)
		if s.left <= 0 {
			return
		}
		if value > best {
			copy(moves[1:i+1], moves[:i])
			best, moves[0] = value, move
		}
	}
}

// valueOfMove needs to be exact only between low and high, and so does value.
func (s *search) valueOfMove(p *position, move group, depth, low, high int) int {
	next, points := p.after(move), bubbles.Points(int(move.size))
	return points - s.value(&next, depth, points-high, points-low)
}

func (s *search) value(p *position, depth, low, high int) int {
	s.left--
	if s.left%checkEvery == 0 && !s.goOn() {
		s.left = 0
	}
	var list [maxGroups]group
	moves := p.groups(&list)
	if depth == 0 || len(moves) == 0 {
		return estimate(moves)
	}
	for _, move := range moves {
		low = max(low, s.valueOfMove(p, move, depth-1, low, high))
		if low >= high || s.left <= 0 {
			break
		}
	}
	return low
}

// estimate returns the lead if the players took these groups in turn, and nothing fell.
func estimate(biggestFirst []group) (lead int) {
	sign := 1
	for _, g := range biggestFirst {
		lead += sign * bubbles.Points(int(g.size))
		sign = -sign
	}
	return lead
}
