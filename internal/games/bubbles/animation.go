package bubbles

import (
	"image"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/shell"
)

// A pop has up to three parts, one after another: bursting, falling and sliding. Its points rise during all three.
const (
	popTime       = 80 * time.Millisecond
	fallTime      = 88 * time.Millisecond
	slideTime     = 64 * time.Millisecond
	animationTime = popTime + fallTime + slideTime
	frameTime     = 16 * time.Millisecond
)

// popAnimation shows a move that has already been made. The zero value shows nothing.
type popAnimation struct {
	start, end  time.Time
	before      bubbles.Board
	tapped      bubbles.Cell
	popped      bubbles.Group
	colour      bubbles.Colour
	fall, slide time.Duration // 0 where nothing moves that way
}

// pop makes a move, and returns the number of popped bubbles and their animation.
func pop(host *shell.Host, game *bubbles.Game, at bubbles.Cell) (int, popAnimation) {
	c := popAnimation{start: host.Now(), before: game.Board(), tapped: at}
	popped := game.Pop(at)
	if popped == 0 || !host.Settings().Animation {
		return popped, popAnimation{}
	}
	c.popped, c.colour = c.before.Group(at), c.before.At(at)
	for from, to := range c.before.Settle(&c.popped) {
		if to.Row != from.Row {
			c.fall = fallTime
		}
		if to.Column != from.Column {
			c.slide = slideTime
		}
	}
	c.end = c.start.Add(animationTime)
	return popped, c
}

func (c *popAnimation) running() bool { return !c.end.IsZero() }

// advance returns when the next frame is due, or the zero time once the animation is over.
func (c *popAnimation) advance(now time.Time) time.Time {
	if !now.Before(c.end) {
		c.stop()
		return time.Time{}
	}
	return shell.Sooner(c.start.Add(now.Sub(c.start).Truncate(frameTime)+frameTime), c.end)
}

func (c *popAnimation) stop() { c.end = time.Time{} }

// progress returns how far a part has come, in thousandths.
func progress(elapsed, length time.Duration) int {
	if elapsed >= length {
		return 1000
	}
	return int(max(elapsed, 0) * 1000 / max(length, 1))
}

func (c *popAnimation) view(g grid, now time.Time) {
	elapsed := now.Sub(c.start)
	fallen, slid := progress(elapsed-popTime, c.fall), progress(elapsed-popTime-c.fall, c.slide)
	fallen = fallen * (300 + fallen*7/10) / 1000       // accelerates
	slid = slid * slid / 1000 * (3000 - 2*slid) / 1000 // eases in and out
	sprites := byColour(g.Sprite, g.bubbleSize(100))
	for from, to := range c.before.Settle(&c.popped) {
		shift := image.Pt((to.Column-from.Column)*g.side*slid/1000, (to.Row-from.Row)*g.side*fallen/1000)
		g.Draw(sprites[c.before.At(from)], g.cell(from).Add(shift))
	}
	if elapsed < popTime {
		c.viewBursts(g, int(max(elapsed, 0)/frameTime))
	}
	c.viewPoints(g, elapsed)
}
