package input

import (
	"image"
	"time"

	"glowpop/internal/input/evcode"
	"glowpop/internal/noise"
	"glowpop/touch"
	"glowpop/touch/ev"
)

// maxMouseMove bounds one event's movement, so that sums of them cannot overflow.
const maxMouseMove = 1 << 14

// bounceTime is how long the contacts of a switch may take to settle.
const bounceTime = 10 * time.Millisecond

// controller turns the events of a device's keys, sticks, knob and mouse into Keys and Mouses.
type controller struct {
	device Device
	send   func(Event)
	repeat *repeater

	keyboard keyboard
	gamepad  gamepad
	knob     *knob // nil if the device is not a knob
	// released has the time of each key's last release. It is nil for a keyboard, which removes bounces itself.
	released map[Key]time.Duration
	now      time.Duration // of the last key or axis; the end of a script's report may have another time
	// The mouse in this frame, and as it was last sent.
	mouse, sent Mouse
	pointing    bool // a Mouse has been sent
	dropping    bool
}

func newController(device Device, send func(Event)) *controller {
	c := &controller{device: device, send: send, gamepad: gamepad{device: device}}
	if device.IsKnob() {
		c.knob = &knob{axes: device.Axes}
	}
	if !device.HasLetters() {
		c.released = map[Key]time.Duration{}
	}
	return c
}

func (c *controller) event(e touch.Event) {
	switch {
	case e.Type == ev.Syn && e.Code == ev.SynDropped:
		c.dropping = true
		c.releaseAll()
	case e.Type == ev.Syn && e.Code == ev.SynReport:
		c.dropping = false
		// The kernel releases the button of a mouse that is unplugged, and marks that report with a 1.
		if e.Value == 1 && c.sent.Down && !c.mouse.Down {
			c.releaseAll()
		}
		c.reportGamepad()
		c.reportMouse()
	case c.dropping:
	default:
		c.now = e.Time
		c.gamepad.event(e)
		c.mouseEvent(e)
		c.knobEvent(e)
		if e.Type == ev.Key {
			c.keyEvent(e)
		}
	}
}

func (c *controller) keyEvent(e touch.Event) {
	if e.Value != evcode.Pressed {
		c.repeat.release(keyOf(e.Code)) // it is up, or something else repeats it
	}
	if e.Value == evcode.Released {
		c.noteRelease(keyOf(e.Code))
	}
	if e.Value == evcode.Released && keyOf(e.Code).Taps() {
		c.send(KeyLift(keyOf(e.Code)))
	}
	key := c.keyboard.translate(e)
	if key == 0 {
		return
	}
	if e.Value == evcode.Pressed {
		c.repeat.hold(0)
	}
	c.press(key)
	if e.Value == evcode.Pressed && key.isArrow() && !c.device.Repeats {
		c.repeat.hold(key)
	}
}

func (c *controller) noteRelease(key Key) {
	if c.released != nil {
		c.released[key] = c.now
	}
}

// press sends a key, unless its switch has only bounced. A script's events may have no time between
// them at all, and those are no bounce.
func (c *controller) press(key Key) {
	released, known := c.released[key]
	if !known || c.now == released || !noise.Within(bounceTime, released, c.now) {
		c.send(key)
	}
}

func (c *controller) knobEvent(e touch.Event) {
	if c.knob == nil {
		return
	}
	key, times := c.knob.turn(e)
	for range times {
		c.send(key)
	}
}

func (c *controller) reportGamepad() {
	arrow := c.gamepad.direction()
	if arrow == c.gamepad.held {
		return
	}
	c.noteRelease(c.gamepad.held)
	c.gamepad.held = arrow
	if arrow != 0 {
		c.press(arrow)
	}
	c.repeat.hold(arrow)
}

func (c *controller) mouseEvent(e touch.Event) {
	if !c.device.IsMouse() {
		return
	}
	move := min(max(int(e.Value), -maxMouseMove), maxMouseMove)
	switch {
	case e.Type == ev.Rel && e.Code == evcode.RelX:
		c.mouse.Move.X += move
	case e.Type == ev.Rel && e.Code == evcode.RelY:
		c.mouse.Move.Y += move
	case e.Type == ev.Key && e.Code == evcode.BtnLeft:
		if c.mouse.Down != c.sent.Down {
			c.reportMouse() // a whole click in one frame is still a click
		}
		c.mouse.Down = e.Value != evcode.Released
	case e.Type == ev.Key && e.Code == evcode.BtnRight && e.Value == evcode.Pressed:
		c.send(Escape)
	}
}

func (c *controller) reportMouse() {
	if c.mouse.Move == (image.Point{}) && c.mouse.Down == c.sent.Down {
		return
	}
	c.send(c.mouse)
	c.sent, c.pointing, c.mouse.Move = c.mouse, true, image.Point{}
}

// releaseAll forgets everything that is held. Use it when the release events may never come.
func (c *controller) releaseAll() {
	c.repeat.hold(0)
	c.keyboard, c.gamepad = keyboard{capsLock: c.keyboard.capsLock}, gamepad{device: c.device}
	if c.pointing {
		c.send(Mouse{Gone: true})
	}
	c.mouse, c.sent, c.pointing = Mouse{}, Mouse{}, false
}
