//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"glowpop/display"
	"glowpop/internal/cli"
	"glowpop/internal/input"
	"glowpop/touch"
)

// devices is the console and the input devices, for as long as the game has them.
type devices struct {
	ctx     context.Context
	end     context.CancelCauseFunc
	events  chan input.Event
	hub     input.Hub
	console *display.Console // nil if it was not borrowed
}

func attach(ctx context.Context, fb *display.Framebuffer, touchPath string) (*devices, error) {
	choice, err := chooseTouch(touchPath)
	if err != nil {
		return nil, err
	}
	d := &devices{events: make(chan input.Event, 256)}
	d.ctx, d.end = context.WithCancelCause(ctx)

	console, _ := openConsole()
	// A virtual framebuffer beside a desktop is not what the console, or its keyboard, is looking at.
	virtual := fb.Driver() == "" || fb.Driver() == "Virtual FB"
	guest := virtual && (os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != "" || console != nil && console.InGraphics())
	if console != nil && (guest || fb.Driver() == "") {
		console.Close()
	} else {
		d.console = console
	}

	simulated := func(info touch.Info) bool { return strings.HasPrefix(info.Name, "Glowpop") }
	d.hub = input.Hub{
		Send: d.send,
		Warn: program.Warn,
		Want: func(info touch.Info) bool {
			return choice.wants(info) || info.IsKeyboard() && (!guest || simulated(info))
		},
		// Keys must not also reach the shell behind the game, nor the simulator's taps the desktop.
		Grab: func(info touch.Info) bool { return info.IsKeyboard() || guest && simulated(info) },
	}
	if choice.text != "" {
		d.hub.Others = 1
		go func() {
			if err := input.Replay(d.ctx, choice.text, d.send); err != nil {
				d.end(replayError{err})
			}
		}()
	}
	d.hub.Start()
	if d.console != nil {
		_ = d.console.Borrow(d.setVisible) // the game is playable even under a cursor
	}
	return d, nil
}

func openConsole() (*display.Console, error) {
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

func (d *devices) send(e input.Event) {
	if key, ok := e.(input.Key); ok {
		if n, ok := key.Terminal(); ok {
			if d.console != nil {
				_ = d.console.Switch(n) // there may be no such terminal
			}
			return
		}
	}
	select {
	case d.events <- e:
	case <-d.ctx.Done():
	}
}

func (d *devices) setVisible(showing bool) {
	done := make(chan struct{})
	d.hub.SetAway(!showing)
	d.send(input.Visible{Showing: showing, Done: done})
	select {
	case <-done:
	case <-d.ctx.Done():
	}
}

type replayError struct{ error }

// failure returns the error of the evemu text, if that is what ended the game.
func (d *devices) failure() error {
	if err, ok := errors.AsType[replayError](context.Cause(d.ctx)); ok {
		return cli.WithCure(err.error)
	}
	return nil
}

func (d *devices) detach() {
	d.end(nil)
	d.hub.Close()
	if d.console != nil {
		d.console.Close()
	}
}

// touchChoice is what -touch names: evemu text, one device, or, if neither, every touchscreen.
type touchChoice struct {
	text   string
	device *touch.Info
}

// wants knows a named device by its description, since it may come back under another number.
func (c touchChoice) wants(info touch.Info) bool {
	if c.device != nil {
		return info.Name == c.device.Name && info.Touches()
	}
	return c.text == "" && info.IsTouchscreen()
}

func chooseTouch(path string) (touchChoice, error) {
	if path != "" {
		return examineTouch(path)
	}
	if path = os.Getenv("TSLIB_TSDEVICE"); path == "" {
		return touchChoice{}, nil
	}
	choice, err := examineTouch(path)
	if err != nil {
		program.Warn(fmt.Errorf("looking for touchscreens, since TSLIB_TSDEVICE is no good: %w", err))
	}
	return choice, nil
}

func examineTouch(path string) (touchChoice, error) {
	stat, err := os.Stat(path)
	switch {
	case err != nil:
		return touchChoice{}, fmt.Errorf("no touchscreen: %w; glowpop doctor lists those there are", err)
	case stat.Mode()&fs.ModeCharDevice == 0 || path == os.DevNull:
		return touchChoice{text: path}, nil
	}
	device, err := touch.Open(path)
	if errors.Is(err, fs.ErrPermission) {
		return touchChoice{}, fmt.Errorf("%w; %s", err, input.JoinGroup("input"))
	}
	if err != nil {
		return touchChoice{}, fmt.Errorf("%w; glowpop doctor lists the touchscreens", err)
	}
	defer device.Close()
	if !device.Info().Touches() {
		return touchChoice{}, fmt.Errorf("%s (%s) is no touchscreen; glowpop doctor lists those there are", path, device.Info().Name)
	}
	return touchChoice{device: new(device.Info())}, nil
}
