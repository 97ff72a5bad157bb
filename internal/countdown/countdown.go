// Package countdown counts the seconds of a screen that ends by itself.
package countdown

import "time"

// Countdown starts with the next call to Advance.
type Countdown struct {
	Left time.Duration
	end  time.Time
}

// Advance returns when the number of seconds next changes, and whether the countdown is over.
func (c *Countdown) Advance(now time.Time) (next time.Time, over bool) {
	if c.end.IsZero() {
		c.end = now.Add(c.Left)
	}
	c.Left = c.end.Sub(now)
	return c.end.Add(-time.Duration(c.Seconds()-1) * time.Second), c.Left <= 0
}

// Seconds returns the time that is left, rounded up.
func (c *Countdown) Seconds() int { return int((c.Left + time.Second - 1) / time.Second) }
