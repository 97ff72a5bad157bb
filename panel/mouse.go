package panel

import (
	"image"

	"glowpop/internal/input"
	"glowpop/touch"
)

// mouseFinger is the ID of the finger that the mouse button acts as. No touchscreen uses this ID.
const mouseFinger = -1

const pointerSize Length = 36

// mouse is the pointer that all mice share. It shows from the first move until a touch or a key.
// Its positions are in the picture, so up is up however the screen is rotated.
type mouse struct {
	shown     bool
	isDrawn   bool // a browser draws its own pointer
	placed    bool // it has moved at least once
	at        image.Point
	down      bool
	pressedAt image.Point
}

// update moves the pointer within bounds, and returns the event as a finger.
func (m *mouse) update(e input.Mouse, bounds image.Rectangle) input.Finger {
	if e.Gone {
		m.down = false
		return input.Finger{ID: mouseFinger, Phase: touch.Cancel}
	}
	if !m.placed {
		m.at, m.placed = Middle(bounds), true
	}
	if e.To != nil {
		m.at = *e.To
	}
	m.at, m.isDrawn = m.at.Add(e.Move), e.To == nil
	m.at = image.Pt(min(max(m.at.X, bounds.Min.X), bounds.Max.X-1), min(max(m.at.Y, bounds.Min.Y), bounds.Max.Y-1))
	phase := touch.Move
	switch {
	case e.Down && !m.down:
		phase, m.pressedAt = touch.Down, m.at
	case !e.Down && m.down:
		phase = touch.Up
	}
	m.down = e.Down
	return input.Finger{ID: mouseFinger, Phase: phase, At: m.at, From: m.pressedAt}
}

func (m *mouse) view(f *Frame) {
	if m.shown && m.isDrawn {
		side := max(f.Px(pointerSize), 22)
		f.Picture("pointer", image.Rect(0, 0, side, side).Add(m.at))
	}
}
