// Package fake imitates touchscreens, a keyboard, a mouse, a gamepad and buttons: it turns what a
// player does into the raw events that real drivers send. The simulator and the tests both play through it.
package fake

import (
	"image"
	"math/rand/v2"
	"slices"

	"glowpop/touch"
	"glowpop/touch/ev"
)

// Device takes raw events, as a uinput device does.
type Device interface{ Write(...touch.Event) error }

// Model is a kind of touch panel.
type Model struct {
	Raw       image.Rectangle // the range that it claims
	Slots     int             // for a type B panel; a single-touch one has none
	Resistive bool            // its axes are swapped and inset, its samples noisy, and the last often far off
	Chatters  bool            // it loses a finger that stays down, and finds it again at once
	Spikes    bool            // it throws single far samples in the middle of a press
}

// GEC6818 is the single-touch mode of that board's gslX680.
var GEC6818 = Model{Raw: image.Rect(0, 0, 1025, 601)}

// ExactPanel follows ten fingers, to the pixel, as the touchscreen of a USB monitor does.
var ExactPanel = Model{Raw: image.Rect(0, 0, 32768, 32768), Slots: 10}

// Touchscreen is a touch panel in front of a screen.
type Touchscreen struct {
	Model
	Screen image.Point // its size
	down   map[int]bool
	nextID int32
	noise  *rand.Rand
}

// NewTouchscreen returns a panel that no finger is on.
func NewTouchscreen(model Model, screen image.Point) *Touchscreen {
	return &Touchscreen{Model: model, Screen: screen, down: map[int]bool{}, noise: rand.New(rand.NewPCG(1, 1))}
}

// Info describes the panel as its driver would.
func (p *Touchscreen) Info() touch.Info {
	x, y := touch.Axis{Min: int32(p.Raw.Min.X), Max: int32(p.Raw.Max.X - 1)}, touch.Axis{Min: int32(p.Raw.Min.Y), Max: int32(p.Raw.Max.Y - 1)}
	info := touch.Info{Name: "Glowpop touchscreen", Keys: []uint16{ev.BtnTouch}, Axes: map[uint16]touch.Axis{ev.AbsX: x, ev.AbsY: y}}
	if p.Resistive {
		info.Axes[ev.AbsPressure] = touch.Axis{Max: 255}
	}
	if p.Slots > 0 {
		info.Properties = []uint16{ev.PropDirect}
		info.Axes[ev.AbsMTToolType] = touch.Axis{Max: ev.ToolPalm}
		info.Axes[ev.AbsMTX], info.Axes[ev.AbsMTY] = x, y
		info.Axes[ev.AbsMTSlot], info.Axes[ev.AbsMTTrackingID] = touch.Axis{Max: int32(p.Slots - 1)}, touch.Axis{Max: 65535}
	}
	return info
}

// raw returns what the panel reads at the centre of a pixel.
func (p *Touchscreen) raw(at image.Point) image.Point {
	extent, screen := p.Raw, p.Screen
	if p.Resistive {
		extent, screen, at = extent.Inset(extent.Dx()/20), image.Pt(screen.Y, screen.X), image.Pt(at.Y, screen.X-1-at.X)
		extent = extent.Add(image.Pt(p.noise.IntN(25)-12, p.noise.IntN(25)-12))
	}
	return extent.Min.Add(image.Pt((2*at.X+1)*extent.Dx()/(2*screen.X), (2*at.Y+1)*extent.Dy()/(2*screen.Y)))
}

func abs(code uint16, value int) touch.Event {
	return touch.Event{Type: ev.Abs, Code: code, Value: int32(value)}
}

func key(code uint16, down bool) touch.Event {
	if down {
		return touch.Event{Type: ev.Key, Code: code, Value: 1}
	}
	return touch.Event{Type: ev.Key, Code: code}
}

var report = touch.Event{Type: ev.Syn, Code: ev.SynReport}

// Put lands a finger on a pixel, or moves it there. Fingers count from 0, and those that the
// panel cannot follow give no events. A panel with bad habits shows them every time.
func (p *Touchscreen) Put(finger int, at image.Point) []touch.Event {
	events := p.put(finger, at)
	if events != nil && p.Spikes {
		far := at.Add(p.Screen.Div(2)).Mod(image.Rectangle{Max: p.Screen})
		events = slices.Concat(events, p.sample(finger, image.Pt(at.X^1, at.Y)), p.sample(finger, at), p.sample(finger, far), p.sample(finger, at))
	}
	if events != nil && p.Chatters {
		events = slices.Concat(events, p.Lift(finger), p.put(finger, at))
	}
	return events
}

func (p *Touchscreen) put(finger int, at image.Point) (events []touch.Event) {
	if finger < 0 || finger >= max(p.Slots, 1) {
		return nil
	}
	if len(p.down) == 0 {
		events = append(events, key(ev.BtnTouch, true))
	}
	if p.Slots > 0 && !p.down[finger] {
		p.nextID = (p.nextID + 1) & 0xffff
		events = append(events, abs(ev.AbsMTSlot, finger), abs(ev.AbsMTTrackingID, int(p.nextID)), abs(ev.AbsMTToolType, 0))
	}
	p.down[finger] = true
	events = append(events, p.sample(finger, at)...)
	for i := 0; p.Resistive && i < 4; i++ {
		events = append(append(events, abs(ev.AbsPressure, 190+i)), p.sample(finger, at)...)
	}
	return events
}

// sample reports a finger's position, and ends the frame.
func (p *Touchscreen) sample(finger int, at image.Point) (events []touch.Event) {
	raw := p.raw(at)
	if p.Slots > 0 {
		events = append(events, abs(ev.AbsMTSlot, finger), abs(ev.AbsMTX, raw.X), abs(ev.AbsMTY, raw.Y))
	}
	return append(events, abs(ev.AbsX, raw.X), abs(ev.AbsY, raw.Y), report)
}

// Lift lifts a finger, if it is down.
func (p *Touchscreen) Lift(finger int) (events []touch.Event) {
	if !p.down[finger] {
		return nil
	}
	delete(p.down, finger)
	if p.Resistive {
		events = append(events, abs(ev.AbsX, p.noise.IntN(p.Raw.Max.X)), abs(ev.AbsPressure, 20), report, abs(ev.AbsPressure, 0))
	}
	if p.Slots > 0 {
		events = append(events, abs(ev.AbsMTSlot, finger), abs(ev.AbsMTTrackingID, -1))
	}
	if len(p.down) == 0 {
		events = append(events, key(ev.BtnTouch, false))
	}
	return append(events, report)
}

// Palm lands a contact that the panel marks as a palm. A single-touch panel cannot mark one, and
// gives no events.
func (p *Touchscreen) Palm(finger int, at image.Point) []touch.Event {
	if finger < 0 || finger >= p.Slots {
		return nil
	}
	events := p.put(finger, at)
	return append(events[:len(events)-1], abs(ev.AbsMTToolType, ev.ToolPalm), report)
}

// Cancel ends a press without a tap.
func (p *Touchscreen) Cancel(finger int) []touch.Event {
	if !p.down[finger] {
		return nil
	}
	// The kernel does not pass SYN_DROPPED on from uinput, so the finger also leaves the glass
	// by a corner, where nothing is tapped.
	events := []touch.Event{{Type: ev.Syn, Code: ev.SynDropped}, report}
	if p.Slots > 0 {
		events = []touch.Event{abs(ev.AbsMTSlot, finger), abs(ev.AbsMTToolType, ev.ToolPalm), report}
	}
	for i := range 3 {
		events = append(events, p.put(finger, image.Pt(0, 2*i))...)
	}
	return append(events, p.Lift(finger)...)
}
