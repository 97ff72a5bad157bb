//go:build guest && linux

package guest

import (
	"image"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"glowpop/internal/sim/fake"
	"glowpop/internal/testrig/pilot"
	"glowpop/touch"
)

func awaitOpen(t *testing.T, process *pilot.Process, name string) {
	t.Helper()
	eventually(t, name+" to be opened", func() bool {
		path := pathOf(name)
		return path != "" && holds(t, process, path)
	})
}

// republished is a panel whose axes are swapped, and ts_uinput's calibrated copy of it.
type republished struct {
	*pilot.Devices
	panel *pilot.Devices
}

func (r republished) Put(finger int, at image.Point) {
	r.panel.Put(finger, image.Pt(at.Y, at.X))
	r.Devices.Put(finger, at)
}

func (r republished) Lift(finger int) {
	r.panel.Lift(finger)
	r.Devices.Lift(finger)
}

func plugPanel(t *testing.T, name, phys string, size image.Point) *pilot.Devices {
	touchscreen := fake.NewTouchscreen(fake.Model{Raw: image.Rectangle{Max: size}}, size)
	info := touchscreen.Info()
	info.Name = name
	return &pilot.Devices{Touchscreen: touchscreen, Touch: plugWith(t, info, touch.Details{Phys: phys})}
}

func TestARMARepublishedPanelCountsOnceAndIsCalibratedOnce(t *testing.T) {
	pointercal := filepath.Join(t.TempDir(), "pointercal")
	sh(t, "echo 0 1 0 1 0 0 1 800 480 >"+pointercal)
	both := republished{plugPanel(t, "ts_uinput", "", screenSize()), plugPanel(t, "ADS7846 Touchscreen", "", image.Pt(4096, 4096))}
	for _, c := range []struct {
		with   fingers
		before string
	}{{both, "TSLIB_CALIBFILE=" + pointercal}, {both, ""}, {both.Devices, "TSLIB_CALIBFILE=" + pointercal}} {
		p, process := start(t, c.with, c.before)
		p.Go("memory", "memory/menu")
		p.Toggle(3, 11, 20)
		if !slices.Equal(p.State.Lit, []int{3, 11, 20}) {
			t.Errorf("with %q, %v are lit", c.before, p.State.Lit)
		}
		process.Stop(syscall.SIGTERM)
	}
}

func TestARMANamedPanelIsToldFromItsTwin(t *testing.T) {
	// Some drivers give no physical path, or the same one for every panel.
	for _, phys := range [][2]string{{"usb-1.2/input0", "usb-1.3/input0"}, {"input/ts", "input/ts"}} {
		t.Run(phys[0], func(t *testing.T) {
			ours := plugPanel(t, "twin", phys[0], screenSize())
			path := pathOf("twin")
			theirs := plugPanel(t, "twin", phys[1], screenSize())
			p, process := start(t, ours, "", "-touch", path)
			p.Go("memory", "memory/menu")
			tapBoth := func(vertex int) {
				theirs.Put(0, p.Centre("vertex/20"))
				theirs.Lift(0)
				p.Toggle(vertex)
			}
			tapBoth(1)

			ours.Touch.(*touch.Uinput).Close()
			if phys[0] == phys[1] {
				plug(t, fake.Button(1)) // takes its number
			} else {
				theirs.Touch.(*touch.Uinput).Close()
				theirs = plugPanel(t, "twin", phys[1], screenSize()) // takes its number
			}
			*ours = *plugPanel(t, "twin", phys[0], screenSize())
			awaitOpen(t, process, "twin") // the last of that name
			p.Pause(500 * time.Millisecond)
			tapBoth(2)
			p.Toggle(3)
			if !slices.Equal(p.State.Lit, []int{1, 2, 3}) {
				t.Errorf("%v are lit", p.State.Lit)
			}
		})
	}
}

func TestARMAResistivePanelStartsByCalibrating(t *testing.T) {
	// QEMU's own tablet is a touchscreen that is not resistive, so it is out of sight meanwhile.
	sh(t, "mkdir /dev/hidden; mv /dev/input/event* /dev/hidden")
	defer sh(t, "mv /dev/hidden/* /dev/input; rmdir /dev/hidden")
	devices, data := plugDevices(t, fake.Model{Raw: image.Rect(0, 0, 4096, 4096), Resistive: true}), t.TempDir()
	expect(t, "glowpop doctor -data "+data+"; true", "a resistive touchscreen needs one")
	for _, want := range []string{"left alone", "calibrated", "not asked"} {
		process := startProcess(t, "", "-data", data)
		p, asked := newPilot(t, process.Trace, devices), false
		p.Until("the targets or home", func() bool { asked = p.Screen == "calibrate"; return asked || p.Screen == "home" })
		if want == "calibrated" {
			p.Calibrate(func(at image.Point) image.Point { return at })
			p.TapAt(p.Centre("confirm"))
		}
		p.Await("home")
		if want != "left alone" {
			p.Go("scores", "scores")
		}
		process.Stop(syscall.SIGTERM)
		if asked == (want == "not asked") {
			t.Errorf("%s: the targets showed: %v", want, asked)
		}
	}
}
