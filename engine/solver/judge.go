package solver

import "math/bits"

// The features by which a position is judged. "First" and "second" are the saved colours.
const (
	// What a colour would score if popped all at once, in 256ths. For the first, all of it counts.
	hopeSecond = iota
	hopeOther
	lastOfColour // a colour is down to one bubble, so the board cannot be cleared

	// The rest are counts, weighed in 256ths of a point for each bubble of the first colour.
	bubblesLeft
	loneAny // bubbles with no neighbour of their colour
	loneFirst
	loneSecond
	loneLow // of those not first, the ones in the bottom three rows, which seldom move again
	upAny   // pairs of one colour, one above the other
	upFirst
	upSecond
	nextAny // pairs of one colour, side by side
	nextFirst
	nextSecond
	slantAny // pairs of one colour a step apart in the next column, which one fall can join
	barrier  // bubbles in columns without the first colour, which cut its big group in two
	features
)

// A tuning gives the weights at the end, in the middle and at the start of a game.
type tuning [3][features]int32

// stageBubbles is how many bubbles that are not first lie between the stages of a tuning.
const stageBubbles = 80

// judge estimates the final score of positions at one depth, in 256ths of a point. It uses no
// floating point, which ARMv5 would have to emulate.
type judge struct {
	rules  Rules
	weight [features]int32
}

// prepare sets the weights for the stage that the given positions have reached.
func (j *judge) prepare(rules Rules, t *tuning, level []position) {
	sample := level[:min(len(level), 64)]
	var first, rest int32
	for i := range sample {
		left := &sample[i].left
		first += int32(left[firstColour])
		rest += int32(left[secondColour] + left[1] + left[2] + left[3])
	}
	first, rest = first/int32(len(sample)), min(rest/int32(len(sample)), 2*stageBubbles-1)
	stage, part := rest/stageBubbles, rest%stageBubbles
	j.rules = rules
	for f := range j.weight {
		j.weight[f] = (t[stage][f]*(stageBubbles-part) + t[stage+1][f]*part) / stageBubbles
		if f >= bubblesLeft {
			j.weight[f] *= max(first, 16)
		}
	}
}

// colours returns the worth of a score, and of the numbers of bubbles left.
func (j *judge) colours(left *tally, score int32) int32 {
	hope := func(colour int) int32 { return int32(j.rules.points(int(left[colour]))) }
	worth := (score+hope(firstColour))<<8 +
		hope(secondColour)*j.weight[hopeSecond] +
		(hope(1)+hope(2)+hope(3))*j.weight[hopeOther]
	rest := left[secondColour] + left[1] + left[2] + left[3]
	worth += int32(rest) * j.weight[bubblesLeft]
	if j.rules == Standard {
		if left[firstColour] == 1 || left[secondColour] == 1 || left[1] == 1 || left[2] == 1 || left[3] == 1 {
			worth += j.weight[lastOfColour] * clearBonus
		} else if rest == 0 {
			worth += clearBonus << 8
		}
	}
	return worth
}

// span returns the worth of the patterns in some columns.
func (j *judge) span(cs *columns, from, to int32) (worth int32) {
	w := &j.weight
	n := func(cells column) int32 { return int32(bits.OnesCount64(cells)) }
	previous := alike(cs[from], cs[from-1])
	for x := from; x <= to; x++ {
		c, beside := cs[x], cs[x+1]
		all, first, second := occupied(c), c>>2&(c>>1)&cellBits, c>>2&c&cellBits
		up, next := all&^occupied(c^c>>3), all&^occupied(c^beside)
		slant := all &^ first &^ next &^ (occupied(c^beside>>3) & occupied(c^beside<<3))
		lone := all &^ (up | up<<3 | next | previous)
		previous = next
		worth += n(lone)*w[loneAny] + n(lone&first)*w[loneFirst] + n(lone&second)*w[loneSecond] +
			n(lone&^first&0o111)*w[loneLow] +
			n(up)*w[upAny] + n(up&first)*w[upFirst] + n(up&second)*w[upSecond] +
			n(next)*w[nextAny] + n(next&first)*w[nextFirst] + n(next&second)*w[nextSecond] +
			n(slant)*w[slantAny]
		if first == 0 {
			worth += n(all) * w[barrier]
		}
	}
	return worth
}
