package panel

import (
	"image"
	"slices"
	"time"

	"glowpop/internal/input"
	"glowpop/touch"
)

// A finger that has rested on a grid for palmTime when another finger taps is a palm. In fast play,
// two thumbs are down together for a much shorter time.
const palmTime = 3 * time.Second

// press is a finger that is down. Each press is a separate tap.
type press struct {
	finger   int
	canTap   bool // lifting it may still act
	isSecond bool // it is the second half of a double tap, unless another finger taps first
	isEarly  bool // it landed while a costly zone there would have waited
	canHold  bool
	canDrag  bool // moving it may still start a drag
	zone     Zone // the zone that it would tap if it lifted now
	landed   time.Time
	hold     hold
	drag     *drag // nil unless it is dragging
}

// wouldTap is asked again at the lift. If two thumbs overlap, the tap of the first can change the answer for the second.
func (p *press) wouldTap() bool { return p.canTap && !p.isSecond && !(p.isEarly && p.zone.Costly) }

// presses turns fingers into taps and holds, using the zones of the last picture. It tells the
// frame which zones are under a finger.
type presses struct {
	frame    *Frame
	down     []press          // oldest first
	hitZones touch.Zones[int] // kept between calls, to avoid allocating
}

// add starts a press, for a finger that has landed.
func (ps *presses) add(p press, finger input.Finger, now time.Time) {
	p.finger, p.landed = finger.ID, now
	// Several fingers that land together are a hand.
	withAnother := len(ps.down) > 0 && now.Sub(ps.down[len(ps.down)-1].landed) < time.Second
	if p.canHold && !withAnother {
		p.hold = hold{finger.At, now}
	}
	ps.cancelHolds()
	ps.down = append(ps.down, p)
}

func (ps *presses) index(finger input.Finger) int {
	return slices.IndexFunc(ps.down, func(p press) bool { return p.finger == finger.ID })
}

// follow takes any change in a finger. If the finger has lifted and may act, tapped is true. The
// zone is then the one that it taps, or the zero Zone if it has missed them all.
func (ps *presses) follow(finger input.Finger, now time.Time) (zone Zone, tapped bool) {
	i := ps.index(finger)
	if i < 0 {
		return Zone{}, false
	}
	defer ps.updateFrame()
	ps.down[i].zone = ps.target(finger.From, finger.At)
	ps.down[i].hold.follow(finger.At, ps.frame.Px(holdArea), now)
	p := ps.down[i]
	if finger.Phase == touch.Up || finger.Phase == touch.Cancel {
		ps.down = slices.Delete(ps.down, i, i+1)
	}
	tapped = finger.Phase == touch.Up && p.wouldTap() && !ps.isDragged(p.zone.ID)
	if tapped && p.zone.ID != (ID{}) {
		ps.cancelPalms(now)
		for i := range ps.down {
			ps.down[i].isSecond = false
		}
	}
	return p.zone, tapped
}

// target returns the zone that a finger taps, if it lands at one point and lifts at another.
// Sliding off a zone cancels the tap, except from one grid cell to another.
func (ps *presses) target(from, to image.Point) Zone {
	first, last := ps.zoneAt(from), ps.zoneAt(to)
	if first.ID == last.ID || first.GridCell && last.GridCell {
		return last
	}
	return Zone{}
}

// zoneAt returns the zone at a point, or the zero Zone.
func (ps *presses) zoneAt(p image.Point) Zone {
	ps.hitZones = ps.hitZones[:0]
	for i, zone := range ps.frame.Zones {
		ps.hitZones = append(ps.hitZones, touch.Zone[int]{Key: i, Rect: zone.Rect, Reach: zone.Reach})
	}
	hit, ok := ps.hitZones.Hit(p)
	if !ok {
		return Zone{}
	}
	return ps.frame.Zones[hit.Key]
}

func (ps *presses) updateFrame() {
	f := ps.frame
	f.Held, f.Pressing = f.Held[:0], false
	for _, p := range ps.down {
		f.Pressing = f.Pressing || p.wouldTap() || p.drag != nil
		if p.drag != nil {
			f.Held = append(f.Held, p.drag.Zone)
		}
		if p.wouldTap() && p.zone.ID != (ID{}) {
			f.Held = append(f.Held, p.zone.ID)
		}
	}
}

// cancelTaps stops the fingers that are down from tapping, and from dragging.
func (ps *presses) cancelTaps() {
	for i := range ps.down {
		ps.down[i].canTap, ps.down[i].canDrag = false, false
		ps.down[i].cancelDrag()
	}
	ps.updateFrame()
}

// isDragged reports whether a finger is dragging in a zone. No other finger can act there.
func (ps *presses) isDragged(zone ID) bool {
	return slices.ContainsFunc(ps.down, func(p press) bool { return p.drag != nil && p.drag.Zone == zone })
}

func (ps *presses) cancelPalms(now time.Time) {
	for i, p := range ps.down {
		if p.zone.GridCell && now.Sub(p.landed) >= palmTime {
			ps.down[i].canTap = false
		}
	}
}
