// Package input gathers touches and keys from any number of devices into one stream of events.
package input

import (
	"fmt"
	"image"

	"glowpop/touch"
)

// Event is a Touch, a Key, a Devices or a Visible.
type Event any

// Touch is a change in one finger on one device.
type Touch struct {
	touch.Contact
	Device int
	Range  image.Rectangle // of raw positions, as the device claims
}

// Pixel maps one of the touch's raw positions to the unrotated screen: by a calibration or, if
// that is nil, by the device's own range.
func (t Touch) Pixel(raw image.Point, calibration *touch.Calibration, screen image.Point) image.Point {
	if calibration == nil {
		return touch.Stretch(t.Range, screen).Map(raw, screen)
	}
	return calibration.Map(raw, screen)
}

// Devices is the number of touchscreens and keyboards, sent whenever that changes.
type Devices int

// Visible says whether the game's terminal is the one on show. The receiver closes Done once it
// has stopped or started drawing.
type Visible struct {
	Showing bool
	Done    chan struct{}
}

// Pump decodes a source until it ends or fails, and returns why. It sends the keys, and the
// touches too if the device has any.
func Pump(source touch.Source, device int, send func(Event)) (err error) {
	defer func() {
		// A panic on a reader's goroutine would end the program with the console still borrowed.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("decoding failed (%v); report this, with a recording from evemu-record", cause)
		}
	}()
	decoder, touches := touch.NewDecoder(source), source.Info().Touches()
	var keys keyboard
	decoder.Keys = func(e touch.Event) {
		if key := keys.translate(e); key != 0 {
			send(key)
		}
	}
	for {
		contact, err := decoder.Next()
		if err != nil {
			return err
		}
		if touches {
			send(Touch{contact, device, decoder.Range()})
		}
	}
}

// JoinGroup is the cure for a device that only a group may open.
func JoinGroup(group string) string {
	return fmt.Sprintf("run as root, or run sudo usermod -aG %s $USER and log in again", group)
}
