package input

import (
	"slices"
	"sync"
	"time"

	"glowpop/internal/input/evcode"
	"glowpop/touch"
	"glowpop/touch/ev"
)

// maxRecorded is how many events of one device are kept. That is about two minutes of one finger.
const maxRecorded = 50000

// Recorder keeps the raw events of touchscreens, for a bug report. It keeps no key that could have
// been typed. Its zero value is ready for use.
type Recorder struct {
	mu         sync.Mutex
	recordings []*recording
}

// recording is a source that keeps what is read from it.
type recording struct {
	touch.Source
	device   Device
	recorder *Recorder
	// A zero time marks an event of the device's state, which has no time of its own.
	events []touch.Event
	// slots is the multi-touch part of that state. It waits for a multi-touch event, because some
	// devices never send one, and a replay must not think that they do.
	slots []touch.Event
}

// record returns a source that is recorded. With a nil Recorder, that is the source itself.
func (r *Recorder) record(source touch.Source, device Device) touch.Source {
	if r == nil {
		return source
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	recorded := &recording{Source: source, device: device, recorder: r}
	r.recordings = append(r.recordings, recorded)
	return recorded
}

func isMultiTouch(e touch.Event) bool { return e.Type == ev.Abs && e.Code >= ev.AbsMTSlot }

func (r *recording) Read() (touch.Event, error) {
	e, err := r.Source.Read()
	if err != nil {
		return e, err
	}
	if isMultiTouch(e) {
		for _, earlier := range r.slots {
			r.keep(earlier)
		}
		r.slots = nil
	}
	r.keep(e)
	return e, nil
}

// State keeps the positions, because the kernel does not send a value again until it changes. It
// does not keep a finger that is down already, which is no touch.
func (r *recording) State() []touch.Event {
	state := r.Source.State()
	r.slots = nil
	for _, e := range state {
		switch {
		case e.Type != ev.Abs || e.Code == ev.AbsPressure:
		case e.Code == ev.AbsMTTrackingID:
			r.slots = append(r.slots, touch.Event{Type: e.Type, Code: e.Code, Value: -1})
		case isMultiTouch(e):
			r.slots = append(r.slots, e)
		default:
			r.keep(e)
		}
	}
	return state
}

func (r *recording) keep(e touch.Event) {
	r.recorder.mu.Lock()
	defer r.recorder.mu.Unlock()
	isButton := e.Type == ev.Key && (e.Code == ev.BtnLeft || e.Code >= ev.BtnToolPen && e.Code <= ev.BtnTouch)
	isAxis := e.Type == ev.Abs && e.Code != evcode.AbsMisc // a pen may send its own id there
	if len(r.events) < maxRecorded && (isButton || isAxis || e.Type == ev.Syn) {
		r.events = append(r.events, e)
	}
}

// Evemu returns the touchscreen that was used most, as evemu text. If there is none, it returns "".
// It calls hide with the device's name, to take out anything private.
func (r *Recorder) Evemu(hide func(string) string) string {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.recordings) == 0 {
		return ""
	}
	reports := func(r *recording) (count int) {
		for _, e := range r.events {
			if e.Type == ev.Syn {
				count++
			}
		}
		return count
	}
	return slices.MaxFunc(r.recordings, func(a, b *recording) int { return reports(a) - reports(b) }).evemu(hide)
}

func (r *recording) evemu(hide func(string) string) string {
	info := r.device.Info
	info.Name = hide(info.Name)
	text := EvemuHeader(info)
	var first, now time.Duration
	for _, e := range r.events {
		if first == 0 {
			first = e.Time
		}
		now = max(now, e.Time-first)
		e.Time = now
		text = AppendEvemu(text, e)
	}
	return string(text)
}
