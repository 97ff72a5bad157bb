package input

import (
	"slices"

	"glowpop/internal/input/evcode"
	"glowpop/touch"
	"glowpop/touch/ev"
)

const (
	// A keyboard's media keys are often a device that also reports a wheel. It has too many keys for a knob.
	maxKnobKeys = 3
	// maxKnobSteps bounds the steps of one event, so that a wrong value cannot flood the game.
	maxKnobSteps = 20
)

// IsKnob reports whether it is a rotary encoder: one axis, and at most a few buttons.
func (d Device) IsKnob() bool {
	relative := slices.DeleteFunc(slices.Clone(d.Relative), func(code uint16) bool { return code >= evcode.RelFineWheel })
	// The kernel's driver can also report a position. Many sensors have one such axis too, so the name decides.
	absolute := len(d.Axes) == 1 && d.nameHas("rotary", "knob", "encoder")
	return len(d.Keys) <= maxKnobKeys && (len(relative) == 1 && len(d.Axes) == 0 || len(relative) == 0 && absolute)
}

// knob turns the events of a rotary encoder into steps.
type knob struct {
	axes     map[uint16]touch.Axis
	position int64
	started  bool // the position is known
}

// turn returns the key that an event means, and how many times.
func (k *knob) turn(e touch.Event) (key Key, times int) {
	var steps int64
	switch {
	case e.Type == ev.Rel && e.Code < evcode.RelFineWheel:
		steps = int64(e.Value)
	case e.Type == ev.Abs:
		steps = k.moveTo(e)
	}
	if steps < 0 {
		return Previous, int(min(-steps, maxKnobSteps))
	}
	return Next, int(min(steps, maxKnobSteps))
}

// moveTo returns the direction to a new position. The position may wrap round from one end to the other.
func (k *knob) moveTo(e touch.Event) int64 {
	change, axis, started := int64(e.Value)-k.position, k.axes[e.Code], k.started
	k.position, k.started = int64(e.Value), true
	if !started {
		return 1 // the first step only shows the focus, so its direction does not matter
	}
	if 2*max(change, -change) > int64(axis.Max)-int64(axis.Min) {
		change = -change
	}
	return min(max(change, -1), 1)
}
