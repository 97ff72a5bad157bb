// Package noise is the one filter for the noise of touch panels.
package noise

import (
	"image"
	"slices"
	"time"
)

// Sample is one position that a panel reported.
type Sample struct {
	Pixel, Raw image.Point
	Pressure   int32
	Time       time.Duration
}

const (
	// restTime is longer than any panel's polling period. A sample that stays the newest one for
	// this long shows where the finger really is.
	restTime = 45 * time.Millisecond
	// JumpWait is how long a jump waits for the next sample. A finger that is still may send none.
	JumpWait = 100 * time.Millisecond
)

// Distances are in pixels, on a screen whose short side is 480.
const (
	StillDistance = 20 // between the samples of a finger that does not move
	jumpDistance  = 40 // a longer step may be a spike
)

// Scale converts such a distance to the pixels of another screen.
func Scale(distance int, screen image.Point) int { return max(distance*min(screen.X, screen.Y)/480, 1) }

// Filter removes the noise from one contact. It alone decides where the finger landed, where it
// is now, and where its tap counts. It judges by pixels, because the range that a device claims may be false.
type Filter struct {
	// stillDistance is the most that a still finger moves. A step above jumpDistance may be a spike.
	stillDistance, jumpDistance int
	// resistive is true for a single-touch panel. Other panels smooth their own samples.
	resistive bool

	first, second Sample // as reported
	newest        Sample // as reported
	reported      int
	landing       Sample

	recent   [5]Sample // the accepted samples, newest first
	accepted int

	jump     Sample // waits until the next sample shows whether the finger went there
	hasJump  bool
	sawSpike bool
}

// NewFilter starts to follow a contact on a screen of some size.
func NewFilter(first Sample, screen image.Point, resistive bool) Filter {
	f := Filter{stillDistance: Scale(StillDistance, screen), jumpDistance: Scale(jumpDistance, screen), resistive: resistive}
	f.Add(first)
	return f
}

// First returns the first sample, as it was reported.
func (f *Filter) First() Sample { return f.first }

// Newest returns the last sample, as it was reported.
func (f *Filter) Newest() Sample { return f.newest }

// Landing returns the first sample, unless later ones show that it was a stray.
func (f *Filter) Landing() Sample { return f.landing }

// HasJump reports whether a long step is waiting for the next sample. Call AcceptJump if none comes within [JumpWait].
func (f *Filter) HasJump() bool { return f.hasJump }

// AcceptJump moves the finger to the step that is waiting.
func (f *Filter) AcceptJump() { f.accept(f.jump) }

// SawSpike reports whether a jump has come straight back.
func (f *Filter) SawSpike() bool { return f.sawSpike }

// Repeat takes some reports that had the same position as the one before. They confirm it.
func (f *Filter) Repeat(reports int) {
	for range min(reports, len(f.recent)) {
		f.Add(f.newest)
	}
}

// Position returns where the finger is.
func (f *Filter) Position() Sample { return f.recent[0] }

// lastStep returns the distance between the two newest accepted samples.
func (f *Filter) lastStep() int {
	if f.accepted < 2 {
		return 0
	}
	return Distance(f.recent[0].Pixel, f.recent[1].Pixel)
}

// Add takes the next sample.
func (f *Filter) Add(s Sample) {
	f.reported++
	f.newest = s
	switch f.reported {
	case 1:
		f.first, f.landing = s, s
	case 2:
		f.second = s
	}
	if f.firstWasStray(s) {
		f.landing = f.second
		f.accepted = 0
		f.accept(f.second)
		if f.reported == 2 {
			return
		}
	}
	if f.hasJump {
		f.judgeJump(s)
	}
	if f.accepted > 0 && Distance(s.Pixel, f.Position().Pixel) > f.jumpDistance {
		f.jump, f.hasJump = s, true
		return
	}
	f.accept(s)
}

func (f *Filter) accept(s Sample) {
	copy(f.recent[1:], f.recent[:])
	f.recent[0] = s
	f.accepted++
	f.hasJump = false
}

// firstWasStray reports whether the second or third sample shows that the first one was wrong. A
// resistive panel may measure before its two layers touch properly.
func (f *Filter) firstWasStray(s Sample) bool {
	if !f.resistive || f.reported < 2 || f.reported > 3 || !Within(restTime, f.first.Time, f.second.Time) {
		return false
	}
	firstStep, secondStep := Distance(f.first.Pixel, f.second.Pixel), Distance(f.second.Pixel, s.Pixel)
	if firstStep <= f.stillDistance/2 {
		return false
	}
	if f.reported == 2 {
		return muchLighter(f.first, f.second)
	}
	return secondStep <= f.stillDistance && 2*secondStep < firstStep
}

func muchLighter(a, b Sample) bool { return a.Pressure < b.Pressure/2 }

// judgeJump accepts the jump if the next sample follows it, and drops it if that sample comes back.
func (f *Filter) judgeJump(next Sample) {
	back := Distance(next.Pixel, f.Position().Pixel)
	if back >= Distance(next.Pixel, f.jump.Pixel) {
		f.accept(f.jump)
		return
	}
	f.hasJump = false
	f.sawSpike = f.sawSpike || back <= f.stillDistance
}

// Lift returns where the tap counts, for a finger that lifted at the given time. panelSpikes says
// whether this panel has sent spikes before.
func (f *Filter) Lift(now time.Duration, panelSpikes bool) Sample {
	if !Within(restTime, f.newest.Time, now) {
		return f.newest
	}
	if f.hasJump {
		wasStill := f.accepted >= 2 && f.lastStep() <= f.stillDistance
		if !wasStill && !panelSpikes && !muchLighter(f.jump, f.Position()) {
			return f.jump
		}
	}
	return f.restingPlace()
}

// restingPlace smooths the last samples of a resistive panel, which get worse as the finger leaves.
func (f *Filter) restingPlace() Sample {
	switch {
	case !f.resistive:
	case f.accepted == 2 && muchLighter(f.recent[0], f.recent[1]):
		return f.recent[1]
	case f.accepted > 2 && !f.sliding():
		return median(f.recent[:min(f.accepted, len(f.recent))])
	}
	return f.Position()
}

// sliding reports whether the finger was moving fast, or its last step continues the step before it.
// Noise changes direction, and a stray last sample is a much longer step.
func (f *Filter) sliding() bool {
	last, before := f.recent[0].Pixel.Sub(f.recent[1].Pixel), f.recent[1].Pixel.Sub(f.recent[2].Pixel)
	sameDirection := last.X*before.X+last.Y*before.Y > 0
	stepBefore := Distance(f.recent[1].Pixel, f.recent[2].Pixel)
	return stepBefore > f.stillDistance || sameDirection && f.lastStep() <= 2*stepBefore
}

// median returns a sample with the middle value of each coordinate.
func median(samples []Sample) Sample {
	middle := func(coordinate func(Sample) int) int {
		values := make([]int, len(samples))
		for i, s := range samples {
			values[i] = coordinate(s)
		}
		slices.Sort(values)
		return values[len(values)/2]
	}
	return Sample{
		Pixel: image.Pt(middle(func(s Sample) int { return s.Pixel.X }), middle(func(s Sample) int { return s.Pixel.Y })),
		Raw:   image.Pt(middle(func(s Sample) int { return s.Raw.X }), middle(func(s Sample) int { return s.Raw.Y })),
	}
}

// Within reports whether one time comes after another, by less than a limit.
func Within(limit, earlier, later time.Duration) bool {
	return later >= earlier && later-earlier < limit
}

// Distance needs no square root, and is wrong by at most an eighth.
func Distance(a, b image.Point) int {
	x, y := abs(a.X-b.X), abs(a.Y-b.Y)
	return max(x, y) + min(x, y)/2
}

func abs(n int) int { return max(n, -n) }
