package input

import (
	"glowpop/internal/input/evcode"
	"glowpop/touch"
	"glowpop/touch/ev"
)

// A stick gives a direction once it leans this far, in percent. It keeps the direction until it is
// much nearer the centre, so a stick that shakes at the edge of the dead zone gives only one step.
const (
	leanToPress   = 50
	leanToRelease = 30
)

// gamepad combines a stick, a hat and d-pad buttons into one direction, because some pads report a
// press in two of those ways at once.
type gamepad struct {
	device Device
	// How far each leans up, down, left and right. A stick is at rest until it says otherwise.
	stick, hat, dpad [4]int64
	held             Key
}

func dpadKey(code uint16) Key {
	if code < evcode.BtnDpadUp || code > evcode.BtnDpadRight {
		return 0
	}
	return Up - Key(code-evcode.BtnDpadUp)
}

func (g *gamepad) event(e touch.Event) {
	lean := func(leans *[4]int64, toLeast, toMost Key) {
		axis := g.device.Axes[e.Code]
		least, most := int64(axis.Min), int64(axis.Max)
		amount := 100 * (2*int64(e.Value) - least - most) / (most - least)
		leans[Up-toLeast], leans[Up-toMost] = -amount, amount
	}
	switch {
	case e.Type == ev.Key && dpadKey(e.Code) != 0:
		g.dpad[Up-dpadKey(e.Code)] = 100 * int64(e.Value)
	case e.Type != ev.Abs:
	case e.Code == ev.AbsX && g.device.hasStick():
		lean(&g.stick, Left, Right)
	case e.Code == ev.AbsY && g.device.hasStick():
		lean(&g.stick, Up, Down)
	case e.Code == evcode.AbsHat0X && g.device.hasHat():
		lean(&g.hat, Left, Right)
	case e.Code == evcode.AbsHat0Y && g.device.hasHat():
		lean(&g.hat, Up, Down)
	}
}

func (g *gamepad) leaning(to Key) int64 { return max(g.stick[Up-to], g.hat[Up-to], g.dpad[Up-to]) }

// direction returns the arrow that is held at the end of a frame, or 0.
func (g *gamepad) direction() (arrow Key) {
	if g.held != 0 && g.leaning(g.held) > leanToRelease {
		return g.held
	}
	furthest := int64(leanToPress)
	for _, to := range [...]Key{Up, Down, Left, Right} {
		if g.leaning(to) > furthest {
			arrow, furthest = to, g.leaning(to)
		}
	}
	return arrow
}
