package doctor

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path/filepath"
	"strings"

	"glowpop/internal/input"
	"glowpop/internal/input/evcode"
	"glowpop/internal/launch"
	"glowpop/internal/platform"
	"glowpop/touch"
)

func (e *examiner) inputs(named string) {
	e.topic = "input"
	choice, err := platform.ChooseTouch(named, func(err error) { e.note(err.Error()) })
	if err != nil {
		e.problem(err)
	}
	e.facts.HasTouchscreen = choice.Text != ""
	var players input.Players
	denied := false
	for _, path := range input.DevicePaths() {
		source, device, err := input.Open(path)
		if err != nil {
			denied = denied || errors.Is(err, fs.ErrPermission)
			e.note(err.Error())
			continue
		}
		touchscreen := choice.Wants(device)
		players.Add(device, touchscreen)
		e.learn(device, touchscreen)
		switch {
		case touchscreen:
			e.touchscreen(device, touch.NewDecoder(source).Range())
		case device.IsKnob() && len(device.Axes) > 0:
			e.positionKnob(device)
		default:
			e.controls(device)
		}
		source.Close()
		if device.HasPowerKey() {
			e.powerKey(device)
		}
	}
	e.allResistive = players.AllResistive()
	switch loose := players.PartialControls(); {
	case players.Count() > 0 || choice.Text != "":
	case denied:
		e.problem(fmt.Errorf("no input device may be read; %s", input.JoinGroup("input")))
	case loose != 0:
		e.problem(fmt.Errorf("the buttons cannot play without %v; wire up KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT and KEY_ENTER, or a knob and KEY_ENTER", loose.Lacking()))
	default:
		e.problem(errors.New("there is no touchscreen or keyboard, and no mouse or gamepad; plug one in, or load its driver and evdev with modprobe"))
	}
}

func (e *examiner) learn(d input.Device, touchscreen bool) {
	e.facts.HasTouchscreen = e.facts.HasTouchscreen || touchscreen
	if !d.IsRemote() {
		e.facts.Controls |= d.Controls()
		e.facts.HasButtons = e.facts.HasButtons || d.Controls() != 0 && !d.HasLetters()
	}
	if d.Bus == evcode.BusBluetooth && d.Name != "" {
		e.facts.PersonalNames = append(e.facts.PersonalNames, d.Name)
	}
}

func (e *examiner) touchscreen(d input.Device, extent image.Rectangle) {
	switch {
	case d.IsCopy():
		e.ok("%s %q is tslib's copy of a touchscreen, which is calibrated already", d.Path, d.Name)
	case input.IsGrabbed(d.Path) && !gameIsRunning():
		e.note(fmt.Sprintf("%s %q is a touchscreen that another program has grabbed; unless that is ts_uinput, stop it, or the game gets no touches", d.Path, d.Name))
	case e.isTurnedByDriver(extent):
		e.ok("%s %q is a touchscreen whose axes are swapped to match the turned picture, so its touches are not turned again", d.Path, d.Name)
	case extent.Empty():
		e.note(fmt.Sprintf("%s %q is a touchscreen with no range; if touches land wrong, run glowpop calibrate", d.Path, d.Name))
	default:
		e.ok("%s %q is a touchscreen, %d..%d by %d..%d", d.Path, d.Name, extent.Min.X, extent.Max.X-1, extent.Min.Y, extent.Max.Y-1)
	}
}

func (e *examiner) controls(d input.Device) {
	switch {
	case d.IsMouse():
		e.ok("%s %q is a mouse", d.Path, d.Name)
	case d.IsRemote() && d.Controls() != 0:
		e.note(fmt.Sprintf("%s %q is a receiver for a remote control; it is read, but there may be no remote", d.Path, d.Name))
	case d.HasLetters():
		e.ok("%s %q is a keyboard", d.Path, d.Name)
	case d.IsKnob():
		e.ok("%s %q is a knob, with %v", d.Path, d.Name, d.Controls())
	case d.IsGamepad():
		e.ok("%s %q is a gamepad, with %v", d.Path, d.Name, d.Controls())
	case d.Controls() != 0:
		e.ok("%s %q has buttons for %v", d.Path, d.Name, d.Controls())
	case d.Touches():
		e.note(fmt.Sprintf("%s %q is left out; if it is the touchscreen, name it with -touch", d.Path, d.Name))
	case !d.HasPowerKey() && !touch.IsBuzzer(d.Path):
		e.note(fmt.Sprintf("%s %q has nothing that the game uses", d.Path, d.Name))
	}
}

// positionKnob is for a knob that reports a position. Its events do not say whether it stops at its ends, so the device tree is asked.
func (e *examiner) positionKnob(d input.Device) {
	const cure = "add rotary-encoder,relative-axis to it in the device tree; on a Raspberry Pi, add relative_axis=1 to its dtoverlay line"
	node := "sys/class/input/" + filepath.Base(d.Path) + "/device/device/of_node"
	exists := func(path string) bool {
		_, err := fs.Stat(e.root, path)
		return err == nil
	}
	switch {
	case exists(node + "/rotary-encoder,rollover"):
		e.controls(d)
	case exists(node):
		e.problem(fmt.Errorf("%s %q is a knob that stops at its ends, so it cannot reach every button; %s", d.Path, d.Name, cure))
	default:
		e.note(fmt.Sprintf("%s %q is a knob that reports a position, and whether it stops at its ends is not known; if it does, %s", d.Path, d.Name, cure))
	}
}

func (e *examiner) powerKey(d input.Device) {
	if handler := input.PowerKeyHandler(e.root, d.Path); handler != "" {
		e.note(fmt.Sprintf("%s %q has a power key, which is left to %s", d.Path, d.Name, handler))
	} else {
		e.ok("%s %q has a power key, which sleeps and wakes the screen", d.Path, d.Name)
	}
}

func (e *examiner) calibration(b platform.Board, data string) {
	e.topic = "calibration"
	switch pointercal, err := b.Calibration(launch.CalibrationPath(data), e.problem); {
	case err != nil:
		e.problem(err)
	case pointercal.Calibration != nil:
		e.ok("from %s: %s", pointercal.Path, strings.TrimSpace(pointercal.Calibration.Pointercal()))
	case e.allResistive:
		e.note("there is none, and a resistive touchscreen needs one; touch the targets when the game starts, or run glowpop calibrate")
	default:
		e.ok("by each touchscreen's own range; if touches land wrong, run glowpop calibrate")
	}
}
