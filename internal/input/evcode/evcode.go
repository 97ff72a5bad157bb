// Package evcode names the evdev codes of keyboards, mice and gamepads, as package ev does those
// of touchscreens. The values are those of linux/input-event-codes.h.
package evcode

// Keys of a keyboard or a remote control. The keys along a row have consecutive codes.
const (
	KeyEsc        = 1
	Key1          = 2
	KeyMinus      = 12
	KeyBackspace  = 14
	KeyTab        = 15
	KeyQ          = 16
	KeyEnter      = 28
	KeyLeftCtrl   = 29
	KeyA          = 30
	KeyLeftShift  = 42
	KeyZ          = 44
	KeyComma      = 51
	KeyRightShift = 54
	KeyLeftAlt    = 56
	KeySpace      = 57
	KeyCapsLock   = 58
	KeyF1         = 59
	KeyF10        = 68
	KeyKP7        = 71
	KeyKP1        = 79
	KeyF11        = 87
	KeyF12        = 88
	KeyKPEnter    = 96
	KeyRightCtrl  = 97
	KeyRightAlt   = 100
	KeyUp         = 103
	KeyLeft       = 105
	KeyRight      = 106
	KeyDown       = 108
	KeyDelete     = 111
	KeyPower      = 116
	KeyBack       = 158
	KeyExit       = 174
	KeyOK         = 0x160
	KeySelect     = 0x161
)

// Buttons. Those of joysticks and gamepads run from BtnTrigger to BtnThumbR.
const (
	Btn0         = 0x100
	Btn1         = 0x101
	BtnLeft      = 0x110
	BtnRight     = 0x111
	BtnTrigger   = 0x120
	BtnThumb     = 0x121
	BtnThumb2    = 0x122
	BtnBase3     = 0x128
	BtnBase4     = 0x129
	BtnSouth     = 0x130
	BtnEast      = 0x131
	BtnSelect    = 0x13a
	BtnStart     = 0x13b
	BtnThumbR    = 0x13e
	BtnDpadUp    = 0x220
	BtnDpadDown  = 0x221
	BtnDpadLeft  = 0x222
	BtnDpadRight = 0x223
)

// The values of a key event.
const (
	Released = 0
	Pressed  = 1
	Repeated = 2
)

// Axes.
const (
	RelX         = 0x00
	RelY         = 0x01
	RelFineWheel = 0x0b // this and the next repeat a wheel in smaller steps
	AbsMisc      = 0x28
	AbsHat0X     = 0x10
	AbsHat0Y     = 0x11
)

// Buses, and what marks a remote control.
const (
	BusBluetooth      = 0x05
	BusCEC            = 0x1e
	PropPointingStick = 5
)
