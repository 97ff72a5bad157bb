package panel

import (
	"image"
	"time"
)

// Holding a finger still opens the calibration. That works on every screen, even if the current
// calibration is completely wrong. A shorter press is a tap.
const (
	holdTime = 5 * time.Second
	// For the last part of that time, a ring loses its dots one by one.
	ringDots = 16
	dotTime  = 125 * time.Millisecond

	holdArea   Length = 120 // the side of the square in which the finger must stay
	ringRadius Length = 64  // is wider than a fingertip
	dotRadius  Length = 8
)

// hold says where a finger has stayed, and since when. A press with the zero hold cannot become one.
type hold struct {
	at    image.Point
	since time.Time
}

// follow starts the hold again if the finger has left its square.
func (h *hold) follow(at image.Point, side int, now time.Time) {
	if !h.since.IsZero() && !at.In(Around(h.at, side)) {
		*h = hold{at, now}
	}
}

func (h hold) end() time.Time { return h.since.Add(holdTime) }

// dotsLeft counts down to 0. It is more than ringDots before the ring shows.
func (h hold) dotsLeft(now time.Time) int { return int((h.end().Sub(now) + dotTime - 1) / dotTime) }

func (h hold) showsRing(now time.Time) bool { return !h.since.IsZero() && h.dotsLeft(now) <= ringDots }

// deadline returns when the hold next changes, or the zero time for the zero hold.
func (h hold) deadline(now time.Time) time.Time {
	if h.since.IsZero() {
		return time.Time{}
	}
	return h.end().Add(-time.Duration(min(h.dotsLeft(now)-1, ringDots)) * dotTime)
}

// view draws the ring around the finger, and says what will happen.
func (h hold) view(f *Frame, now time.Time) {
	if !h.showsRing(now) {
		return
	}
	radius, dot := f.Px(ringRadius), f.Px(dotRadius)
	outer := radius + 3*dot/2
	f.Outline(Around(h.at, 2*outer), outer, 3*dot, Card)
	// These are the dots of the first quarter, in thousandths of the radius.
	quarter := [ringDots / 4]image.Point{{0, -1000}, {383, -924}, {707, -707}, {924, -383}}
	for i := range h.dotsLeft(now) {
		d := quarter[i%len(quarter)]
		for range i / len(quarter) {
			d = image.Pt(-d.Y, d.X)
		}
		f.Box(Around(h.at.Add(d.Mul(radius).Div(1000)), 2*dot), dot, Accent)
	}
	// The words go above the ring, where the hand does not hide them, unless there is no room.
	away := image.Pt(0, outer+f.Px(tagHeight/2+Tight))
	if h.at.Y-away.Y < f.Px(tagHeight/2) {
		away.Y = -away.Y
	}
	f.Tag(f.Say("holding"), h.at.Sub(away), f.Inset(f.Bounds(), Tight))
}

// hold returns the current hold, which may be zero. Only the newest press can be one.
func (ps *presses) hold() hold {
	if len(ps.down) == 0 {
		return hold{}
	}
	return ps.down[len(ps.down)-1].hold
}

// advanceHold reports whether a hold has just become complete.
func (ps *presses) advanceHold(now time.Time) (complete bool) {
	if h := ps.hold(); h.since.IsZero() || now.Before(h.end()) {
		return false
	}
	ps.cancelHolds()
	ps.cancelTaps()
	return true
}

// cancelHolds stops the fingers that are down from becoming holds. A finger that stays down while
// another lands, or while keys are pressed, is a resting palm or a stuck touchscreen.
func (ps *presses) cancelHolds() {
	for i := range ps.down {
		ps.down[i].hold = hold{}
	}
}
