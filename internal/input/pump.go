package input

import (
	"fmt"

	"glowpop/touch"
	"glowpop/touch/ev"
)

// Pump reads a source until it ends or fails, and returns the reason. It sends the source's keys,
// and its touches if it has any.
func Pump(source touch.Source, device int, send func(Event)) error {
	return Reader{ID: device, Send: send}.Pump(source)
}

// Reader is Pump with options.
type Reader struct {
	ID   int
	Send func(Event)
	// Repeat makes a held arrow repeat where the kernel does not. Send is then also called from
	// other goroutines.
	Repeat bool
	// Recorder, if not nil, keeps the raw touches.
	Recorder *Recorder
}

// Pump reads a source until it ends or fails, and returns why.
func (r Reader) Pump(source touch.Source) (err error) {
	defer func() {
		// A panic on a reader's goroutine would end the program without restoring the console.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("decoding failed (%v); report this, with a recording from evemu-record", cause)
		}
	}()
	device := describe(source)
	controls := newController(device, r.Send)
	if r.Repeat {
		controls.repeat = &repeater{send: r.Send}
	}
	defer controls.releaseAll()
	source = watched{source, controls.event}
	if device.Touches() {
		return r.pumpTouches(r.Recorder.record(source, device), device)
	}
	for err == nil {
		_, err = source.Read()
	}
	return err
}

func (r Reader) pumpTouches(source touch.Source, device Device) error {
	t := Touch{Device: r.ID, Protocol: device.protocol(), Calibrated: device.IsCopy()}
	decoder := touch.NewDecoder(watched{source, func(e touch.Event) {
		switch {
		case e.Type == ev.Syn && e.Code == ev.SynReport:
			t.Report++
		case e.Type == ev.Abs && e.Code == ev.AbsPressure && t.Protocol == SingleTouch:
			t.Pressure = e.Value
		}
	}})
	for {
		contact, err := decoder.Next()
		if err != nil {
			return err
		}
		t.Contact, t.Range = contact, decoder.Range()
		r.Send(t)
	}
}

// NewKeyboard returns a function that takes a keyboard's raw events, and sends its keys before it returns.
func NewKeyboard(info touch.Info, send func(Event)) func(touch.Event) {
	return newController(Device{Info: info}, send).event
}

func describe(source touch.Source) Device {
	device := Device{Info: source.Info()}
	if detailed, ok := source.(interface{ Details() touch.Details }); ok {
		device.Details = detailed.Details()
	}
	return device
}

// watched is a source that shows each event to a function, as it is read.
type watched struct {
	touch.Source
	see func(touch.Event)
}

func (w watched) Read() (touch.Event, error) {
	e, err := w.Source.Read()
	if err == nil {
		w.see(e)
	}
	return e, err
}

// JoinGroup is the cure for a device that only a group may open.
func JoinGroup(group string) string {
	return fmt.Sprintf("run as root, or run sudo usermod -aG %s $USER and log in again", group)
}
