package citymap

import (
	"image"
	"time"

	"glowpop/internal/ui"
	"glowpop/panel"
)

// The pace of a demo.
const (
	demoLead  = 700 * time.Millisecond
	demoLit   = 420 * time.Millisecond
	demoDark  = 210 * time.Millisecond
	reachTime = 380 * time.Millisecond // the hand moves to a lamp,
	pressTime = 240 * time.Millisecond // and stays on it
	tapTime   = reachTime + pressTime
)

// Demo plays rounds by itself: the lamps flash, and then a drawn hand taps them back.
type Demo struct {
	Map    *Map
	Rounds [][]int
	// Route is true if each round is a route along the rails, and false if it is a set of lamps.
	Route bool
	// Still leaves out all smooth movement.
	Still bool

	show    Show
	started time.Time     // when the hand started; zero during the show
	elapsed time.Duration // since then
}

// Advance returns when the picture next changes, which is the zero time after the last round.
func (d *Demo) Advance(now time.Time) time.Time {
	if !d.started.IsZero() && now.Sub(d.started) >= time.Duration(len(d.show.Lamps)+1)*tapTime {
		d.Rounds, d.show, d.started = d.Rounds[1:], Show{}, time.Time{}
	}
	if len(d.Rounds) == 0 {
		return time.Time{}
	}
	if d.show.Lamps == nil {
		d.show = Show{Lamps: d.Rounds[0], Lead: demoLead, Lit: demoLit, Dark: demoDark, Smooth: d.Route && !d.Still}
	}
	if d.started.IsZero() {
		next, _ := d.show.Advance(now)
		if !d.show.Over() {
			return next
		}
		d.started = now
	}
	d.elapsed = now.Sub(d.started)
	return now.Add(d.handWait())
}

func (d *Demo) handWait() time.Duration {
	into := d.elapsed % tapTime
	switch {
	case into >= reachTime:
		return tapTime - into
	case d.Still:
		return reachTime - into
	}
	return min(frameTime, reachTime-into)
}

// View draws the map in r.
func (d *Demo) View(f *panel.Frame, r image.Rectangle) {
	if d.started.IsZero() {
		var l Lamps
		l.Light("lamp-on", d.show.Flashing())
		d.Map.View(f, r, &l, false)
		d.Map.ViewRunningLight(f, &d.show)
		return
	}
	tapped := d.show.Lamps[:min(int((d.elapsed+pressTime)/tapTime), len(d.show.Lamps))]
	var l Lamps
	l.Light("lamp-on", tapped)
	d.Map.View(f, r, &l, false)
	if d.Route {
		d.Map.ViewTrail(f, tapped)
	}
	d.viewHand(f, image.Pt(panel.Middle(r).X, r.Max.Y-d.Map.Px(80)))
}

func (d *Demo) viewHand(f *panel.Frame, from image.Point) {
	m, lamps := d.Map, d.show.Lamps
	i, into := int(d.elapsed/tapTime), d.elapsed%tapTime
	if i >= len(lamps) {
		return // the finished answer stays for a moment
	}
	if i > 0 {
		from = m.centres[lamps[i-1]]
	}
	switch {
	case into >= reachTime:
		new(ui.Hand).View(f, m.centres[lamps[i]], m.Px(handRing), m.room)
	case d.Still:
		ui.PointAt(f, from)
	default:
		part := int(into * whole / reachTime)
		eased := part * part / whole * (3*whole - 2*part) / whole
		ui.PointAt(f, between(from, m.centres[lamps[i]], eased))
	}
}
