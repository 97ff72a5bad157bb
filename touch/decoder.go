package touch

import (
	"errors"
	"fmt"
	"image"
	"time"

	"glowpop/touch/ev"
)

// Phase is a stage in the life of a contact: one Down, any number of Moves, then Up or Cancel.
type Phase int

// The phases. Cancel means that the end of the contact was not seen, or that it proved to be a
// palm, so it is no tap.
const (
	Down Phase = iota
	Move
	Up
	Cancel
)

// String returns the phase's name in lower case.
func (p Phase) String() string {
	if p < Down || p > Cancel {
		return fmt.Sprintf("Phase(%d)", int(p))
	}
	return [...]string{"down", "move", "up", "cancel"}[p]
}

// Contact is a change in one finger. Its positions are in the device's raw units.
type Contact struct {
	ID    int // counts up from 0, and is never used again
	Phase Phase
	Time  time.Duration
	// At is the newest sample, except at Up, where it is the place at which the tap counts.
	At image.Point
	// From is where the finger landed: its first sample, unless later ones show that to be a stray.
	From image.Point
	// Bounce is set throughout a contact that only resumes one which has just lifted.
	Bounce bool
}

// maxFingers bounds the contacts that are followed at once. Any more are ignored.
const maxFingers = 64

// A protocol is one of the three ways in which drivers describe contacts.
type protocol interface {
	// event takes in one event of a frame.
	event(e Event)
	// report ends a frame, and tells the tracker what has changed.
	report(t *tracker)
	// forget drops every contact, and ignores the fingers that are still down. If known, the
	// events since the last report gave the device's true state.
	forget(known bool)
}

// Decoder reads contacts from a single-touch, type A or type B device, in constant memory.
type Decoder struct {
	// Keys, if set, is called by Next for each key event, for a device that has keys too.
	Keys func(Event)

	source            Source
	single            singleTouch
	extent, zrxExtent image.Rectangle
	protocol          protocol
	multi             protocol // takes over once the device sends a multi-touch event
	tracker           tracker
	handed            int // how many of the tracker's contacts Next has returned
	last              Event
	dropping          bool
	err               error
}

var errNoSource = errors.New("there is no source of events; pass one from Open or NewRecording to NewDecoder")

// NewDecoder returns a decoder of source's events. Fingers that are already down are ignored.
func NewDecoder(source Source) *Decoder {
	if source == nil {
		return &Decoder{}
	}
	info := source.Info()
	d := &Decoder{source: source, extent: info.extent(ev.AbsX, ev.AbsY), zrxExtent: info.extent(ev.AbsZ, ev.AbsRX)}
	d.single = singleTouch{byButton: info.hasButton(), mayUseZRX: info.hasAxis(ev.AbsZ) && info.hasAxis(ev.AbsRX)}
	d.protocol = &d.single
	if info.multiTouch() {
		d.multi = &typeA{}
		if info.hasAxis(ev.AbsMTSlot) {
			d.multi = &typeB{}
		}
		d.extent = info.extent(ev.AbsMTX, ev.AbsMTY)
	}
	d.resync()
	return d
}

// rawLimit keeps differences of raw values, and their products with a calibration, from overflowing.
const rawLimit = 1 << 28

func bound(raw int32) int { return min(max(int(raw), -rawLimit), rawLimit) }

// Range returns the raw positions that the device claims to report. It is empty if the claim
// makes no sense.
func (d *Decoder) Range() image.Rectangle {
	if d.single.usesZRX() && d.protocol != d.multi {
		return d.zrxExtent
	}
	return d.extent
}

// Next waits for the next change in a contact. When the source ends or fails, the contacts
// that are still down are cancelled, and then its error is returned.
func (d *Decoder) Next() (Contact, error) {
	for d.handed == len(d.tracker.out) {
		if d.err != nil {
			return Contact{}, d.err
		}
		d.tracker.out, d.handed = d.tracker.out[:0], 0
		if d.source == nil {
			return Contact{}, errNoSource
		}
		e, err := d.source.Read()
		if err != nil {
			d.err = err
			d.tracker.cancelAll()
		} else {
			d.feed(e)
		}
	}
	d.handed++
	return d.tracker.out[d.handed-1], nil
}

func (d *Decoder) feed(e Event) {
	d.tracker.now = e.Time
	// The kernel lets go of the buttons of a device that is unplugged, and marks that report with a 1.
	if e.Type == ev.Syn && e.Code == ev.SynReport && e.Value == 1 && d.last.Type == ev.Key && d.last.Value == 0 {
		d.tracker.cancelAll()
	}
	d.last = e
	switch {
	case e.Type == ev.Syn && e.Code == ev.SynDropped:
		d.dropping = true
		d.tracker.cancelAll()
	case e.Type == ev.Syn && e.Code == ev.SynReport && d.dropping:
		d.dropping = false
		d.resync()
		d.tracker.lostTrack()
	case e.Type == ev.Syn && e.Code == ev.SynReport:
		d.tracker.extent = d.Range()
		d.protocol.report(&d.tracker)
	default:
		if e.Type == ev.Key && d.Keys != nil {
			d.Keys(e)
		}
		// Type B mirrors its first finger on the single-touch axes, and some drivers claim
		// multi-touch axes but use only those. So multi-touch counts from its first event on.
		if d.multi != nil && d.protocol != d.multi && e.Type == ev.Abs && e.Code >= ev.AbsMTSlot {
			d.tracker.cancelAll()
			d.protocol, d.tracker.multiTouch = d.multi, true
		}
		d.apply(e)
	}
}

func (d *Decoder) apply(e Event) {
	d.protocol.event(e)
	if d.multi != nil && d.multi != d.protocol {
		d.multi.event(e)
	}
}

// resync learns the present values, since the kernel sends only changes.
func (d *Decoder) resync() {
	state := d.source.State()
	for _, e := range state {
		d.apply(e)
	}
	d.protocol.forget(state != nil)
	if d.multi != nil {
		d.multi.forget(state != nil)
	}
}
