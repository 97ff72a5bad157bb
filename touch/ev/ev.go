// Package ev names the evdev types and codes that touchscreens and simple keypads use. The
// values are those of linux/input-event-codes.h, and are the same on every system, so that
// recordings can be decoded anywhere.
package ev

// Event types.
const (
	Syn = 0x00
	Key = 0x01
	Rel = 0x02
	Abs = 0x03
	Snd = 0x12
)

// Codes of type Syn.
const (
	SynReport   = 0
	SynMTReport = 2
	SynDropped  = 3
)

// Codes of type Key.
const (
	KeyEnter      = 28
	KeyUp         = 103
	KeyDown       = 108
	BtnLeft       = 0x110
	BtnJoystick   = 0x120
	BtnToolPen    = 0x140
	BtnToolFinger = 0x145
	BtnTouch      = 0x14a
)

// Codes of type Abs.
const (
	AbsX            = 0x00
	AbsY            = 0x01
	AbsZ            = 0x02
	AbsRX           = 0x03
	AbsPressure     = 0x18
	AbsMTSlot       = 0x2f
	AbsMTTouchMajor = 0x30
	AbsMTX          = 0x35
	AbsMTY          = 0x36
	AbsMTToolType   = 0x37
	AbsMTTrackingID = 0x39
	AbsMTPressure   = 0x3a
	AbsMTDistance   = 0x3b
)

// Codes of type Snd.
const (
	SndBell = 1
	SndTone = 2
)

// ToolPalm is the value of AbsMTToolType for a contact that is no finger.
const ToolPalm = 2

// Device properties.
const (
	PropPointer       = 0
	PropDirect        = 1
	PropButtonpad     = 2
	PropAccelerometer = 6
)
