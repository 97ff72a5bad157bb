package solver

import (
	"math"
	"math/bits"
)

type candidate struct {
	worth int32
	hash  uint32 // of the position; a collision only costs a candidate
	step  step
}

// shortlist keeps the best few of a stream of candidates, one for each position. It gathers
// twice as many as it needs and then drops the worse half, which raises the bar for the rest.
type shortlist struct {
	width int
	bar   int32
	list  []candidate
	index []int32 // by hash, with open addressing: 1 + the place in list
}

// shortlistBytes is the most memory that a unit of width takes: two candidates and eight slots.
const shortlistBytes = 2*12 + 8*4

func slots(width int) int { return 1 << bits.Len(uint(4*width-1)) }

func (s *shortlist) reserve(width int) {
	s.list, s.index = make([]candidate, 0, 2*width), make([]int32, slots(width))
}

func (s *shortlist) reset(width int) {
	s.width, s.bar, s.list, s.index = width, math.MinInt32, s.list[:0], s.index[:slots(width)]
	clear(s.index)
}

func (s *shortlist) wants(worth int32) bool { return worth > s.bar }

func (s *shortlist) add(c candidate) {
	if !s.wants(c.worth) {
		return
	}
	slot := s.slot(c.hash)
	if *slot != 0 {
		if old := &s.list[*slot-1]; c.worth > old.worth {
			*old = c
		}
		return
	}
	s.list = append(s.list, c)
	*slot = int32(len(s.list))
	if len(s.list) == 2*s.width {
		s.cut()
		clear(s.index)
		for i, c := range s.list {
			*s.slot(c.hash) = int32(i + 1)
		}
	}
}

func (s *shortlist) slot(hash uint32) *int32 {
	mask := uint32(len(s.index) - 1)
	i := hash & mask
	for s.index[i] != 0 && s.list[s.index[i]-1].hash != hash {
		i = (i + 1) & mask
	}
	return &s.index[i]
}

// best returns the chosen candidates, and whether they are all that there were.
func (s *shortlist) best() (chosen []candidate, all bool) {
	if len(s.list) > s.width {
		s.cut()
	}
	return s.list, s.bar == math.MinInt32
}

// cut keeps the best width candidates, by quickselect: sorting them would take most of the search.
func (s *shortlist) cut() {
	list, last := s.list, s.width-1
	for lo, hi := 0, len(list)-1; lo < hi; {
		pivot, i, j := list[last].worth, lo, hi
		for i <= j {
			for list[i].worth > pivot {
				i++
			}
			for list[j].worth < pivot {
				j--
			}
			if i <= j {
				list[i], list[j] = list[j], list[i]
				i, j = i+1, j-1
			}
		}
		if j < last {
			lo = i
		}
		if last < i {
			hi = j
		}
	}
	s.list, s.bar = list[:s.width], list[last].worth
}
