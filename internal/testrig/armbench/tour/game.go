//go:build linux

package main

import (
	"bufio"
	"fmt"
	"image"
	"io"
	"maps"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"glowpop/internal/testrig/pilot"
)

const (
	betweenTaps = time.Second
	pressTime   = 80 * time.Millisecond
	timingsFile = "/tmp/timings"
)

// game is one run of the real program, with an empty data folder, so every visit is the first.
type game struct {
	*tour
	*pilot.Pilot
	trace      *trace
	process    *exec.Cmd
	taps       []image.Point // the counted ones
	firstFrame time.Duration
}

// trace notes when each line came. A line is parsed only later, so as not to slow the game.
type trace struct {
	lines chan line
	last  time.Time // when the last line that was taken came
}

type line struct {
	text []byte
	came time.Time
}

func (t *trace) read(from io.Reader) {
	defer close(t.lines)
	for lines := bufio.NewReaderSize(from, 64<<10); ; {
		text, err := lines.ReadBytes('\n')
		if err != nil {
			return
		}
		t.lines <- line{text, time.Now()}
	}
}

func (t *trace) Next(wait bool) ([]byte, error) {
	if !wait && len(t.lines) == 0 {
		return nil, pilot.ErrNoLine
	}
	select {
	case l, ok := <-t.lines:
		if !ok {
			return nil, io.EOF
		}
		t.last = l.came
		return l.text, nil
	case <-time.After(40 * time.Second):
		return nil, pilot.ErrNoLine
	}
}

func (t *tour) command(flags ...string) *exec.Cmd {
	flags = append([]string{"-seed", "1", "-date", "2030-01-31", "-lang", t.language, "-data", must(os.MkdirTemp("/tmp", ""))}, flags...)
	return exec.Command("/"+t.build, append(flags, t.flags...)...)
}

// start runs the game as far as its home screen.
func (t *tour) start(flags ...string) *game {
	g := t.launch(flags...)
	t.count("Start to the whole welcome picture", g.firstFrame, startTarget)
	time.Sleep(betweenTaps)
	g.tap("Welcome to home", "next", "home")
	return g
}

// launch runs the game as far as its first frame.
func (t *tour) launch(flags ...string) *game {
	return t.launchCommand(t.command(append(flags, "-trace", "-")...), "welcome")
}

func (t *tour) launchCommand(command *exec.Cmd, screen string) *game {
	g := &game{tour: t, process: command, trace: &trace{lines: make(chan line, 4096)}}
	g.process.Stderr = os.Stderr
	g.process.Env = append(os.Environ(), "GLOWPOP_TIMINGS="+timingsFile)
	g.Pilot = &pilot.Pilot{T: pilot.FailFunc(func(err error) {
		stop(g.process)
		panic(err)
	}), Rig: struct {
		*trace
		*pilot.Devices
	}{g.trace, t.fingers}}
	go g.trace.read(must(g.process.StdoutPipe()))
	began := time.Now()
	must(0, g.process.Start())
	g.Await(screen)
	g.firstFrame = g.trace.last.Sub(began)
	return g
}

func stop(process *exec.Cmd) {
	_ = process.Process.Signal(syscall.SIGTERM) // it may have ended
	_ = process.Wait()
}

// end stops the game, and reports its memory and its slowest frames.
func (g *game) end() {
	proc := fmt.Sprint("/proc/", g.process.Process.Pid)
	peak := mebibytes(proc+"/status", "", "VmHWM:")
	g.report("Peak RSS, in MiB", peak, noTarget)
	g.report("The same, less the framebuffer's mapping", peak-mebibytes(proc+"/smaps", "/dev/fb0", "Rss:"), noTarget)
	stop(g.process)
	g.countSteps(string(must(os.ReadFile(timingsFile))))
}

// mebibytes reads the first field of some name after a heading, in a file of /proc.
func mebibytes(path, heading, field string) float64 {
	text := string(must(os.ReadFile(path)))
	_, text, _ = strings.Cut(text, heading)
	_, text, _ = strings.Cut(text, field)
	var kib float64
	must(fmt.Sscan(text, &kib))
	return kib / 1024
}

// countSteps reports the slowest step of each kind. A frame is a step that time alone caused, on
// the same screen as before.
func (g *game) countSteps(timings string) {
	var input, look, other time.Duration
	before, frames := "", map[string]time.Duration{}
	for text := range strings.Lines(timings) {
		var cause, screen string
		var at, took time.Duration
		must(fmt.Sscan(text, &at, &took, &cause, &screen))
		switch {
		case cause == "input":
			input = max(input, took)
		case screen == "welcome": // it is counted from the start
		case screen == "settings":
			look = max(look, took)
		case cause == "timer" && screen == before:
			family, _, _ := strings.Cut(screen, "/")
			if family == screen {
				family = "the menus"
			}
			frames[family] = max(frames[family], took)
		default:
			other = max(other, took)
		}
		before = screen
	}
	g.count("A new look's background, after that tap", look, noTarget)
	g.count("Drawing after any press or lift", input, tapTarget)
	g.count("A change of screen by itself, or a finished search", other, tapTarget)
	for _, family := range slices.Sorted(maps.Keys(frames)) {
		g.count("Any one frame in "+family, frames[family], frameTarget)
	}
}

// tap counts from the lift to the first line that shows one of the screens, and then waits a second.
func (g *game) tap(name, zone string, screens ...string) {
	g.tapAndWait(betweenTaps, name, zone, screens...)
}

func (g *game) tapAndWait(wait time.Duration, name, zone string, screens ...string) {
	g.CatchUp()
	at := g.Centre("%s", zone)
	g.taps = append(g.taps, at)
	lifted := g.press(at)
	time.Sleep(wait)
	g.Until(name, func() bool { return g.trace.last.After(lifted) && slices.Contains(screens, g.Screen) })
	g.count(name, g.trace.last.Sub(lifted), tapTarget)
	if wait == betweenTaps {
		runtime.GC()
	}
}

// press taps a pixel as a finger would, and returns when it was lifted.
func (t *tour) press(at image.Point) (lifted time.Time) {
	t.fingers.Put(0, at)
	time.Sleep(pressTime)
	lifted = time.Now()
	t.fingers.Lift(0)
	return lifted
}

// used returns the processor time of all a process's threads, with their time in the kernel.
func used(process *exec.Cmd) time.Duration {
	const schedulerClock = 2 // see clock_getcpuclockid(3)
	var now unix.Timespec
	must(0, unix.ClockGettime(int32(^process.Process.Pid<<3|schedulerClock), &now))
	return time.Duration(now.Nano())
}
