//go:build guest && linux

// Package guest holds the tests that run as root inside the virtual machines. Each test's name
// starts with that of its machine.
package guest

import (
	"errors"
	"image"
	"image/color"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"glowpop/display"
	"glowpop/internal/input"
	"glowpop/internal/sim/fake"
	"glowpop/internal/testrig/pilot"
	"glowpop/touch"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// sh runs a script, which must succeed.
func sh(t *testing.T, script string) string {
	t.Helper()
	out, err := exec.Command("sh", "-c", script).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", script, err, out)
	}
	return string(out)
}

func expect(t *testing.T, script string, wants ...string) {
	t.Helper()
	got := sh(t, script)
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", script, got, want)
		}
	}
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for start := time.Now(); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// screenPixels reads the real /dev/fb0. It knows the bytes itself, so that a mistake in package display
// cannot hide behind the same mistake in reading.
func screenPixels(t *testing.T, width int, layout string) pilot.Pixels {
	file := must(os.Open("/dev/fb0"))
	t.Cleanup(func() { file.Close() })
	return func(at image.Point) color.Color {
		p := make([]byte, len(layout))
		must(file.ReadAt(p, int64((at.Y*width+at.X)*len(p))))
		if len(p) == 2 { // the first letter names the low five bits
			c := color.RGBA{p[0] << 3, p[0]>>5<<2 | p[1]<<5, p[1] &^ 7, 255}
			if layout[0] == 'b' {
				c.R, c.B = c.B, c.R
			}
			return c
		}
		c := color.NRGBA{p[strings.Index(layout, "R")], p[1], p[strings.Index(layout, "B")], 255}
		if strings.HasSuffix(layout, "A") {
			c.A = p[3]
		}
		return c
	}
}

func screenSize() image.Point {
	fb := must(display.OpenDevice("/dev/fb0", os.O_RDONLY, nil))
	defer fb.Close()
	return fb.Bounds().Max
}

func plug(t *testing.T, info touch.Info) *touch.Uinput {
	device := must(touch.NewUinput(info))
	t.Cleanup(func() { device.Close() })
	return device
}

// plugDevices plugs in a touchscreen and a keyboard.
func plugDevices(t *testing.T, model fake.Model) *pilot.Devices {
	touchscreen := fake.NewTouchscreen(model, screenSize())
	return &pilot.Devices{Touchscreen: touchscreen, Touch: plug(t, touchscreen.Info()), Keyboard: plug(t, fake.Keyboard())}
}

// pathOf returns the event device with a name.
func pathOf(name string) (found string) {
	for _, path := range input.DevicePaths() {
		if device, err := touch.Open(path); err == nil {
			if device.Info().Name == name {
				found = path
			}
			device.Close()
		}
	}
	return found
}

// fingers is a rig without its trace.
type fingers interface {
	Put(int, image.Point)
	Lift(int)
	Key(string, bool)
	Pause(time.Duration)
}

func newPilot(t *testing.T, trace *pilot.Trace, with fingers) *pilot.Pilot {
	return &pilot.Pilot{T: t, Rig: struct {
		*pilot.Trace
		fingers
	}{trace, with}}
}

// startProcess runs glowpop with no device flags. The words before it are for the shell.
func startProcess(t *testing.T, before string, args ...string) *pilot.Process {
	script := before + " exec glowpop -trace - -seed 1 -data " + t.TempDir() + " " + strings.Join(args, " ")
	process := must(pilot.Start(exec.Command("sh", "-c", script)))
	t.Cleanup(func() {
		if _, stderr := process.Stop(syscall.SIGTERM); t.Failed() {
			t.Log(stderr)
		}
	})
	return process
}

// start is like startProcess, and waits for the home screen.
func start(t *testing.T, with fingers, before string, args ...string) (*pilot.Pilot, *pilot.Process) {
	t.Helper()
	process := startProcess(t, before, args...)
	p := newPilot(t, process.Trace, with)
	p.Await("home")
	return p, process
}

// inGraphics reports the mode of the terminal on show.
func inGraphics() bool {
	const kdGetMode = 0x4b3b
	tty := must(os.OpenFile("/dev/tty0", os.O_RDWR|unix.O_NOCTTY, 0))
	defer tty.Close()
	return must(unix.IoctlGetUint32(int(tty.Fd()), kdGetMode)) == 1
}

func terminalOnShow() string {
	return strings.TrimSpace(string(must(os.ReadFile("/sys/class/tty/tty0/active"))))
}

// shell stands in for a shell on the first terminal. It returns a function that gives the next
// line typed there, or "".
func shell(t *testing.T) func() string {
	tty := must(os.OpenFile("/dev/tty1", os.O_RDWR|unix.O_NOCTTY, 0))
	t.Cleanup(func() { tty.Close() })
	return func() string {
		line := make([]byte, 100)
		tty.SetReadDeadline(time.Now().Add(2 * time.Second))
		n, err := tty.Read(line)
		if err != nil && !errors.Is(err, os.ErrDeadlineExceeded) {
			t.Fatal(err)
		}
		return string(line[:n])
	}
}
