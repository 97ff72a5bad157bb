package input

import (
	"image"
	"slices"
	"time"
)

// sample is one position that a panel reported.
type sample struct {
	pixel, raw image.Point
	pressure   int32
	time       time.Duration
}

const (
	// restTime is longer than any panel's polling period. A sample that stays the newest one for
	// this long shows where the finger really is.
	restTime = 45 * time.Millisecond
	// jumpWait is how long a jump waits for the next sample. A finger that is still may send none.
	jumpWait = 100 * time.Millisecond
)

// filter removes the noise from one contact. It alone decides where the finger landed, where it
// is now, and where its tap counts. It works in calibrated pixels, because the range that a device
// claims may be false. For that reason the game does not use the positions that [touch.Decoder]
// corrects, but only the plain samples.
type filter struct {
	// stillDistance is the most that a still finger moves. A step above jumpDistance may be a spike.
	stillDistance, jumpDistance int
	// resistive is true for a single-touch panel. Other panels smooth their own samples.
	resistive bool

	first, second sample // as reported
	newest        sample // as reported
	reported      int
	landing       image.Point

	recent   [5]sample // the accepted samples, newest first
	accepted int

	jump    sample // waits until the next sample shows whether the finger went there
	hasJump bool
	// sawSpike is set once a jump has come straight back.
	sawSpike bool
}

// position returns where the finger is.
func (f *filter) position() sample { return f.recent[0] }

// lastStep returns the distance between the two newest accepted samples.
func (f *filter) lastStep() int {
	if f.accepted < 2 {
		return 0
	}
	return distance(f.recent[0].pixel, f.recent[1].pixel)
}

// add takes the next sample.
func (f *filter) add(s sample) {
	f.reported++
	f.newest = s
	switch f.reported {
	case 1:
		f.first, f.landing = s, s.pixel
	case 2:
		f.second = s
	}
	if f.firstWasStray(s) {
		f.landing = f.second.pixel
		f.accepted = 0
		f.accept(f.second)
		if f.reported == 2 {
			return
		}
	}
	if f.hasJump {
		f.judgeJump(s)
	}
	if f.accepted > 0 && distance(s.pixel, f.position().pixel) > f.jumpDistance {
		f.jump, f.hasJump = s, true
		return
	}
	f.accept(s)
}

func (f *filter) accept(s sample) {
	copy(f.recent[1:], f.recent[:])
	f.recent[0] = s
	f.accepted++
	f.hasJump = false
}

// firstWasStray reports whether the second or third sample shows that the first one was wrong. A
// resistive panel may measure before its two layers touch properly.
func (f *filter) firstWasStray(s sample) bool {
	if !f.resistive || f.reported < 2 || f.reported > 3 || !within(restTime, f.first.time, f.second.time) {
		return false
	}
	firstStep, secondStep := distance(f.first.pixel, f.second.pixel), distance(f.second.pixel, s.pixel)
	if firstStep <= f.stillDistance/2 {
		return false
	}
	if f.reported == 2 {
		return muchLighter(f.first, f.second)
	}
	return secondStep <= f.stillDistance && 2*secondStep < firstStep
}

func muchLighter(a, b sample) bool { return a.pressure < b.pressure/2 }

// judgeJump accepts the jump if the next sample follows it, and drops it if that sample comes back.
func (f *filter) judgeJump(next sample) {
	back := distance(next.pixel, f.position().pixel)
	if back >= distance(next.pixel, f.jump.pixel) {
		f.accept(f.jump)
		return
	}
	f.hasJump = false
	f.sawSpike = f.sawSpike || back <= f.stillDistance
}

// lift returns where the tap counts, for a finger that lifted at the given time. panelSpikes says
// whether this panel has sent spikes before.
func (f *filter) lift(now time.Duration, panelSpikes bool) sample {
	if !within(restTime, f.newest.time, now) {
		return f.newest
	}
	if f.hasJump {
		wasStill := f.accepted >= 3 && f.lastStep() <= f.stillDistance
		if !wasStill && !panelSpikes && !muchLighter(f.jump, f.position()) {
			return f.jump
		}
	}
	return f.restingPlace()
}

// restingPlace smooths the last samples of a resistive panel, which get worse as the finger leaves.
func (f *filter) restingPlace() sample {
	switch {
	case !f.resistive:
	case f.accepted == 2 && muchLighter(f.recent[0], f.recent[1]):
		return f.recent[1]
	case f.accepted > 2 && !f.sliding():
		return median(f.recent[:min(f.accepted, len(f.recent))])
	}
	return f.position()
}

// sliding reports whether the finger was moving fast, or its last step continues the step before it.
// Noise changes direction, and a stray last sample is a much longer step.
func (f *filter) sliding() bool {
	last, before := f.recent[0].pixel.Sub(f.recent[1].pixel), f.recent[1].pixel.Sub(f.recent[2].pixel)
	sameDirection := last.X*before.X+last.Y*before.Y > 0
	stepBefore := distance(f.recent[1].pixel, f.recent[2].pixel)
	return stepBefore > f.stillDistance || sameDirection && f.lastStep() <= 2*stepBefore
}

// median returns a sample with the middle value of each coordinate.
func median(samples []sample) sample {
	middle := func(coordinate func(sample) int) int {
		values := make([]int, len(samples))
		for i, s := range samples {
			values[i] = coordinate(s)
		}
		slices.Sort(values)
		return values[len(values)/2]
	}
	return sample{
		pixel: image.Pt(middle(func(s sample) int { return s.pixel.X }), middle(func(s sample) int { return s.pixel.Y })),
		raw:   image.Pt(middle(func(s sample) int { return s.raw.X }), middle(func(s sample) int { return s.raw.Y })),
	}
}

// within reports whether one time comes after another, by less than a limit.
func within(limit, earlier, later time.Duration) bool {
	return later >= earlier && later-earlier < limit
}

// distance needs no square root, and is wrong by at most an eighth.
func distance(a, b image.Point) int {
	x, y := abs(a.X-b.X), abs(a.Y-b.Y)
	return max(x, y) + min(x, y)/2
}

func abs(n int) int { return max(n, -n) }
