package input

import (
	"image"
	"time"

	"glowpop/internal/noise"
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
	mayDrag       bool      // see [Fingers.ExpectDrag]
	resumed       bool      // it has had more than one contact
	deadline      time.Time // when its lift counts, or when its filter's jump is accepted

	from image.Point
	at   noise.Sample
	step int // the length of its last move

	// These belong to its current contact.
	first, last Touch
	filter      noise.Filter
}

// beginContact makes a contact that has just landed the current one of a press.
func (f *Fingers) beginContact(p *press, t Touch) {
	p.first, p.last = t, t
	p.filter = noise.NewFilter(f.sample(t), f.Screen, t.Protocol == SingleTouch)
}

func (f *Fingers) sample(t Touch) noise.Sample {
	s := noise.Sample{Pixel: f.pixel(t), Raw: t.At, Pressure: t.Pressure, Time: t.Time}
	if t.Calibrated && f.copied.Copied && near(copyTime, f.copied.Time, t.Time) {
		s.Raw = f.copied.At // a new calibration is for the panel itself, and not for its copy
	}
	return s
}

// follow gives a contact's move or lift to its filter. It returns the press that the contact
// belongs to after that.
func (f *Fingers) follow(p *press, t Touch) *press {
	// The decoder leaves out a report that repeats a position, but such a report confirms it.
	p.filter.Repeat(t.Report - p.last.Report - 1)
	if t.Phase == touch.Move {
		p.filter.Add(f.sample(t))
	}
	p.last = t
	if p.filter.SawSpike() {
		f.faultsOf(p.device).Spikes = true
	}
	if !p.resumed && p.filter.Landing().Pixel != p.from {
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
	if p.filter.HasJump() {
		p.deadline = now.Add(noise.JumpWait)
	}
	f.moveTo(p, p.filter.Position())
}

func (f *Fingers) lift(now time.Time, p *press, t Touch) {
	p = f.follow(p, t)
	faults := f.faultsOf(p.device)
	p.at = p.filter.Lift(t.Time, faults.Spikes)
	if faults.Chatters || p.mayDrag {
		p.state, p.deadline = lifting, now.Add(liftWait)
	} else {
		f.end(p, touch.Up)
	}
}

// isAnotherFinger reports whether a move is really one finger lifting and another landing. A type A
// panel shows that only by the distance, which the decoder misjudges if the device's range is false.
func (f *Fingers) isAnotherFinger(p *press, t Touch) bool {
	d := f.sample(t).Pixel.Sub(p.at.Pixel)
	return t.Protocol == TypeA && f.Calibration != nil && (2*abs(d.X) > f.Screen.X || 2*abs(d.Y) > f.Screen.Y)
}

// correctLanding is called when a press's first sample was a stray. The true landing may show that
// the press only continues an earlier one. It returns the press that the contact now belongs to.
func (f *Fingers) correctLanding(p *press) *press {
	p.from = p.filter.Landing().Pixel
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

func (f *Fingers) moveTo(p *press, s noise.Sample) {
	if s.Raw != p.at.Raw || s.Pixel != p.at.Pixel {
		p.step, p.at = noise.Distance(s.Pixel, p.at.Pixel), s
		f.emit(p, touch.Move)
	}
}

func abs(n int) int { return max(n, -n) }
