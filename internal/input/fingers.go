package input

import (
	"image"
	"slices"
	"time"

	"glowpop/display"
	"glowpop/internal/noise"
	"glowpop/touch"
)

// Finger is a change in one finger, with the panel's faults removed.
type Finger struct {
	ID    int // stays the same from Down to Up or Cancel; no other finger that is down has it
	Phase touch.Phase
	// At is where the finger is, and From is where it landed, in unrotated pixels.
	At, From image.Point
	Raw      image.Point // At in the device's own units, for calibrating
	// Uncalibrated is where At would be with no calibration.
	Uncalibrated image.Point
	// AlreadyTapped is true for a press that only continues one which has already tapped. It shows nothing
	// and taps nothing, but it may become a hold.
	AlreadyTapped bool
	// FoundAgain marks the Move with which a panel finds a finger that it had lost.
	FoundAgain bool
}

// Fingers turns the contacts that devices report into fingers on the screen. It joins contacts that
// follow each other closely into one press, filters out noise, and counts a panel only once if
// another program publishes a copy of it.
//
// It measures gaps with the contacts' own times, because a script may send them faster than real
// time. The time that is passed in only sets deadlines.
type Fingers struct {
	Screen image.Point // its unrotated size
	// Mounting is how the kernel turns the picture. It does not change with the user's choice of rotation.
	Mounting display.Rotation
	// Calibration, if not nil, is used in place of each device's own range.
	Calibration *touch.Calibration

	presses []*press        // those that are down, and the last few that have ended
	faults  map[int]*Faults // by device
	lastID  int
	copied  Touch // the latest touch of a panel that has a calibrated copy
	changes []Finger
}

// Faults are what a device has been seen to do wrong.
type Faults struct {
	Chatters bool // it loses a finger that is down, and finds it again
	Spikes   bool // it sends single samples that are far from the finger
}

// Faults returns the faults of all the devices together.
func (f *Fingers) Faults() (all Faults) {
	for _, device := range f.faults {
		all = Faults{all.Chatters || device.Chatters, all.Spikes || device.Spikes}
	}
	return all
}

const (
	// chatterGap is longer than the time for which a panel loses a finger (about 30 ms). It is
	// shorter than the gap in the fastest double tap.
	chatterGap = 45 * time.Millisecond
	// liftWait is how long a chattering panel has to find a finger again and to report it.
	liftWait = chatterGap + 15*time.Millisecond
	// keptPresses is how many presses are remembered, so that a bounce or a copy can be recognised.
	keptPresses = 10
)

// resumeDistance is how far a finger slides while the panel has lost it, before [noise.Scale]. Lamps are further apart.
const resumeDistance = 56

func (f *Fingers) px(distance int) int { return noise.Scale(distance, f.Screen) }

// pixel returns the place of a touch on the unrotated screen.
func (f *Fingers) pixel(t Touch) image.Point {
	if f.Calibration == nil || t.Calibrated {
		return f.uncalibrated(t, t.At)
	}
	return f.Calibration.Map(t.At, f.Screen)
}

// uncalibrated maps a raw position to the unrotated screen, by the range of a touch's device.
func (f *Fingers) uncalibrated(t Touch, raw image.Point) image.Point {
	rotation := driversRotation(t.Range, f.Screen, f.Mounting)
	size := rotation.Size(f.Screen)
	return rotation.ToPanel(touch.Stretch(t.Range, size).Map(raw, size), f.Screen)
}

// Add takes a touch, and returns the changes that it causes. They are valid until the next call.
func (f *Fingers) Add(now time.Time, t Touch) []Finger {
	f.changes = f.changes[:0]
	if t.Copied {
		f.copied = t
	}
	for _, p := range f.presses {
		if p.state == lifting && p.device == t.Device && !noise.Within(chatterGap, p.last.Time, t.Time) {
			f.end(p, touch.Up)
		}
	}
	i := slices.IndexFunc(f.presses, func(p *press) bool { return p.state == down && p.device == t.Device && p.first.ID == t.ID })
	switch {
	case t.Phase == touch.Down:
		f.land(t)
	case i < 0: // its landing was a duplicate
	case t.Phase == touch.Move:
		f.move(now, f.presses[i], t)
	case t.Phase == touch.Up:
		f.lift(now, f.presses[i], t)
	default:
		f.presses[i].cancelled = true
		f.end(f.presses[i], touch.Cancel)
	}
	return f.changes
}

// ExpectDrag makes a finger's lift wait, as it does on a panel that is known to chatter. Otherwise
// the first loss of contact would end the drag.
func (f *Fingers) ExpectDrag(id int) {
	for _, p := range f.presses {
		p.mayDrag = p.mayDrag || p.id == id
	}
}

// Advance returns the changes that are due by now. It also returns when to call it next, or the
// zero time if nothing is waiting.
func (f *Fingers) Advance(now time.Time) (changes []Finger, next time.Time) {
	f.changes = f.changes[:0]
	for _, p := range f.presses {
		switch {
		case p.deadline.IsZero():
		case now.Before(p.deadline):
			if next.IsZero() || p.deadline.Before(next) {
				next = p.deadline
			}
		case p.state == lifting:
			f.end(p, touch.Up)
		default:
			p.deadline = time.Time{}
			p.filter.AcceptJump()
			f.moveTo(p, p.filter.Position())
		}
	}
	return f.changes, next
}

func (f *Fingers) land(t Touch) {
	s := f.sample(t)
	if f.isDuplicate(t, s) {
		return
	}
	f.forgetOldest()
	earlier := f.findContinued(t, s.Pixel)
	if earlier != nil && earlier.state == lifting {
		f.beginContact(earlier, t)
		f.resume(earlier)
		return
	}
	f.lastID++
	p := &press{id: f.lastID, device: t.Device, at: s, from: s.Pixel, alreadyTapped: earlier != nil}
	f.beginContact(p, t)
	f.presses = append(f.presses, p)
	f.emit(p, touch.Down)
}

// findContinued returns the press that a contact, which landed on a pixel, only continues. It
// returns nil if the contact is a new finger. Otherwise it notes that the device chatters.
func (f *Fingers) findContinued(landing Touch, at image.Point) (nearest *press) {
	for _, p := range f.presses {
		reach := f.px(resumeDistance) + p.step
		if landing.Untimed { // a script may tap the next cell at once
			reach = f.px(noise.StillDistance) / 2
		}
		justLost := p.state != down && !p.cancelled && p.device == landing.Device && noise.Within(chatterGap, p.last.Time, landing.Time)
		d := noise.Distance(p.at.Pixel, at)
		if justLost && d <= reach && (nearest == nil || d <= noise.Distance(nearest.at.Pixel, at)) {
			nearest = p
		}
	}
	if nearest != nil && !landing.Untimed {
		f.faultsOf(landing.Device).Chatters = true
	}
	return nearest
}

// resume puts a press down again, after it has been given a new contact.
func (f *Fingers) resume(p *press) {
	p.state, p.deadline, p.resumed = down, time.Time{}, true
	p.step, p.at = noise.Distance(p.filter.Position().Pixel, p.at.Pixel), p.filter.Position()
	f.emit(p, touch.Move)
	f.changes[len(f.changes)-1].FoundAgain = true
}

func (f *Fingers) end(p *press, phase touch.Phase) {
	p.state, p.deadline = ended, time.Time{}
	f.emit(p, phase)
}

func (f *Fingers) emit(p *press, phase touch.Phase) {
	f.changes = append(f.changes, Finger{ID: p.id, Phase: phase, At: p.at.Pixel, From: p.from,
		Raw: p.at.Raw, Uncalibrated: f.uncalibrated(p.last, p.at.Raw), AlreadyTapped: p.alreadyTapped})
}

func (f *Fingers) faultsOf(device int) *Faults {
	if f.faults == nil {
		f.faults = map[int]*Faults{}
	}
	if f.faults[device] == nil {
		f.faults[device] = &Faults{}
	}
	return f.faults[device]
}

func (f *Fingers) forgetOldest() {
	oldest := slices.IndexFunc(f.presses, func(p *press) bool { return p.state == ended })
	if oldest >= 0 && len(f.presses) > keptPresses {
		f.presses = slices.Delete(f.presses, oldest, oldest+1)
	}
}
