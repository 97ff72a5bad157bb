package platform

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"glowpop/internal/input"
)

// TouchChoice is what -touch names: evemu text, one device, or, if neither, every touchscreen.
type TouchChoice struct {
	Text  string
	named *namedPanel
}

// Wants reports whether a device's touches are to be read.
func (c TouchChoice) Wants(d input.Device) bool {
	if c.named != nil {
		return c.named.is(d)
	}
	return c.Text == "" && d.IsTouchscreen()
}

// ChooseTouch examines what -touch names, which may be nothing.
func ChooseTouch(path string, warn func(error)) (TouchChoice, error) {
	if path != "" {
		return examineTouch(path)
	}
	path = os.Getenv("TSLIB_TSDEVICE")
	if path == "" {
		return TouchChoice{}, nil
	}
	choice, err := examineTouch(path)
	if err != nil {
		warn(fmt.Errorf("looking for touchscreens, since TSLIB_TSDEVICE is no good: %w", err))
	}
	return choice, nil
}

func examineTouch(path string) (TouchChoice, error) {
	stat, err := os.Stat(path)
	switch {
	case err != nil:
		return TouchChoice{}, fmt.Errorf("no touchscreen: %w; glowpop doctor lists the touchscreens", err)
	case stat.Mode()&fs.ModeCharDevice == 0 || path == os.DevNull:
		return TouchChoice{Text: path}, nil
	}
	device, err := describe(path)
	if errors.Is(err, fs.ErrPermission) {
		return TouchChoice{}, fmt.Errorf("%w; %s", err, input.JoinGroup("input"))
	}
	if err != nil {
		return TouchChoice{}, fmt.Errorf("%w; glowpop doctor lists the touchscreens", err)
	}
	if !device.Touches() {
		return TouchChoice{}, fmt.Errorf("%s (%s) is no touchscreen; glowpop doctor lists the touchscreens", path, device.Name)
	}
	return TouchChoice{named: followPanel(device)}, nil
}
