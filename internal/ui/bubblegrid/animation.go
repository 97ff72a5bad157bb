package bubblegrid

import (
	"image"
	"time"

	"glowpop/engine/bubbles"
)

// A pop has up to three parts, one after another: bursting, falling and sliding. Its points rise during all three.
const (
	popTime   = 80 * time.Millisecond
	fallTime  = 88 * time.Millisecond
	slideTime = 64 * time.Millisecond
	frameTime = 16 * time.Millisecond
)

// AnimationTime is the length of a whole animation.
const AnimationTime = popTime + fallTime + slideTime

// Animation shows a move that has already been made. The zero value shows nothing.
type Animation struct {
	start, end  time.Time
	before      bubbles.Board
	tapped      bubbles.Cell
	popped      bubbles.Group
	colour      bubbles.Colour
	fall, slide time.Duration // 0 where nothing moves that way
}

// Animate returns the animation of a tap that pops a group of a board.
func Animate(before bubbles.Board, at bubbles.Cell, now time.Time) Animation {
	c := Animation{start: now, before: before, tapped: at, popped: before.Group(at), colour: before.At(at)}
	for from, to := range c.before.Settle(&c.popped) {
		if to.Row != from.Row {
			c.fall = fallTime
		}
		if to.Column != from.Column {
			c.slide = slideTime
		}
	}
	c.end = c.start.Add(AnimationTime)
	return c
}

// Running reports whether it has started and has not ended.
func (c *Animation) Running() bool { return !c.end.IsZero() }

// Advance returns when the next frame is due, or the zero time once the animation is over.
func (c *Animation) Advance(now time.Time) time.Time {
	if !now.Before(c.end) {
		c.Stop()
		return time.Time{}
	}
	return c.start.Add(min(now.Sub(c.start).Truncate(frameTime)+frameTime, AnimationTime))
}

// Stop ends it at once.
func (c *Animation) Stop() { c.end = time.Time{} }

// progress returns how far a part has come, in thousandths.
func progress(elapsed, length time.Duration) int {
	if elapsed >= length {
		return 1000
	}
	return int(max(elapsed, 0) * 1000 / max(length, 1))
}

// View draws the frame of a time.
func (c *Animation) View(g Grid, now time.Time) {
	elapsed := now.Sub(c.start)
	fallen, slid := progress(elapsed-popTime, c.fall), progress(elapsed-popTime-c.fall, c.slide)
	fallen = fallen * (300 + fallen*7/10) / 1000       // accelerates
	slid = slid * slid / 1000 * (3000 - 2*slid) / 1000 // eases in and out
	sprites := g.byColour(100)
	for from, to := range c.before.Settle(&c.popped) {
		shift := image.Pt((to.Column-from.Column)*g.side*slid/1000, (to.Row-from.Row)*g.side*fallen/1000)
		g.Draw(sprites[c.before.At(from)], g.Cell(from).Add(shift))
	}
	if elapsed < popTime {
		c.viewBursts(g, int(max(elapsed, 0)/frameTime))
	}
	c.viewPoints(g, elapsed)
}
