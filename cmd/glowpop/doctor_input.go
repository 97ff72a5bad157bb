//go:build linux

package main

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"

	"glowpop/internal/input"
	"glowpop/internal/platform"
	"glowpop/touch"
)

func (r *report) inputs(named string) {
	r.topic = "input"
	choice, err := platform.ChooseTouch(named, program.Warn)
	if err != nil {
		r.problem(err)
	}
	var players input.Players
	denied := false
	for _, path := range input.DevicePaths() {
		source, device, err := input.Open(path)
		if err != nil {
			denied = denied || errors.Is(err, fs.ErrPermission)
			r.line("", err.Error())
			continue
		}
		touchscreen := choice.Wants(device)
		players.Add(device, touchscreen)
		if touchscreen {
			r.touchscreen(device, touch.NewDecoder(source).Range())
		} else {
			r.controls(device)
		}
		source.Close()
		if device.HasPowerKey() {
			r.powerKey(device)
		}
	}
	switch loose := players.PartialControls(); {
	case players.Count() > 0 || choice.Text != "":
	case denied:
		r.problem(fmt.Errorf("no input device may be read; %s", input.JoinGroup("input")))
	case loose != 0:
		r.problem(fmt.Errorf("the buttons cannot play without %v; wire up KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT and KEY_ENTER", loose.Lacking()))
	default:
		r.problem(errors.New("there is no touchscreen or keyboard, and no mouse or gamepad; plug one in, or load its driver and evdev with modprobe"))
	}
}

func (r *report) touchscreen(d input.Device, extent image.Rectangle) {
	switch {
	case d.IsCopy():
		r.ok("%s %q is tslib's copy of a touchscreen, which is calibrated already", d.Path, d.Name)
	case extent.Empty():
		r.line("", fmt.Sprintf("%s %q is a touchscreen with no range; if touches land wrong, run glowpop calibrate", d.Path, d.Name))
	default:
		r.ok("%s %q is a touchscreen, %d..%d by %d..%d", d.Path, d.Name, extent.Min.X, extent.Max.X-1, extent.Min.Y, extent.Max.Y-1)
	}
}

func (r *report) controls(d input.Device) {
	switch {
	case d.IsMouse():
		r.ok("%s %q is a mouse", d.Path, d.Name)
	case d.IsRemote() && d.Controls() != 0:
		r.line("", fmt.Sprintf("%s %q is a receiver for a remote control; it is read, but there may be no remote", d.Path, d.Name))
	case d.HasLetters():
		r.ok("%s %q is a keyboard", d.Path, d.Name)
	case d.IsGamepad():
		r.ok("%s %q is a gamepad, with %v", d.Path, d.Name, d.Controls())
	case d.Controls() != 0:
		r.ok("%s %q has buttons for %v", d.Path, d.Name, d.Controls())
	case d.Touches():
		r.line("", fmt.Sprintf("%s %q is left out; if it is the touchscreen, name it with -touch", d.Path, d.Name))
	case !d.HasPowerKey():
		r.line("", fmt.Sprintf("%s %q has nothing that the game uses", d.Path, d.Name))
	}
}

func (r *report) powerKey(d input.Device) {
	if handler := input.PowerKeyHandler(os.DirFS("/"), d.Path); handler != "" {
		r.line("", fmt.Sprintf("%s %q has a power key, which is left to %s", d.Path, d.Name, handler))
	} else {
		r.ok("%s %q has a power key, which sleeps and wakes the screen", d.Path, d.Name)
	}
}

func (r *report) calibration(b *board, data string) {
	r.topic = "calibration"
	switch pointercal, err := b.calibration(data, r.problem); {
	case err != nil:
		r.problem(err)
	case pointercal.Calibration != nil:
		r.ok("from %s", pointercal.Path)
	default:
		r.ok("by each touchscreen's own range; if touches land wrong, run glowpop calibrate")
	}
}
