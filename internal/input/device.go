package input

import (
	"image"
	"slices"
	"strings"

	"glowpop/internal/input/evcode"
	"glowpop/touch"
	"glowpop/touch/ev"
)

// Device describes an input device.
type Device struct {
	Path string
	touch.Info
	touch.Details
}

func (d Device) hasKey(code uint16) bool { return slices.Contains(d.Keys, code) }

func (d Device) hasAxes(x, y uint16) bool {
	return d.Axes[x].Max > d.Axes[x].Min && d.Axes[y].Max > d.Axes[y].Min
}

func (d Device) nameHas(words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(strings.ToLower(d.Name), word) })
}

func (d Device) protocol() Protocol {
	if !d.hasAxes(ev.AbsMTX, ev.AbsMTY) {
		return SingleTouch
	}
	if _, ok := d.Axes[ev.AbsMTSlot]; ok {
		return TypeB
	}
	return TypeA
}

// IsCopy reports whether it is tslib's calibrated copy of a panel.
func (d Device) IsCopy() bool { return d.nameHas("ts_uinput", "tslib") }

// IsResistive reports whether it looks like a resistive panel that nothing has calibrated: it follows one finger, measures
// pressure, and has the square range of a converter. A capacitive panel may claim pressure too, but its range is in pixels.
func (d Device) IsResistive() bool {
	_, hasPressure := d.Axes[ev.AbsPressure]
	x, y := d.Axes[ev.AbsX], d.Axes[ev.AbsY]
	size := image.Pt(int(x.Max-x.Min), int(y.Max-y.Min))
	return d.protocol() == SingleTouch && hasPressure && !isWide(size) && !isTall(size) && !d.IsCopy()
}

// IsMouse reports whether it is a relative mouse.
func (d Device) IsMouse() bool {
	return d.hasKey(evcode.BtnLeft) && slices.Contains(d.Relative, evcode.RelX) && slices.Contains(d.Relative, evcode.RelY) && !d.Touches()
}

// IsGamepad reports whether it has a hat, a stick or a d-pad.
func (d Device) IsGamepad() bool {
	return d.hasHat() || d.hasStick() || d.hasKey(evcode.BtnDpadUp) && len(d.Keys) > 1
}

func (d Device) hasHat() bool { return d.hasAxes(evcode.AbsHat0X, evcode.AbsHat0Y) }

// hasStick asks for more than X and Y, which accelerometers and touchscreens have too.
func (d Device) hasStick() bool {
	buttons := slices.ContainsFunc(d.Keys, func(code uint16) bool { return code >= evcode.BtnTrigger && code <= evcode.BtnThumbR })
	return d.hasAxes(ev.AbsX, ev.AbsY) && (buttons || d.nameHas("joystick")) &&
		!d.IsTouchscreen() && !slices.Contains(d.Properties, ev.PropAccelerometer)
}

// HasLetters reports whether it is a keyboard that can be typed on.
func (d Device) HasLetters() bool {
	return d.hasKey(evcode.KeyA) && d.hasKey(evcode.KeyZ) && !d.IsRemote()
}

// HasPowerKey reports whether the device has a power key.
func (d Device) HasPowerKey() bool { return d.hasKey(evcode.KeyPower) }

// IsRemote reports whether it is an HDMI-CEC or infrared receiver. A board has those whether or
// not anyone has a remote control. The kernel marks them as pointing sticks, but with no button.
func (d Device) IsRemote() bool {
	return d.Bus == evcode.BusCEC || d.nameHas("hdmi", "cec") ||
		slices.Contains(d.Properties, evcode.PropPointingStick) && !d.hasKey(evcode.BtnLeft)
}

// Controls is a set of the keys that work the menus.
type Controls uint8

// controlNames has the name of each member of the set, whose keys are Up to Previous.
var controlNames = [...]string{"up", "down", "left", "right", "accept", "back", "turn right", "turn left"}

// ControlOf returns the set that has only a key. It is empty for a key that is no control.
func ControlOf(key Key) Controls {
	if key == ' ' {
		key = Enter
	}
	if key > Up || key < Previous {
		return 0
	}
	return 1 << (Up - key)
}

const (
	arrows Controls = 1<<(Up-Right+1) - 1
	accept Controls = 1 << (Up - Enter)
	turns  Controls = 1<<(Up-Next) | 1<<(Up-Previous)
)

// Lacking returns the controls that are missing from the set. To play, it needs a button, and a knob
// or four arrows.
func (c Controls) Lacking() Controls {
	if c&turns != 0 {
		return accept &^ c
	}
	return (arrows | accept) &^ c
}

func (c Controls) String() string {
	var names []string
	for i, name := range controlNames {
		if c>>i&1 != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, ", ")
}

// Controls returns the controls that the device can send.
func (d Device) Controls() (c Controls) {
	if d.hasHat() || d.hasStick() {
		c = arrows
	}
	if d.IsKnob() {
		c = turns
	}
	for _, code := range d.Keys {
		c |= ControlOf(keyOf(code)) | ControlOf(dpadKey(code))
	}
	return c
}

// HasControls reports whether it sends anything but touches that the game can use.
func (d Device) HasControls() bool { return d.HasPlayersControls() || d.HasPowerKey() }

// HasPlayersControls is like HasControls, but a power key does not count.
func (d Device) HasPlayersControls() bool { return d.Controls() != 0 || d.IsMouse() || d.HasLetters() }

// Players counts the devices that can play the game.
type Players struct {
	whole                   int
	touchscreens, resistive int
	parts                   Controls // of the devices that cannot play alone
}

// Add counts one more device.
func (p *Players) Add(d Device, touchscreen bool) {
	if touchscreen {
		p.touchscreens++
	}
	if touchscreen && d.IsResistive() {
		p.resistive++
	}
	switch {
	case touchscreen || d.IsMouse():
		p.whole++
	case d.IsRemote():
	case d.Controls().Lacking() == 0:
		p.whole++
	default:
		p.parts |= d.Controls()
	}
}

// Count returns the number. Single buttons that can play together count as one device.
func (p *Players) Count() int {
	if p.parts.Lacking() == 0 {
		return p.whole + 1
	}
	return p.whole
}

// AllResistive reports whether there are touchscreens, and all of them are resistive.
func (p *Players) AllResistive() bool { return p.touchscreens > 0 && p.resistive == p.touchscreens }

// PartialControls returns the controls of the devices that cannot play alone.
func (p *Players) PartialControls() Controls { return p.parts }
