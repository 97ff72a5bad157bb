package touch

import (
	"image"
	"slices"

	"glowpop/touch/ev"
)

// typeA lists every contact in every frame, in any order and with no names.
type typeA struct {
	next       image.Point
	hasX, hasY bool
	lifted     bool // the contact being read says that it is not touching
	palm       bool // or that it is a palm
	// A size or a pressure of 0 is a lift only from a driver that has been seen to report others.
	hasSize, hasPressure bool
	pressed, released    bool // BTN_TOUCH went down in this frame, and ended it up

	frame   []listed
	fingers []*finger
	kept    []*finger
}

// listed is one contact of a frame.
type listed struct {
	at   image.Point
	palm bool
}

func (a *typeA) event(e Event) {
	switch {
	case e.Type == ev.Syn && e.Code == ev.SynMTReport:
		a.endContact()
	case e.Type == ev.Key && e.Code == ev.BtnTouch:
		a.pressed, a.released = a.pressed || e.Value == 1, e.Value == 0
	case e.Type != ev.Abs:
	case e.Code == ev.AbsMTX:
		a.next.X, a.hasX = bound(e.Value), true
	case e.Code == ev.AbsMTY:
		a.next.Y, a.hasY = bound(e.Value), true
	case e.Code == ev.AbsMTTouchMajor:
		a.hasSize = a.hasSize || e.Value > 0
		a.lifted = a.lifted || a.hasSize && e.Value == 0
	case e.Code == ev.AbsMTPressure:
		a.hasPressure = a.hasPressure || e.Value > 0
		a.lifted = a.lifted || a.hasPressure && e.Value == 0 && !a.hasSize
	case e.Code == ev.AbsMTTrackingID:
		a.lifted = a.lifted || e.Value < 0
	case e.Code == ev.AbsMTDistance:
		a.lifted = a.lifted || e.Value > 0
	case e.Code == ev.AbsMTToolType:
		a.palm = e.Value == ev.ToolPalm
	}
}

func (a *typeA) endContact() {
	if a.hasX && a.hasY && !a.lifted && len(a.frame) < maxFingers {
		a.frame = append(a.frame, listed{a.next, a.palm})
	}
	a.hasX, a.hasY, a.lifted, a.palm = false, false, false, false
}

func (a *typeA) report(t *tracker) {
	a.endContact() // drivers of one finger may leave out SYN_MT_REPORT
	if a.pressed || !a.released {
		a.match(t)
	}
	if a.released {
		a.frame = a.frame[:0]
		a.match(t)
	}
	a.pressed, a.released = false, false
}

// match moves each finger to the nearest contact of the frame. The fingers left over have lifted,
// and the contacts left over have landed.
func (a *typeA) match(t *tracker) {
	a.kept = a.kept[:0]
	for {
		f, p, ok := a.closest(t)
		if !ok {
			break
		}
		if a.frame[p].palm {
			t.cancel(a.fingers[f])
		}
		t.move(a.fingers[f], a.frame[p].at, 0)
		a.kept = append(a.kept, a.fingers[f])
		a.fingers, a.frame = slices.Delete(a.fingers, f, f+1), slices.Delete(a.frame, p, p+1)
	}
	for _, f := range a.fingers {
		t.lift(f)
	}
	for _, c := range a.frame {
		if c.palm || t.unsure() {
			a.kept = append(a.kept, ignored(c.at))
		} else {
			a.kept = append(a.kept, t.land(c.at, 0))
		}
	}
	a.fingers, a.kept, a.frame = a.kept, a.fingers, a.frame[:0]
}

// closest returns the nearest pair of a finger and a position that it can have reached.
func (a *typeA) closest(t *tracker) (finger, position int, ok bool) {
	least := leap
	for i, f := range a.fingers {
		for j, c := range a.frame {
			if d := t.distance(f.newest(), c.at); d < least {
				least, finger, position, ok = d, i, j, true
			}
		}
	}
	return finger, position, ok
}

func (a *typeA) forget(bool) { *a = typeA{hasSize: a.hasSize, hasPressure: a.hasPressure} }
