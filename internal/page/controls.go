package page

import (
	"context"
	"image"
	"sync"
	"unicode"
	"unicode/utf8"

	"glowpop/internal/input"
	"glowpop/internal/sim/fake"
	"glowpop/touch"
)

// Action is what input.js sends: a character, a key or, if it has neither, a finger.
type Action struct {
	Text         string // the character that a key has typed, in the user's own layout
	Key          string // a key that types nothing, named as in KeyboardEvent.code
	Finger, X, Y int
	Down         bool
	Cancel       bool // the finger leaves without a tap
}

// Controls turns actions into the events of a touchscreen and a keyboard.
type Controls struct {
	mu          sync.Mutex // for the touchscreen, and for the order of events
	touchscreen *fake.Touchscreen
	touch       fake.Device
	keyboard    Keyboard
}

// NewControls returns controls that write to two devices. The keyboard may be nil.
func NewControls(touchscreen *fake.Touchscreen, touch fake.Device, keyboard Keyboard) *Controls {
	return &Controls{touchscreen: touchscreen, touch: touch, keyboard: keyboard}
}

// NewGameControls returns controls for a game in this process. The touches go through the real decoder.
func NewGameControls(ctx context.Context, touchscreen *fake.Touchscreen, events chan<- input.Event) *Controls {
	send := func(e input.Event) { events <- e }
	wire := newWire(ctx, touchscreen.Info())
	go input.Pump(wire, 0, send)
	return NewControls(touchscreen, wire, gameKeyboard{input.NewKeyboard(fake.Keyboard(), send), send})
}

// HasKeyboard reports whether keys do anything.
func (c *Controls) HasKeyboard() bool { return c.keyboard != nil }

// Resize says that the screen behind the touchscreen has another size.
func (c *Controls) Resize(size image.Point) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.touchscreen.Screen = size
}

// Act reports whether the action has left a key or a finger down.
func (c *Controls) Act(a Action) (isHeld bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	var events []touch.Event
	device, size := c.touch, c.touchscreen.Screen
	switch {
	case c.keyboard == nil && (a.Text != "" || a.Key != ""):
	case a.Text != "":
		if character, _ := utf8.DecodeRuneInString(a.Text); unicode.IsPrint(character) {
			c.keyboard.Type(character)
		}
	case a.Key != "":
		device, events = c.keyboard, fake.Key(a.Key, a.Down)
	case a.Down:
		events = c.touchscreen.Put(a.Finger, image.Pt(min(max(a.X, 0), size.X-1), min(max(a.Y, 0), size.Y-1)))
	case a.Cancel:
		events = c.touchscreen.Cancel(a.Finger)
	default:
		events = c.touchscreen.Lift(a.Finger)
	}
	if len(events) == 0 {
		return false
	}
	err := device.Write(events...)
	return err == nil && a.Down
}
