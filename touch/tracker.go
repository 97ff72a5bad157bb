package touch

import (
	"cmp"
	"image"
	"slices"
	"time"

	"glowpop/internal/noise"
)

// nominal is the screen on which a decoder judges distances. It does not know the real one.
var nominal = image.Pt(800, 480)

// leap is further than a finger gets in one frame, in thousandths of the device's range.
const leap = 500

const (
	// bounceTime lies between a bounce, at about 30 ms, and the gap in the quickest double tap.
	bounceTime = 45 * time.Millisecond
	// unsureTime is how soon after lost events a finger that is still down shows itself.
	unsureTime = 100 * time.Millisecond
)

type finger struct {
	contact Contact
	ignored bool
	filter  noise.Filter
}

// ignored returns a finger that is followed but never reported.
func ignored(at image.Point) *finger {
	return &finger{ignored: true, filter: noise.NewFilter(noise.Sample{Raw: at}, nominal, false)}
}

// newest returns the last position that the device has reported.
func (f *finger) newest() image.Point { return f.filter.Newest().Raw }

// tracker turns the landings, moves and lifts that a protocol finds into contacts.
type tracker struct {
	extent     image.Rectangle // the device's range
	multiTouch bool
	now        time.Duration
	out        []Contact

	down   []*finger
	nextID int

	lifts  [4]noise.Sample // a ring of the latest
	lifted int
	lost   bool
	lostAt time.Duration
}

// scaled converts a raw distance to that on a screen of some size.
func (t *tracker) scaled(d, screen image.Point) image.Point {
	size := cmp.Or(t.extent.Size(), image.Pt(1024, 1024))
	scale := func(n, to, from int) int { return int(min(max(int64(n)*int64(to)/int64(from), -1<<14), 1<<14)) }
	return image.Pt(scale(d.X, screen.X, size.X), scale(d.Y, screen.Y, size.Y))
}

// distance is in thousandths of the device's range.
func (t *tracker) distance(a, b image.Point) int {
	return noise.Distance(t.scaled(a.Sub(b), image.Pt(1000, 1000)), image.Point{})
}

func (t *tracker) sample(at image.Point, pressure int32) noise.Sample {
	return noise.Sample{Pixel: t.scaled(at.Sub(t.extent.Min), nominal), Raw: at, Pressure: pressure, Time: t.now}
}

func (t *tracker) lostTrack() { t.lost, t.lostAt = true, t.now }

// unsure reports whether a finger seen now may have been down all along.
func (t *tracker) unsure() bool { return t.lost && noise.Within(unsureTime, t.lostAt, t.now) }

func (t *tracker) emit(f *finger, phase Phase, at image.Point) {
	if !f.ignored {
		f.contact.Phase, f.contact.At, f.contact.From, f.contact.Time = phase, at, f.filter.Landing().Raw, t.now
		t.out = append(t.out, f.contact)
	}
}

func (t *tracker) land(at image.Point, pressure int32) *finger {
	first := t.sample(at, pressure)
	f := &finger{contact: Contact{ID: t.nextID, Bounce: t.resumes(first)}, filter: noise.NewFilter(first, nominal, !t.multiTouch)}
	t.nextID++
	t.down = append(t.down, f)
	t.emit(f, Down, at)
	return f
}

func (t *tracker) resumes(landing noise.Sample) bool {
	return slices.ContainsFunc(t.lifts[:min(t.lifted, len(t.lifts))], func(lift noise.Sample) bool {
		return noise.Within(bounceTime, lift.Time, t.now) && noise.Distance(lift.Pixel, landing.Pixel) <= noise.StillDistance
	})
}

func (t *tracker) move(f *finger, at image.Point, pressure int32) {
	before := f.newest()
	f.filter.Add(t.sample(at, pressure))
	if at != before {
		t.emit(f, Move, at)
	}
}

func (t *tracker) lift(f *finger) {
	if f == nil || f.ignored {
		return
	}
	at := f.filter.Lift(t.now, false).Raw
	t.emit(f, Up, at)
	t.lifts[t.lifted%len(t.lifts)] = t.sample(at, 0)
	t.lifted++
	t.down = slices.DeleteFunc(t.down, func(other *finger) bool { return other == f })
}

// cancel ends a contact, and ignores whatever its finger does next.
func (t *tracker) cancel(f *finger) {
	if f != nil {
		t.emit(f, Cancel, f.newest())
		f.ignored = true
		t.down = slices.DeleteFunc(t.down, func(other *finger) bool { return other == f })
	}
}

func (t *tracker) cancelAll() {
	for _, f := range t.down {
		t.emit(f, Cancel, f.newest())
		f.ignored = true
	}
	t.down = t.down[:0]
}
