package ui

import (
	"image"
	"time"

	"glowpop/panel"
)

const (
	celebrationTime  = 1300 * time.Millisecond
	celebrationFrame = 25 * time.Millisecond
	confetti         = 22
)

// Celebration is a short fountain of stars and sparks, drawn over a screen. They are few and
// small, so no large area flashes. The zero value shows nothing.
type Celebration struct{ start, now time.Time }

// Celebrate returns a celebration that starts now.
func Celebrate(now time.Time) Celebration { return Celebration{now, now} }

// Running reports whether it has started and has not ended.
func (c *Celebration) Running() bool { return !c.start.IsZero() }

// Interrupt ends it. A screen that embeds a Celebration gets this method and Advance from it.
func (c *Celebration) Interrupt() { *c = Celebration{} }

// Advance returns when the next frame is due, or the zero time once it is over.
func (c *Celebration) Advance(now time.Time) time.Time {
	if !c.Running() || now.Sub(c.start) >= celebrationTime {
		c.Interrupt()
		return time.Time{}
	}
	c.now = now
	return c.start.Add(now.Sub(c.start).Truncate(celebrationFrame) + celebrationFrame)
}

// View draws the fountain, which rises from the bottom of r and falls back. The screen is busy
// while it runs.
func (c *Celebration) View(f *panel.Frame, r image.Rectangle) {
	if !c.Running() {
		return
	}
	f.Busy = true
	const stagger = 15 * time.Millisecond
	const flight = celebrationTime - confetti*stagger
	for i := range confetti {
		flown := int((c.now.Sub(c.start) - time.Duration(i)*stagger) * 1000 / flight) // in thousandths
		if flown <= 0 || flown >= 1000 {
			continue
		}
		// Multiples of two primes spread the directions evenly, without random numbers.
		across, height := i*37%91-45, 50+i*23%43 // in percent of r
		at := image.Pt(panel.Middle(r).X+r.Dx()*across/100*flown/1000, r.Max.Y-r.Dy()*height/100*(flown*(1000-flown)/250)/1000)
		if i%3 == 0 {
			f.Picture("spark", panel.Around(at, f.Px(36)))
		} else {
			f.Picture("star-on", panel.Around(at, f.Px(30)))
		}
	}
}
