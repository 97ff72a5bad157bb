package touch

import (
	"image"
	"slices"

	"glowpop/touch/ev"
)

// singleTouch is ABS_X and ABS_Y, with a button or else pressure to say when they count.
type singleTouch struct {
	byButton    bool
	touch, left bool
	at          image.Point
	pressure    int32
	stale       bool // the finger now down has been forgotten
	finger      *finger
}

func (s *singleTouch) event(e Event) {
	switch {
	case e.Type == ev.Key && e.Code == ev.BtnTouch:
		s.touch = e.Value != 0
	case e.Type == ev.Key && e.Code == ev.BtnLeft:
		s.left = e.Value != 0
	case e.Type == ev.Abs && e.Code == ev.AbsX:
		s.at.X = bound(e.Value)
	case e.Type == ev.Abs && e.Code == ev.AbsY:
		s.at.Y = bound(e.Value)
	case e.Type == ev.Abs && e.Code == ev.AbsPressure:
		s.pressure = e.Value
	}
}

// down lets the button decide, since some drivers claim pressure and never send it.
func (s *singleTouch) down() bool {
	if s.byButton {
		return s.touch || s.left
	}
	return s.pressure > 0
}

func (s *singleTouch) report(t *tracker) {
	switch {
	case !s.down():
		t.lift(s.finger)
		s.finger, s.stale = nil, false
	case s.finger != nil:
		t.move(s.finger, s.at, s.pressure)
	case s.stale || !s.byButton && t.unsure():
		s.stale = true
	default:
		s.finger = t.land(s.at, s.pressure)
	}
}

func (s *singleTouch) forget(known bool) {
	if !known {
		s.touch, s.left, s.pressure = false, false, 0
	}
	s.finger, s.stale = nil, s.down()
}

// typeB keeps each contact in a slot, and sends only what changes.
type typeB struct {
	slot  int32
	slots [maxFingers]slot
	// Some drivers never end an ID, and say it all with BTN_TOUCH. So the button is heeded
	// until the driver has shown that it does end them.
	endsIDs, released bool
}

type slot struct {
	at      image.Point
	id      int32
	active  bool
	renewed bool // the ID changed in this frame
	moved   bool
	waiting bool // lifted by the button, and to land again with it
	finger  *finger
}

func (b *typeB) event(e Event) {
	if e.Type == ev.Key && e.Code == ev.BtnTouch {
		b.released = e.Value == 0
	}
	if e.Type != ev.Abs {
		return
	}
	if e.Code == ev.AbsMTSlot {
		b.slot = e.Value
	}
	if b.slot < 0 || b.slot >= maxFingers {
		return
	}
	switch s := &b.slots[b.slot]; e.Code {
	case ev.AbsMTX:
		s.at.X, s.moved = bound(e.Value), true
	case ev.AbsMTY:
		s.at.Y, s.moved = bound(e.Value), true
	case ev.AbsMTTrackingID:
		s.renewed = s.renewed || !s.active || e.Value != s.id
		s.id, s.active = e.Value, e.Value >= 0
	}
}

func (b *typeB) report(t *tracker) {
	b.endsIDs = b.endsIDs || slices.ContainsFunc(b.slots[:], func(s slot) bool { return !s.active && s.finger != nil })
	for i := range b.slots {
		s := &b.slots[i]
		switch {
		case s.renewed || s.waiting && !b.released:
			t.lift(s.finger)
			if s.finger, s.waiting = nil, false; s.active {
				s.finger, b.released = t.land(s.at, 0), false
			}
		case s.finger == nil:
		case b.released && !b.endsIDs:
			t.lift(s.finger)
			s.finger, s.waiting = nil, true
		case s.moved:
			t.move(s.finger, s.at, 0)
		}
		s.renewed, s.moved = false, false
	}
}

func (b *typeB) forget(known bool) {
	b.released = b.released && known
	for i, s := range b.slots {
		b.slots[i] = slot{at: s.at, id: s.id, active: s.active && known, waiting: s.active && b.released}
	}
}

// typeA lists every contact in every frame, in any order and with no names.
type typeA struct {
	next       image.Point
	hasX, hasY bool
	lifted     bool // the contact being read says that it is not touching
	// A size or a pressure of 0 is a lift only from a driver that has been seen to report others.
	hasSize, hasPressure bool
	released             bool // BTN_TOUCH went up in this frame

	frame   []image.Point
	fingers []*finger
	kept    []*finger
}

func (a *typeA) event(e Event) {
	switch {
	case e.Type == ev.Syn && e.Code == ev.SynMTReport:
		a.endContact()
	case e.Type == ev.Key && e.Code == ev.BtnTouch:
		a.released = e.Value == 0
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
	}
}

func (a *typeA) endContact() {
	if a.hasX && a.hasY && !a.lifted && len(a.frame) < maxFingers {
		a.frame = append(a.frame, a.next)
	}
	a.hasX, a.hasY, a.lifted = false, false, false
}

func (a *typeA) report(t *tracker) {
	a.endContact() // drivers of one finger may leave out SYN_MT_REPORT
	if a.released {
		a.frame = a.frame[:0]
	}
	a.kept = a.kept[:0]
	for {
		f, p, ok := a.closest(t)
		if !ok {
			break
		}
		t.move(a.fingers[f], a.frame[p], 0)
		a.kept = append(a.kept, a.fingers[f])
		a.fingers, a.frame = slices.Delete(a.fingers, f, f+1), slices.Delete(a.frame, p, p+1)
	}
	for _, f := range a.fingers {
		t.lift(f)
	}
	for _, at := range a.frame {
		if t.unsure() {
			a.kept = append(a.kept, ignored(at))
		} else {
			a.kept = append(a.kept, t.land(at, 0))
		}
	}
	a.fingers, a.kept, a.frame, a.released = a.kept, a.fingers, a.frame[:0], false
}

// closest returns the nearest pair of a finger and a position that it can have reached.
func (a *typeA) closest(t *tracker) (finger, position int, ok bool) {
	least := int64(leap)
	for i, f := range a.fingers {
		for j, at := range a.frame {
			if d := t.distance(f.newest().at, at); d < least {
				least, finger, position, ok = d, i, j, true
			}
		}
	}
	return finger, position, ok
}

func (a *typeA) forget(bool) { *a = typeA{hasSize: a.hasSize, hasPressure: a.hasPressure} }
