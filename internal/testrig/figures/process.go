//go:build linux

package main

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"glowpop/internal/bench"
	"glowpop/internal/testrig/pilot"
)

// status adds up a field of /proc/PID/status over the files that a pattern matches.
func status(pattern, field string) (sum int) {
	paths, _ := filepath.Glob(pattern)
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		_, after, _ := strings.Cut(string(text), "\n"+field+":")
		var n int
		fmt.Sscan(after, &n)
		sum += n
	}
	return sum
}

// measureProcess measures the real binary, as released, with a file for its framebuffer.
func measureProcess() error {
	dir, err := os.MkdirTemp("/dev/shm", "glowpop")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	binary := filepath.Join(dir, "glowpop")
	for _, target := range []string{"armv5", "armv7", runtime.GOARCH} {
		if out, err := exec.Command("deploy/build", target, binary).CombinedOutput(); err != nil {
			return fmt.Errorf("deploy/build: %w: %s", err, out)
		}
		if info, err := os.Stat(binary); err == nil {
			row("stripped binary, "+target, "%.2f MiB", mib(info.Size()))
		}
	}
	runs := 0
	start := func() (*pilot.Pilot, *pilot.Headless) {
		runs++
		command := exec.Command(binary, "-seed", "1", "-data", filepath.Join(dir, fmt.Sprint(runs)))
		command.Env = append(os.Environ(), "DISPLAY=none") // so that it leaves the keyboard alone
		game, err := pilot.StartHeadless(command, filepath.Join(dir, "fb"), image.Pt(800, 480), "xrgb8888")
		if err != nil {
			program.Exit(err)
		}
		p := &pilot.Pilot{Rig: game, T: pilot.FailFunc(program.Exit)}
		p.Await("welcome")
		return p, game
	}
	var times []time.Duration
	for range 21 {
		began := time.Now()
		_, game := start()
		times = append(times, time.Since(began))
		game.Stop(os.Interrupt)
	}
	row("start to first frame, median", "%.1f ms", bench.Median(times).Seconds()*1000)

	p, game := start()
	defer game.Stop(os.Interrupt)
	measurePlay(p, fmt.Sprint("/proc/", game.Process.Process.Pid))
	return nil
}

func measurePlay(p *pilot.Pilot, proc string) {
	memory := func(field string) float64 { return mib(status(proc+"/status", field) << 10) }
	timed := func(n int, act func()) float64 {
		var times []time.Duration
		for range n {
			began := time.Now()
			act()
			times = append(times, time.Since(began))
		}
		return bench.Median(times).Seconds() * 1000
	}
	p.Await("home") // by which time the screens are prepared
	p.Go("memory", "memory/menu")
	taps := 0
	row("tap to pixels, a lamp, median", "%.2f ms", timed(51, func() {
		taps++
		p.Toggle(taps % 25) // the pilot would wait before a second tap on the same lamp
	}))
	p.Go("back", "home")
	p.Deal(20)
	row("tap to pixels, a pop at n = 20, median", "%.2f ms", timed(31, p.PopBiggest))
	p.Finish()
	p.Go("next", "scores")
	p.Go("again", "bubbles/setup")
	p.Go("start", "bubbles/play")
	row("peak RSS, n = 20", "%.1f MiB", memory("VmHWM"))

	const idle = 20 * time.Second
	time.Sleep(8 * time.Second) // for the par, and for the last move to be synced
	before := status(proc+"/task/*/status", "voluntary_ctxt_switches")
	time.Sleep(idle)
	row("wake-ups when idle, all threads", "%.2f a second", float64(status(proc+"/task/*/status", "voluntary_ctxt_switches")-before)/idle.Seconds())

	row("time for a hint, median", "%.0f ms", timed(5, func() {
		p.Tap("hint")
		p.Until("thinking", func() bool { return p.Busy })
		p.Await("bubbles/play")
	}))
	row("peak RSS, with hints", "%.1f MiB", memory("VmHWM"))

	for games := 1; games <= 40; games++ {
		p.Finish()
		p.Go("next", "scores")
		p.Go("again", "bubbles/setup")
		p.Tap("size/%d", 10+games%3)
		p.Go("start", "bubbles/play")
		if games == 10 || games == 40 {
			row(fmt.Sprint("RSS after ", games, " games"), "%.1f MiB", memory("VmRSS"))
		}
	}
}
