package shell

import (
	"image"
	"time"

	"glowpop/internal/ui"
)

// Holding a finger still opens the calibration. That works on every screen, even if the current
// calibration is completely wrong.
const (
	holdTime       = 5 * time.Second
	gridHoldTime   = 10 * time.Second // people rest a finger on a grid while they think
	holdNoticeTime = 3 * time.Second  // the notice shows for this long before the hold ends
	holdArea       = 120              // in units: the side of the square in which the finger must stay
)

// hold says where a finger has stayed, and since when. A press with the zero hold cannot become one.
type hold struct {
	at    image.Point
	since time.Time
}

// follow starts the hold again if the finger has left its square.
func (h *hold) follow(at image.Point, side int, now time.Time) {
	if !h.since.IsZero() && !at.In(ui.Around(h.at, side)) {
		*h = hold{at, now}
	}
}

// holdEnd returns when the current hold will be complete, or the zero time if there is none. Only
// the newest press can be a hold.
func (ps *presses) holdEnd() time.Time {
	if len(ps.down) == 0 {
		return time.Time{}
	}
	switch p := &ps.down[len(ps.down)-1]; {
	case p.hold.since.IsZero():
		return time.Time{}
	case p.zone.GridCell:
		return p.hold.since.Add(gridHoldTime)
	default:
		return p.hold.since.Add(holdTime)
	}
}

// holdNoticeShows reports whether the player should be told to keep holding.
func (ps *presses) holdNoticeShows(now time.Time) bool {
	end := ps.holdEnd()
	return !end.IsZero() && end.Sub(now) <= holdNoticeTime
}

// advanceHold reports whether a hold has just become complete. Once the notice shows, the finger
// can no longer tap.
func (ps *presses) advanceHold(now time.Time) (complete bool) {
	if !ps.holdNoticeShows(now) {
		return false
	}
	ps.down[len(ps.down)-1].canTap = false
	ps.updateFrame()
	complete = isDue(ps.holdEnd(), now)
	if complete {
		ps.cancelHolds()
	}
	return complete
}

// cancelHolds stops the fingers that are down from becoming holds. A finger that stays down while
// another lands, or while keys are pressed, is a resting palm or a stuck touchscreen.
func (ps *presses) cancelHolds() {
	for i := range ps.down {
		ps.down[i].hold = hold{}
	}
}
