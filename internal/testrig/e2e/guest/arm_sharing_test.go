//go:build guest && linux

package guest

import (
	"image"
	"strings"
	"syscall"
	"testing"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"glowpop/internal/input/evcode"
	"glowpop/internal/sim/fake"
	"glowpop/touch"
	"glowpop/touch/ev"
)

// These tests share the board with another program.

// otherReader stands in for a vendor's demo. It returns a function that reports whether any event has come since the last call.
func otherReader(t *testing.T, name string) (hasHeard func() bool) {
	fd := must(unix.Open(pathOf(name), unix.O_RDONLY|unix.O_NONBLOCK|unix.O_CLOEXEC, 0))
	t.Cleanup(func() { unix.Close(fd) })
	return func() bool {
		n, _ := unix.Read(fd, make([]byte, 1<<16))
		return n > 0
	}
}

func TestARMAnotherProgramHearsNothingWhileTheGameShows(t *testing.T) {
	devices := plugDevices(t, typeB)
	mouseInfo, mouseDetails := fake.Mouse()
	mouse, pad := plugWith(t, mouseInfo, mouseDetails), plug(t, fake.Gamepad())
	knob := plugWith(t, touch.Info{Name: "rotary"}, touch.Details{Relative: []uint16{evcode.RelX}})
	actions := map[string]func(){
		devices.Touchscreen.Info().Name: func() { devices.Put(0, image.Pt(400, 2)); devices.Lift(0) },
		mouseInfo.Name:                  func() { mouse.Write(fake.MoveMouse(image.Pt(1, 1))...) },
		fake.Gamepad().Name:             func() { pad.Write(append(fake.Hat(image.Pt(1, 0)), fake.Hat(image.Point{})...)...) },
		"rotary":                        func() { knob.Write(touch.Event{Type: ev.Rel, Value: 1}, touch.Event{}) },
	}
	readers := map[string]func() bool{}
	for name := range actions {
		readers[name] = otherReader(t, name)
	}
	expectHeard := func(when string, want bool) {
		t.Helper()
		for name, act := range actions {
			act()
			if readers[name]() != want {
				t.Errorf("%s, the other program hears %s: %v", when, name, !want)
			}
		}
	}
	p, process := start(t, devices, "")
	expectHeard("during play", false)
	expect(t, "timeout 5 glowpop touches; true", "has grabbed")
	sh(t, "chvt 2")
	expectHeard("on another terminal", true)
	sh(t, "chvt 1")
	time.Sleep(time.Second)
	expectHeard("after the return", false)
	p.Go("scores", "scores")
	process.Stop(syscall.SIGTERM)
	expectHeard("after the exit", true)

	demo := must(touch.Open(pathOf(devices.Touchscreen.Info().Name)))
	defer demo.Close()
	demo.Grab(true)
	expect(t, "glowpop doctor; true", "a touchscreen that another program has grabbed")
	_, process = start(t, devices, "")
	if _, stderr := process.Stop(syscall.SIGTERM); strings.Count(stderr, "has grabbed the touchscreen") != 1 {
		t.Errorf("the game said %q", stderr)
	}
}

func TestARMAPanelIsNotGrabbedWhileTslibCopiesIt(t *testing.T) {
	panel := plugPanel(t, "raw panel", "", screenSize())
	tslibHears := otherReader(t, "raw panel")
	start(t, panel, "")
	hears := func() bool {
		panel.Put(0, image.Pt(400, 2))
		panel.Lift(0)
		return tslibHears()
	}
	copied := plugPanel(t, "ts_uinput", "", screenSize())
	eventually(t, "the panel to be let go", hears)
	copied.Touch.(*touch.Uinput).Close()
	eventually(t, "the panel to be grabbed again", func() bool { return !hears() })
}

// startSplash takes a free terminal, and returns a function that ends as psplash does: it draws its
// progress bar, sets text mode, stops handling switches, and returns to the terminal that it found.
func startSplash(t *testing.T) (quit func()) {
	const kdSetMode, vtSetMode, vtActivate, vtWaitActive, vtDisallocate = 0x4b3a, 0x5602, 0x5606, 0x5607, 0x5608
	fd := must(unix.Open("/dev/tty3", unix.O_RDWR|unix.O_NOCTTY|unix.O_CLOEXEC, 0))
	show := func(terminal int) {
		unix.IoctlSetInt(fd, vtActivate, terminal)
		unix.IoctlSetInt(fd, vtWaitActive, terminal)
	}
	show(3)
	unix.IoctlSetInt(fd, kdSetMode, 1)
	return func() {
		sh(t, "dd if=/dev/zero of=/dev/fb0 bs=3200 seek=460 count=20")
		unix.IoctlSetInt(fd, kdSetMode, 0)
		unix.Syscall(unix.SYS_IOCTL, uintptr(fd), vtSetMode, uintptr(unsafe.Pointer(new(uint64))))
		if terminalOnShow() == "tty3" {
			show(1)
		}
		unix.IoctlSetInt(fd, vtDisallocate, 3)
		unix.Close(fd)
	}
}

func TestARMTheGameOutlastsABootSplash(t *testing.T) {
	for _, flags := range []string{"", "-fb " + card} {
		quitSplash := startSplash(t)
		p, process := start(t, plugDevices(t, fake.GEC6818), "", flags)
		spot := image.Pt(400, 470)
		ours := seeFromOutside(spot)
		quitSplash()
		sh(t, "yes login: | head -n 100 >/dev/tty1")
		eventually(t, "the game to return", func() bool { return terminalOnShow() == "tty3" && inGraphics() && seeFromOutside(spot) == ours })
		p.Go("scores", "scores")

		sh(t, "chvt 2")
		time.Sleep(time.Second)
		if terminalOnShow() != "tty2" {
			t.Error("the user can no longer switch away")
		}
		sh(t, "chvt 3")
		process.Stop(syscall.SIGTERM)
		eventually(t, "the login prompt", func() bool { return terminalOnShow() == "tty1" && !inGraphics() })
		sh(t, "printf '\\033[2J' >/dev/tty1")
	}
}
