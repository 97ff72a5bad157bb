package menus

import "time"

// countdown counts down from a length of time. It starts with the next call to advance.
type countdown struct {
	left time.Duration
	end  time.Time
}

// advance returns when the number of seconds next changes, and whether the countdown is over.
func (c *countdown) advance(now time.Time) (next time.Time, over bool) {
	if c.end.IsZero() {
		c.end = now.Add(c.left)
	}
	c.left = c.end.Sub(now)
	return c.end.Add(-time.Duration(c.seconds()-1) * time.Second), c.left <= 0
}

// seconds returns the time that is left, rounded up.
func (c *countdown) seconds() int { return int((c.left + time.Second - 1) / time.Second) }
