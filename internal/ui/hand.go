package ui

import (
	"image"
	"time"

	"glowpop/panel"
)

// In each tap, the hand first moves to its target, and then presses it.
const (
	handWaitTime = 300 * time.Millisecond // before the first tap; the screen's sprites are made meanwhile
	handMoveTime = 400 * time.Millisecond
	handTapTime  = 1200 * time.Millisecond
	handTaps     = 2
	handFrame    = 40 * time.Millisecond
)

const (
	handSize panel.Length = 72
	// The middle of the hand is this far behind its fingertip, and this far to the right of it.
	fingerLength, fingerOffset panel.Length = 33, 8
)

// Hand shows a player where to tap, without words. It taps a few times and then rests on its target,
// so that an idle game does not keep drawing. The zero value is a hand at rest.
type Hand struct{ start, now time.Time }

// NewMovingHand returns a hand that starts its taps in a moment.
func NewMovingHand(now time.Time) Hand {
	start := now.Add(handWaitTime)
	return Hand{start, start}
}

// Advance returns when the hand next changes, or the zero time once it rests.
func (h *Hand) Advance(now time.Time) time.Time {
	if h.start.IsZero() || now.Sub(h.start) >= handTaps*handTapTime {
		*h = Hand{}
		return time.Time{}
	}
	if now.Before(h.start) {
		return h.start
	}
	h.now = now
	step := handFrame
	if h.Pressing() {
		step = handTapTime
	}
	return h.start.Add(now.Sub(h.start).Truncate(step) + step)
}

// Pressing reports whether the hand is pressing its target. The screen then shows what a tap would do.
func (h *Hand) Pressing() bool { return h.now.Sub(h.start)%handTapTime >= handMoveTime }

// View draws the hand, and a ring around its target. The fingertip leaves the middle of the target visible.
func (h *Hand) View(f *panel.Frame, target image.Point, radius int, within image.Rectangle) {
	f.Outline(panel.Around(target, 2*radius), radius, max(2, f.Px(4)), panel.Accent)
	away := image.Pt(0, radius*2/5)
	if !h.start.IsZero() && !h.Pressing() {
		left := int((handMoveTime - h.now.Sub(h.start)%handTapTime) * 100 / handMoveTime) // in percent
		away = away.Add(image.Pt(f.Px(36), f.Px(44)).Mul(left * left).Div(100 * 100))
	}
	if hasRoomBelow(f, target, radius, within) {
		PointAt(f, target.Add(away))
		return
	}
	// There is no room below the target, so the hand comes from above.
	drawHand(f, "icon-hand-down", target.Add(image.Pt(away.X, -away.Y-f.Px(fingerLength))))
}

func hasRoomBelow(f *panel.Frame, target image.Point, radius int, within image.Rectangle) bool {
	return target.Y+radius*2/5+f.Px(handSize) <= within.Max.Y
}

// PlaceOfHand returns what [Hand.View] covers once the hand is at rest.
func PlaceOfHand(f *panel.Frame, target image.Point, radius int, within image.Rectangle) image.Rectangle {
	away := image.Pt(f.Px(fingerOffset), radius*2/5+f.Px(fingerLength))
	if !hasRoomBelow(f, target, radius, within) {
		away.Y = -away.Y
	}
	return panel.Around(target, 2*radius).Union(panel.Around(target.Add(away), f.Px(handSize)))
}

// PointAt draws a hand with its fingertip on a point.
func PointAt(f *panel.Frame, tip image.Point) {
	drawHand(f, "icon-hand", tip.Add(image.Pt(0, f.Px(fingerLength))))
}

// drawHand takes the point that is level with the middle of the hand, and in line with its finger.
// A dark edge makes the hand show on any colour.
func drawHand(f *panel.Frame, icon panel.SpriteName, at image.Point) {
	r, edge := panel.Around(at.Add(image.Pt(f.Px(fingerOffset), 0)), f.Px(handSize)), max(1, f.Px(2))
	for _, d := range [...]image.Point{{-edge, 0}, {edge, 0}, {0, -edge}, {0, edge}} {
		f.Icon(icon, r.Add(d), panel.Card)
	}
	f.Icon(icon, r, panel.Bright)
}
