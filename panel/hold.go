package panel

import (
	"image"
	"time"
)

// Holding a finger still opens the calibration. That works on every screen, even if the current
// calibration is completely wrong. Before the hold ends, a notice says to keep holding.
const (
	holdNoticeTime = 2 * time.Second
	holdTime       = 5 * time.Second
	// People rest a finger on a grid or a slider while they think, so there both come later.
	gridHoldNoticeTime = 3500 * time.Millisecond
	gridHoldTime       = 10 * time.Second

	holdArea Length = 120 // the side of the square in which the finger must stay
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

// holdTimes returns when the current hold's notice shows, and when the hold is complete. Both are
// zero if there is no hold. Only the newest press can be one.
func (ps *presses) holdTimes() (notice, end time.Time) {
	if len(ps.down) == 0 {
		return time.Time{}, time.Time{}
	}
	switch p := &ps.down[len(ps.down)-1]; {
	case p.hold.since.IsZero():
		return time.Time{}, time.Time{}
	case p.zone.GridCell || p.zone.Draggable:
		return p.hold.since.Add(gridHoldNoticeTime), p.hold.since.Add(gridHoldTime)
	default:
		return p.hold.since.Add(holdNoticeTime), p.hold.since.Add(holdTime)
	}
}

// holdNoticeShows reports whether the user should be told to keep holding.
func (ps *presses) holdNoticeShows(now time.Time) bool {
	notice, _ := ps.holdTimes()
	return isDue(notice, now)
}

// holdDeadline returns when the hold next changes, or the zero time if there is none.
func (ps *presses) holdDeadline(now time.Time) time.Time {
	notice, end := ps.holdTimes()
	if isDue(notice, now) {
		return end
	}
	return notice
}

// advanceHold reports whether a hold has just become complete. Once the notice shows, the finger
// can no longer tap.
func (ps *presses) advanceHold(now time.Time) (complete bool) {
	if !ps.holdNoticeShows(now) {
		return false
	}
	ps.down[len(ps.down)-1].canTap = false
	ps.updateFrame()
	complete = isDue(ps.holdDeadline(now), now)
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
