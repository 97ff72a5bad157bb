package platform

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync/atomic"

	"glowpop/display"
	"glowpop/internal/input"
)

// Devices is the console and the input devices, for as long as the game has them.
type Devices struct {
	ctx           context.Context
	end           context.CancelCauseFunc
	events        chan input.Event
	hub           input.Hub
	console       *display.Console // nil if it was not borrowed
	screenWatcher *os.File         // nil if there is none
	warn          func(error)

	keepTerminal bool

	drawingOn atomic.Pointer[display.Framebuffer] // which a change of mode replaces
}

// Options say which devices to take, and what they may do.
type Options struct {
	Touch string // what -touch names
	// KeepTerminal makes Alt-F1 and the like do nothing.
	KeepTerminal bool
	// Recorder, if not nil, keeps the raw touches.
	Recorder *input.Recorder
}

// Attach opens the input devices, and borrows the console, until Detach. Closing fb also closes
// any framebuffer that an input.Visible brings.
func Attach(ctx context.Context, screen *Screen, fb *display.Framebuffer, options Options, warn func(error)) (*Devices, error) {
	choice, err := ChooseTouch(options.Touch, warn)
	if err != nil {
		return nil, err
	}
	d := &Devices{events: make(chan input.Event, 256), warn: warn, keepTerminal: options.KeepTerminal}
	d.drawingOn.Store(fb)
	d.ctx, d.end = context.WithCancelCause(ctx)

	console, _ := OpenConsole()
	// A virtual framebuffer beside a desktop is not what the console, or its keyboard, is looking at.
	guest := isVirtual(fb) && (os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != "" || console != nil && console.InGraphics())
	if console != nil && (guest || fb.Driver() == "") {
		console.Close()
	} else {
		d.console = console
	}

	d.startInput(choice, guest, options.Recorder)
	d.watchScreen(screen)
	if d.console != nil {
		_ = d.console.Borrow(d.setVisible) // the game is playable even under a cursor
	}
	return d, nil
}

// OpenConsole opens the terminal that the game would borrow.
func OpenConsole() (*display.Console, error) {
	path := os.Getenv("TSLIB_CONSOLEDEVICE")
	if path == "none" {
		return nil, errors.New("TSLIB_CONSOLEDEVICE is none")
	}
	// Vendors' profiles often name /dev/tty, which over a serial line is no virtual terminal.
	if console, err := display.OpenConsole(path); err == nil || path == "" {
		return console, err
	}
	return display.OpenConsole("")
}

// setVisible follows the user from our terminal to another, and back.
func (d *Devices) setVisible(showing bool) {
	before := d.drawingOn.Load()
	if !showing {
		d.announce(input.Visible{})
		before.Suspend()
		return
	}
	fb, err := before.Resume()
	if err != nil {
		d.warn(fmt.Errorf("cannot draw: %w; then switch to another terminal and back", err))
		return
	}
	event := input.Visible{Showing: true}
	if fb != before {
		d.drawingOn.Store(fb)
		event.Framebuffer = fb
	}
	d.announce(event)
}

// announce returns once the game has stopped or started drawing.
func (d *Devices) announce(event input.Visible) {
	event.Done = make(chan struct{})
	d.hub.SetAway(!event.Showing)
	d.send(event)
	select {
	case <-event.Done:
	case <-d.ctx.Done():
	}
}

// Detach gives everything back.
func (d *Devices) Detach() {
	d.end(nil)
	d.hub.Close()
	d.screenWatcher.Close()
	if d.console != nil {
		d.drawingOn.Load().Suspend() // whatever runs on the terminal that shows next will want the panel
		d.console.Close()
	}
}

// Context ends when the one given to Attach does, or when there is a [Devices.Failure].
func (d *Devices) Context() context.Context { return d.ctx }

// Events returns the stream of all devices' events.
func (d *Devices) Events() <-chan input.Event { return d.events }

type failure struct{ error }

// Failure returns the reason, if the game has ended because the screen went or the evemu text was bad.
func (d *Devices) Failure() error {
	cause, _ := errors.AsType[failure](context.Cause(d.ctx))
	return cause.error
}
