package panel

import (
	"image"
	"slices"
	"time"

	"glowpop/internal/input"
)

// These say how long a press on the spot of the last tap is the second half of a double tap.
const (
	doubleTapTime = 300 * time.Millisecond
	tapChangeTime = 500 * time.Millisecond // if the tap has changed the screen
	steadyTime    = 800 * time.Millisecond // replaces both with Steady hand
)

// These say how long a costly zone waits after a change of screen.
const (
	stillTime    = time.Second            // the hand must make no press for this long
	reactionTime = 400 * time.Millisecond // the user must first see a change that came by itself
)

// These say how far a spot reaches.
const (
	spotRadius Length = 18
	// After a change of screen, the old zone is no longer there to tell a second tap from a new one.
	oldSpotRadius Length = 56
)

// spot is where a finger, the mouse or a key presses.
type spot struct {
	at   image.Point
	key  input.Key // 0 unless it is a key
	zone Zone      // the zone that it would tap, if any
}

// wait is a time in which some presses are ignored. The zero wait is over.
type wait struct {
	spot
	onOldScreen bool // the screen has changed since the tap on that spot
	start       time.Time
	length      time.Duration
}

func (w *wait) end() time.Time               { return w.start.Add(w.length) }
func (w *wait) isRunning(now time.Time) bool { return now.Before(w.end()) }

// strayFilter decides which presses the user did not mean. It is the only code that does so, and it has two rules:
// a double tap is one tap, and after a change of screen, a costly zone waits for a still hand.
type strayFilter struct {
	frame  *Frame
	steady bool // the setting Steady hand is on
	// acting is the press that the screen is acting on, or nil. A change of screen is then its result.
	acting *spot

	lastTap   wait // for the first rule
	keyIsDown bool // the last tap was a key that has not lifted yet

	// The rest is for the second rule.
	oldSpots   []wait // of the taps that have changed the screen
	reaction   wait   // after a change that came by itself
	everywhere wait   // starts with reaction, and each press makes it longer
	lastPress  time.Time
}

// noteTap is called before a press acts.
func (f *strayFilter) noteTap(at spot, now time.Time) {
	f.lastTap, f.keyIsDown = wait{spot: at, start: now, length: f.orSteady(doubleTapTime)}, at.key != 0
}

func (f *strayFilter) orSteady(usual time.Duration) time.Duration {
	if f.steady {
		return steadyTime
	}
	return usual
}

// noteZoneActed ends the wait for a still hand, because the user is aiming at the new screen. Otherwise a
// player could try every answer quickly, and only the right ones would count.
func (f *strayFilter) noteZoneActed() { f.everywhere = f.reaction }

// notePress is called when any press begins and when it ends, because the hand is then not still.
func (f *strayFilter) notePress(at spot, now time.Time) {
	f.lastPress = now
	if f.steady && f.isDoubleTap(at, now) {
		f.lastTap.start = now
	}
	if f.everywhere.isRunning(now) {
		f.everywhere = wait{start: now, length: stillTime}
	}
	f.forgetOldSpots(now)
	for i := range f.oldSpots {
		if f.isOnOldSpot(&f.oldSpots[i], at) {
			f.oldSpots[i].start = now
		}
	}
}

// noteChange is called when the user gets another screen, or when the turn passes.
func (f *strayFilter) noteChange(now time.Time) {
	if f.acting != nil {
		f.lastTap.spot, f.reaction, f.everywhere = *f.acting, wait{}, wait{}
	} else {
		f.reaction = wait{start: now, length: reactionTime}
		f.everywhere = wait{start: now, length: max(reactionTime, f.lastPress.Add(stillTime).Sub(now))}
	}
	if f.acting != nil || f.lastTap.isRunning(now) { // a short animation may come between a tap and its new screen
		f.lastTap = wait{spot: f.lastTap.spot, onOldScreen: true, start: now, length: f.orSteady(tapChangeTime)}
		f.forgetOldSpots(now)
		f.oldSpots = append(f.oldSpots, wait{spot: f.lastTap.spot, onOldScreen: true, start: now, length: stillTime})
	}
}

// forgetOldSpots removes those whose wait is over.
func (f *strayFilter) forgetOldSpots(now time.Time) {
	f.oldSpots = slices.DeleteFunc(f.oldSpots, func(w wait) bool { return !w.isRunning(now) })
}

// noteKey is called for each key. After an arrow or a letter, the next Enter is not a double tap.
func (f *strayFilter) noteKey(key input.Key) {
	if f.lastTap.key != 0 && f.lastTap.key != key {
		f.lastTap = wait{}
	}
	f.keyIsDown = false
}

// noteFocusMove is called when the user moves the focus, which makes the next key a new spot.
func (f *strayFilter) noteFocusMove() {
	f.oldSpots = slices.DeleteFunc(f.oldSpots, func(w wait) bool { return w.key != 0 })
}

// noteKeyLift starts the wait after a key's tap again, because the key may have been held for a long time.
func (f *strayFilter) noteKeyLift(key input.Key, now time.Time) {
	if f.keyIsDown && f.lastTap.key == key {
		f.lastTap.start, f.keyIsDown = now, false
	}
}

// noteDrawn is called when a step has been drawn. The waits of that step start only now, so a slow
// board does not spend them on drawing.
func (f *strayFilter) noteDrawn(began, now time.Time) {
	delay := func(w *wait) {
		if w.start.Equal(began) {
			w.start = now
		}
	}
	delay(&f.lastTap)
	delay(&f.reaction)
	delay(&f.everywhere)
	for i := range f.oldSpots {
		delay(&f.oldSpots[i])
	}
}

// isDoubleTap reports whether a press is the second half of a double tap.
func (f *strayFilter) isDoubleTap(press spot, now time.Time) bool {
	last := &f.lastTap
	mayRepeat := last.zone.Repeatable && press.zone.Repeatable && !last.onOldScreen && !f.steady
	return last.isRunning(now) && f.isSameSpot(last, press) && !mayRepeat
}

// isEarly reports whether a costly zone must ignore a press that begins now.
func (f *strayFilter) isEarly(press spot, now time.Time) bool {
	return f.everywhere.isRunning(now) ||
		slices.ContainsFunc(f.oldSpots, func(w wait) bool { return w.isRunning(now) && f.isOnOldSpot(&w, press) })
}

// isOnOldSpot is like isSameSpot, but all keys have the same spot until the focus is on another zone.
func (f *strayFilter) isOnOldSpot(w *wait, press spot) bool {
	if w.key != 0 && press.key != 0 {
		return press.zone.ID == w.zone.ID || press.zone.ID == ID{}
	}
	return f.isSameSpot(w, press)
}

func (f *strayFilter) isSameSpot(w *wait, press spot) bool {
	if w.key != 0 || press.key != 0 {
		return w.key == press.key
	}
	d, radius := press.at.Sub(w.at), f.frame.Px(spotRadius)
	if w.onOldScreen {
		radius = f.frame.Px(oldSpotRadius)
	} else if w.zone.ID == press.zone.ID {
		return true
	} else if w.zone.GridCell { // the middle of the next cell is another spot, however small the cells are
		radius = min(radius, w.zone.Rect.Dx()-1)
	}
	return d.X*d.X+d.Y*d.Y <= radius*radius
}

// end returns the time from which no press is ignored.
func (f *strayFilter) end() time.Time { return later(f.lastTap.end(), f.costlyEnd(f.frame)) }

// costlyEnd returns the time from which no costly zone of a picture waits.
func (f *strayFilter) costlyEnd(picture *Frame) (end time.Time) {
	if !picture.Zones.hasCostly() {
		return time.Time{}
	}
	end = f.everywhere.end()
	enter := spot{key: input.Enter, zone: Zone{ID: picture.Focus}}
	for i := range f.oldSpots {
		w := &f.oldSpots[i]
		if w.key == 0 && picture.Zones.hasCostlyNear(w.at, picture.Px(oldSpotRadius)) || w.key != 0 && f.isOnOldSpot(w, enter) {
			end = later(end, w.end())
		}
	}
	return end
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
