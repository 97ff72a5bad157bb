package shell

import (
	"image"
	"time"
)

const (
	doubleTapTime  = 300 * time.Millisecond
	doubleTapReach = 56 // in units
)

// doubleTapGuard blocks presses near the last tap, for a moment after that tap has changed the
// screen. Such a press is the second half of a double tap, and was meant for the old screen.
type doubleTapGuard struct {
	at     image.Point // of the last tap
	tapped time.Time
	until  time.Time
}

// noteTap also ends the guard. A tap somewhere else shows that the player has seen the new screen.
func (g *doubleTapGuard) noteTap(at image.Point, now time.Time) {
	*g = doubleTapGuard{at: at, tapped: now}
}

// noteChange starts the guard if the last tap was recent. The change may come a little after the
// tap, because a screen can wait for a save or an animation first.
func (g *doubleTapGuard) noteChange(now time.Time) {
	if now.Sub(g.tapped) < doubleTapTime {
		g.until = now.Add(doubleTapTime)
	}
}

func (g *doubleTapGuard) blocks(at image.Point, reach int, now time.Time) bool {
	d := at.Sub(g.at)
	return now.Before(g.until) && d.X*d.X+d.Y*d.Y <= reach*reach
}
