// Package memory holds the rules of Memory Master as plain values.
//
// Each level asks for some of the board's vertices. [Board.Ask] draws them, [Flash] says when each
// is shown, and [Judge] compares them with the [Lamps] that the player lit.
package memory

import (
	"math/rand/v2"
	"slices"
	"time"
)

// Board is the number of a board's vertices, which count from 0. It must be at least 6.
type Board int

// Textbook is the default board, which has 8 levels.
const Textbook Board = 25

// Levels returns the number of levels, which count from 1. The last one asks for 10 vertices. On a small board, it asks for all but 3.
func (b Board) Levels() int { return min(10, int(b)-3) - 2 }

// Lamps lists distinct vertices in the order in which they were lit.
type Lamps []int

// Toggle returns the lamps with vertex v lit if it was out, and out if it was lit.
func (l Lamps) Toggle(v int) Lamps {
	if i := slices.Index(l, v); i >= 0 {
		return slices.Concat(l[:i], l[i+1:])
	}
	return append(slices.Clip(l), v)
}

// Interval returns the time from one flash to the next, in a game started with so many lamps lit.
// A number outside 0 to b counts as the nearer of those.
func (b Board) Interval(lit int) time.Duration {
	return time.Duration(1200-1000*min(max(lit, 0), int(b))/int(b)) * time.Millisecond
}

// Ask draws the question for a level: level + 2 vertices, but never fewer than none or more than
// all. It panics if random is nil.
func (b Board) Ask(level int, random *rand.Rand) Lamps {
	if random == nil {
		panic("memory: Ask needs a source of randomness, not nil")
	}
	return random.Perm(int(b))[:min(max(level, -2), int(b)-2)+2]
}

// Flash returns when the i-th vertex of a question comes on and goes out, from the first onset.
func Flash(i int, interval time.Duration) (on, off time.Duration) {
	on = time.Duration(i) * interval
	return on, on + interval*2/3
}

// Verdict lists the faults of an answer, each list in ascending order.
type Verdict struct {
	Wrong     []int // lit, but not asked
	Missed    []int // asked, but not lit
	Misplaced []int // asked and lit, but out of turn, where order counts
}

// Passed reports whether the answer was right.
func (v Verdict) Passed() bool { return len(v.Wrong)+len(v.Missed)+len(v.Misplaced) == 0 }

// Judge compares an answer with the question. Any number may stand for a vertex.
func Judge(asked, lit Lamps, inOrder bool) Verdict {
	// Turns are counted among the right vertices, so one stray lamp does not misplace all later ones.
	askedAndLit, litAndAsked := among(asked, lit), among(lit, asked)
	var verdict Verdict
	for _, v := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(asked, lit)))) {
		isAsked, isLit := slices.Contains(asked, v), slices.Contains(lit, v)
		switch {
		case isLit && !isAsked:
			verdict.Wrong = append(verdict.Wrong, v)
		case isAsked && !isLit:
			verdict.Missed = append(verdict.Missed, v)
		case inOrder && slices.Index(askedAndLit, v) != slices.Index(litAndAsked, v):
			verdict.Misplaced = append(verdict.Misplaced, v)
		}
	}
	return verdict
}

func among(l, others Lamps) Lamps {
	return slices.DeleteFunc(slices.Clone(l), func(v int) bool { return !slices.Contains(others, v) })
}
