// Package input gathers touches, keys and mouse movements from any number of devices into one stream of events.
package input

import (
	"image"

	"glowpop/display"
	"glowpop/touch"
)

// Event is a Touch, a Key, a KeyLift, a Back, a Mouse, a Devices, a Resistive, a Visible or a DataChanged.
type Event interface{ isEvent() }

func (Touch) isEvent()       {}
func (Key) isEvent()         {}
func (KeyLift) isEvent()     {}
func (Back) isEvent()        {}
func (Mouse) isEvent()       {}
func (Devices) isEvent()     {}
func (Resistive) isEvent()   {}
func (Visible) isEvent()     {}
func (DataChanged) isEvent() {}

// Touch is a change in one finger on one device.
type Touch struct {
	touch.Contact
	Device   int
	Range    image.Rectangle // of raw positions, as the device claims
	Protocol Protocol
	Pressure int32 // 0 if the device does not measure it
	Report   int   // how many reports the device has sent so far
	// Calibrated marks a copy of some panel's touch, which a program such as ts_uinput has
	// calibrated already. Copied marks the touches of the other panels while such a program runs.
	Calibrated, Copied bool
	// Untimed marks a script's touch that came with no time of its own.
	Untimed bool
}

// Protocol is the way in which a driver describes contacts.
type Protocol int

// The protocols, by the kernel's names for them.
const (
	SingleTouch Protocol = iota
	TypeA
	TypeB
)

// Back is a browser's Back button, or a phone's back gesture. It acts like Escape, but is not a key.
type Back struct{}

// Mouse is one report of a mouse.
type Mouse struct {
	To   *image.Point // in the picture; only a browser's mouse has a position of its own
	Move image.Point  // in the mouse's own counts
	Down bool         // its main button is held
	Gone bool         // it has been unplugged or has left the window, so a held button is no click
}

// Devices is the number of devices that can play the game, sent whenever that changes.
type Devices int

// Resistive says that all the touchscreens are resistive, and so will be wrong without a calibration.
type Resistive struct{}

// Visible says whether the display shows the game's terminal. The receiver closes Done once it
// has stopped or started drawing.
type Visible struct {
	Showing bool
	// Framebuffer, if not nil, is the one to draw on from now on, since the mode has changed.
	Framebuffer *display.Framebuffer
	Done        chan struct{}
}

// DataChanged says that another program, such as the game in another browser tab, has written to the data folder.
type DataChanged struct{}
