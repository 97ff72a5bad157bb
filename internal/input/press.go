package input

import (
	"image"
	"time"

	"glowpop/touch"
)

type pressState int

const (
	down    pressState = iota
	lifting            // its contact has ended, but the panel may find the finger again
	ended
)

// press is a finger from its landing to its lift. On a panel that chatters, that is several contacts.
type press struct {
	id, device    int
	state         pressState
	alreadyTapped bool // see [Finger.AlreadyTapped]
	cancelled     bool
	resumed       bool      // it has had more than one contact
	deadline      time.Time // when its lift counts, or when its filter's jump is accepted

	from image.Point
	at   sample
	step int // the length of its last move

	// These belong to its current contact.
	first, last Touch
	filter      filter
}

// beginContact makes a contact that has just landed the current one of a press.
func (f *Fingers) beginContact(p *press, t Touch) {
	p.first, p.last = t, t
	p.filter = filter{stillDistance: f.px(stillDistance), jumpDistance: f.px(jumpDistance), resistive: t.Protocol == SingleTouch}
	p.filter.add(f.sample(t))
}

func (f *Fingers) sample(t Touch) sample {
	s := sample{t.Pixel(t.At, f.Calibration, f.Screen), t.At, t.Pressure, t.Time}
	if t.Calibrated && f.copied.Copied && near(copyTime, f.copied.Time, t.Time) {
		s.raw = f.copied.At // a new calibration is for the panel itself, and not for its copy
	}
	return s
}

// follow gives a contact's move or lift to its filter. It returns the press that the contact
// belongs to after that.
func (f *Fingers) follow(p *press, t Touch) *press {
	// The decoder leaves out a report that repeats a position, but such a report confirms it.
	for range min(t.Report-p.last.Report-1, len(p.filter.recent)) {
		p.filter.add(p.filter.newest)
	}
	if t.Phase == touch.Move {
		p.filter.add(f.sample(t))
	}
	p.last = t
	if p.filter.sawSpike {
		f.faultsOf(p.device).Spikes = true
	}
	if !p.resumed && p.filter.landing != p.from {
		return f.correctLanding(p)
	}
	return p
}

func (f *Fingers) move(now time.Time, p *press, t Touch) {
	if f.isAnotherFinger(p, t) {
		f.end(p, touch.Up)
		f.land(t)
		return
	}
	p = f.follow(p, t)
	p.deadline = time.Time{}
	if p.filter.hasJump {
		p.deadline = now.Add(jumpWait)
	}
	f.moveTo(p, p.filter.position())
}

func (f *Fingers) lift(now time.Time, p *press, t Touch) {
	p = f.follow(p, t)
	faults := f.faultsOf(p.device)
	p.at = p.filter.lift(t.Time, faults.Spikes)
	if faults.Chatters {
		p.state, p.deadline = lifting, now.Add(liftWait)
	} else {
		f.end(p, touch.Up)
	}
}

// isAnotherFinger reports whether a move is really one finger lifting and another landing. A type A
// panel shows that only by the distance, which the decoder misjudges if the device's range is false.
func (f *Fingers) isAnotherFinger(p *press, t Touch) bool {
	d := f.sample(t).pixel.Sub(p.at.pixel)
	return t.Protocol == TypeA && f.Calibration != nil && (2*abs(d.X) > f.Screen.X || 2*abs(d.Y) > f.Screen.Y)
}

// correctLanding is called when a press's first sample was a stray. The true landing may show that
// the press only continues an earlier one. It returns the press that the contact now belongs to.
func (f *Fingers) correctLanding(p *press) *press {
	p.from = p.filter.landing
	earlier := f.findContinued(p.first, p.from)
	if earlier == nil {
		return p
	}
	p.cancelled = true
	f.end(p, touch.Cancel)
	if earlier.state == ended {
		f.lastID++
		earlier.id, earlier.alreadyTapped = f.lastID, true
		f.emit(earlier, touch.Down)
	}
	earlier.first, earlier.last, earlier.filter = p.first, p.last, p.filter
	f.resume(earlier)
	return earlier
}

func (f *Fingers) moveTo(p *press, s sample) {
	if s.raw != p.at.raw || s.pixel != p.at.pixel {
		p.step, p.at = distance(s.pixel, p.at.pixel), s
		f.emit(p, touch.Move)
	}
}
