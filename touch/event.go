package touch

import (
	"image"
	"slices"
	"time"

	"glowpop/touch/ev"
)

// Event is one evdev event. Types and codes are those of linux/input-event-codes.h.
type Event struct {
	Time       time.Duration // on the source's own clock
	Type, Code uint16
	Value      int32
}

// Axis is the range that a device claims for an axis. The kernel does not hold it to that.
type Axis struct{ Min, Max int32 }

// Info says what a device is, and what it can report.
type Info struct {
	Name       string
	Properties []uint16 // INPUT_PROP_*
	Keys       []uint16 // KEY_* and BTN_*
	Axes       map[uint16]Axis
}

// Details is the rest of a device's description, which decoding its touches does not need.
type Details struct {
	_ struct{} // so that fields can be added

	Bus uint16 // BUS_*
	// Phys is where it is plugged in, such as "usb-3f980000.usb-1.2/input0". It may be empty.
	Phys     string
	Relative []uint16 // REL_*
	Sounds   []uint16 // SND_*
	Repeats  bool     // the kernel repeats a key that is held
}

// Source is a stream of events from one device.
type Source interface {
	Info() Info
	// Read waits for the next event.
	Read() (Event, error)
	// State returns events that set every touch button and axis to its present value, or nil
	// if the source cannot tell.
	State() []Event
}

func (i Info) hasKey(code uint16) bool      { return slices.Contains(i.Keys, code) }
func (i Info) hasProperty(code uint16) bool { return slices.Contains(i.Properties, code) }
func (i Info) hasAxis(code uint16) bool     { _, ok := i.Axes[code]; return ok }

func (i Info) hasButton() bool { return i.hasKey(ev.BtnTouch) || i.hasKey(ev.BtnLeft) }

// extent returns the range of two axes, or an empty one if theirs makes no sense.
func (i Info) extent(codeX, codeY uint16) image.Rectangle {
	x, y := i.Axes[codeX], i.Axes[codeY]
	if x.Max <= x.Min || y.Max <= y.Min {
		return image.Rectangle{}
	}
	return image.Rect(bound(x.Min), bound(y.Min), bound(x.Max)+1, bound(y.Max)+1)
}

func (i Info) singleTouch() bool {
	return i.hasAxis(ev.AbsX) && i.hasAxis(ev.AbsY) && (i.hasButton() || i.hasAxis(ev.AbsPressure))
}

// multiTouch is false for those devices that claim every axis there is, even the reserved one.
func (i Info) multiTouch() bool {
	return i.hasAxis(ev.AbsMTX) && i.hasAxis(ev.AbsMTY) && !i.hasAxis(ev.AbsMTSlot-1)
}

// Touches reports whether a [Decoder] can find contacts in the device's events.
func (i Info) Touches() bool { return i.singleTouch() || i.multiTouch() }

// IsTouchscreen reports whether the device touches, and is no touchpad, joystick or
// accelerometer. It does not ask for INPUT_PROP_DIRECT, which most drivers omit.
func (i Info) IsTouchscreen() bool {
	if !i.Touches() || i.hasProperty(ev.PropAccelerometer) {
		return false
	}
	touchpad := i.hasProperty(ev.PropPointer) || i.hasProperty(ev.PropButtonpad) || i.hasKey(ev.BtnToolFinger) && i.hasKey(ev.BtnLeft)
	joystick := slices.ContainsFunc(i.Keys, func(k uint16) bool { return k >= ev.BtnJoystick && k < ev.BtnToolPen })
	return i.hasProperty(ev.PropDirect) || !touchpad && !joystick
}

// IsKeyboard reports whether the device has keys enough to work a menu.
func (i Info) IsKeyboard() bool {
	return i.hasKey(ev.KeyEnter) && i.hasKey(ev.KeyUp) && i.hasKey(ev.KeyDown)
}

// setBits lists the bits that are set in one of the kernel's bitmaps.
func setBits(bitmap []byte) (codes []uint16) {
	for i := range len(bitmap) * 8 {
		if bitmap[i/8]>>(i%8)&1 != 0 {
			codes = append(codes, uint16(i))
		}
	}
	return codes
}
