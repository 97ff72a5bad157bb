package panel

import (
	"image"
	"slices"
	"time"

	"glowpop/internal/input"
)

// These say how long presses are ignored.
const (
	doubleTapTime       = 300 * time.Millisecond // on the spot of a lift
	tapChangeTime       = 500 * time.Millisecond // on the spot of a tap that has changed the screen
	automaticChangeTime = 400 * time.Millisecond // everywhere, after the screen has changed by itself
	// costlyTime is how long a finger must pause before it can tap a costly zone that has appeared under
	// it. The layouts avoid that where they can, but some zones fill the whole screen.
	costlyTime = time.Second
	// steadyTime replaces the first three with Steady hand.
	steadyTime = 800 * time.Millisecond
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

// lift is the recent end of a press.
type lift struct {
	spot
	time        time.Time
	wait        time.Duration
	onOldScreen bool
}

// strayFilter decides which presses the user did not mean: the second half of a double tap, and
// a press that was aimed at a screen which has gone. It is the only code that does so.
type strayFilter struct {
	frame           *Frame
	steady          bool // the setting Steady hand is on
	lifts           []lift
	automaticChange time.Time // when the screen last changed by itself
	// acting is the press that the screen is acting on, or nil. A change of screen is then its result.
	acting *spot
}

// wait returns the time to use in place of a usual one.
func (f *strayFilter) wait(usual time.Duration) time.Duration {
	if f.steady {
		return steadyTime
	}
	return usual
}

// noteLift is called at the end of every press, even one that was ignored.
func (f *strayFilter) noteLift(at spot, now time.Time) {
	f.lifts = slices.DeleteFunc(f.lifts, func(l lift) bool { return now.Sub(l.time) >= costlyTime })
	// A finger that keeps tapping, as through a show, is still aiming at the old screen. At the edge of a
	// costly zone, some of its taps hit nothing.
	stillTapping := (at.zone.Costly || at.zone.ID == ID{}) && slices.ContainsFunc(f.lifts, func(l lift) bool { return l.onOldScreen && f.isSameSpot(l, at) })
	f.lifts = append(f.lifts, lift{spot: at, time: now, wait: f.wait(doubleTapTime), onOldScreen: stillTapping})
}

// noteChange is called when the user gets another screen.
func (f *strayFilter) noteChange(now time.Time) {
	if f.acting == nil {
		f.automaticChange = now
	} else {
		f.lifts = append(f.lifts, lift{spot: *f.acting, time: now, wait: f.wait(tapChangeTime)})
	}
	for i := range f.lifts {
		f.lifts[i].onOldScreen = true
	}
}

// noteKey is called for each key. After an arrow or a letter, the next Enter is a new spot.
func (f *strayFilter) noteKey(key input.Key) {
	f.lifts = slices.DeleteFunc(f.lifts, func(l lift) bool { return l.key != 0 && l.key != key })
}

// noteKeyLift starts a key's wait again, because the key may have been held for a long time.
func (f *strayFilter) noteKeyLift(key input.Key, now time.Time) {
	for _, l := range slices.Backward(f.lifts) {
		if l.key == key {
			f.noteLift(l.spot, now)
			return
		}
	}
}

// noteDrawn is called when the step that began at one time has been drawn. That step's waits start
// only now, so a slow board does not spend them on drawing.
func (f *strayFilter) noteDrawn(began, now time.Time) {
	for i := range f.lifts {
		if f.lifts[i].time.Equal(began) {
			f.lifts[i].time = now
		}
	}
	if f.automaticChange.Equal(began) {
		f.automaticChange = now
	}
}

// ignores reports whether a press that begins now is a stray one.
func (f *strayFilter) ignores(press spot, now time.Time) bool {
	if now.Before(f.automaticChange.Add(f.wait(automaticChangeTime))) {
		return true
	}
	return slices.ContainsFunc(f.lifts, func(l lift) bool {
		repeats := l.zone.Repeatable && press.zone.Repeatable && !l.onOldScreen && !f.steady
		return !repeats && f.isSameSpot(l, press) && now.Before(l.end(press.zone.Costly))
	})
}

func (f *strayFilter) isSameSpot(l lift, press spot) bool {
	if l.key != 0 || press.key != 0 {
		return l.key == press.key
	}
	d, radius := press.at.Sub(l.at), f.frame.Px(spotRadius)
	if l.onOldScreen {
		radius = f.frame.Px(oldSpotRadius)
	} else if l.zone.ID == press.zone.ID && l.zone.ID != (ID{}) {
		return true
	} else if l.zone.GridCell { // the middle of the next cell is another spot, however small the cells are
		radius = min(radius, l.zone.Rect.Dx()-1)
	}
	return d.X*d.X+d.Y*d.Y <= radius*radius
}

// end returns when a press on the lift's spot can act again.
func (l lift) end(onCostlyZone bool) time.Time {
	if onCostlyZone && l.onOldScreen && l.key == 0 {
		return l.time.Add(costlyTime)
	}
	return l.time.Add(l.wait)
}

// end returns the time from which no press is ignored.
func (f *strayFilter) end() time.Time {
	last := f.automaticChange.Add(f.wait(automaticChangeTime))
	for _, l := range f.lifts {
		if end := l.end(f.isNearCostlyZone(l.at)); end.After(last) {
			last = end
		}
	}
	return last
}

func (f *strayFilter) isNearCostlyZone(at image.Point) bool {
	for i := range f.frame.Zones {
		if zone := &f.frame.Zones[i]; zone.Costly && at.In(zone.Rect.Inset(-f.frame.Px(oldSpotRadius)-zone.Reach-1)) {
			return true
		}
	}
	return false
}
