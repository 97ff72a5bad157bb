package citymap

import "time"

const (
	frameTime = 30 * time.Millisecond
	// maxCatchUp is the most that a step is shortened by after a late start, to keep the pace steady.
	maxCatchUp = 50 * time.Millisecond
)

// Show flashes some lamps, one after another. It never skips a step, however late it is called.
type Show struct {
	Lamps []int
	// Lead is the wait before the first flash. Each flash is Lit for a time, and then Dark.
	Lead, Lit, Dark time.Duration
	// Smooth asks for the extra frames that a running light needs.
	Smooth bool

	step int           // 0 is the lead; after it, odd steps are lit and even steps are dark
	end  time.Time     // of this step; zero until the first Advance
	left time.Duration // of this step
}

// Advance makes at most one step. It returns when to call it next, and whether a lamp came on.
func (s *Show) Advance(now time.Time) (next time.Time, flashed bool) {
	switch {
	case s.end.IsZero():
		s.end = now.Add(s.Lead)
	case !now.Before(s.end):
		s.beginNextStep(now)
		flashed = s.isLit() && !s.Over()
	}
	s.left = s.end.Sub(now)
	if s.Smooth && s.step > 0 {
		return now.Add(min(s.left, frameTime)), flashed
	}
	return s.end, flashed
}

func (s *Show) beginNextStep(now time.Time) {
	if now.Sub(s.end) > maxCatchUp {
		s.end = now
	}
	s.step++
	if s.isLit() {
		s.end = s.end.Add(s.Lit)
	} else {
		s.end = s.end.Add(s.Dark)
	}
}

func (s *Show) isLit() bool { return s.step%2 == 1 }

// Shown returns how many lamps have come on so far.
func (s *Show) Shown() int { return min((s.step+1)/2, len(s.Lamps)) }

// Flashing returns the lamp that is on, or an empty list.
func (s *Show) Flashing() []int {
	if !s.isLit() || s.Over() {
		return nil
	}
	return s.Lamps[s.Shown()-1 : s.Shown()]
}

// Over reports whether the last lamp has flashed and its dark step has ended.
func (s *Show) Over() bool { return s.step > 2*len(s.Lamps) }

// runningLight returns the two lamps that the running light is between, and how far it has come, in
// thousandths. That is 0 or less while there is no light.
func (s *Show) runningLight() (from, to, part int) {
	shown := s.Shown()
	if !s.Smooth || shown == 0 || shown == len(s.Lamps) {
		return 0, 0, 0
	}
	left := s.left
	if s.isLit() {
		left += s.Dark
	}
	return s.Lamps[shown-1], s.Lamps[shown], whole - int(left*whole/(s.Lit/2+s.Dark))
}
