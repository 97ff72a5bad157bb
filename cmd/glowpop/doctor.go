//go:build linux

package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"

	"glowpop/internal/app"
	"glowpop/internal/cli"
	"glowpop/internal/input"
	"glowpop/internal/store"
	"glowpop/touch"
)

func doctor(args []string) error {
	flags := cli.NewFlags("glowpop doctor", "Usage: glowpop doctor [flags]\n\nChecks what the game needs, and gives a cure for each problem. It changes nothing.")
	b, data := boardFlags(flags), ""
	flags.DataFlag(&data, store.DefaultDir())
	reset := flags.Bool("reset-console", false, "only put the console back in text mode, as after a kill -9")
	if _, err := flags.Parse(args, 0, 0); err != nil {
		return err
	}
	if *reset {
		return resetConsole()
	}
	var r report
	var system unix.Utsname
	_ = unix.Uname(&system) // it fails only on a bad pointer
	r.topic = "kernel"
	r.ok("Linux %s on %s; %s", unix.ByteSliceToString(system.Release[:]), unix.ByteSliceToString(system.Machine[:]), versionLine())
	r.ok("running as user %d", os.Geteuid())
	r.framebuffers(b.fb)
	r.console()
	r.inputs(b.touch)
	r.calibration(b, data)
	r.dataFolder(data)
	if r.problems > 0 {
		return fmt.Errorf("problems found: %d; each has its cure beside it", r.problems)
	}
	return nil
}

func resetConsole() error {
	console, err := openConsole()
	if err == nil {
		defer console.Close()
		err = console.Reset()
	}
	if err != nil {
		return fmt.Errorf("cannot reset the console: %w; run this as root, on a board that has virtual terminals", err)
	}
	return nil
}

type report struct {
	topic    string
	problems int
}

func (r *report) line(mark, text string) {
	fmt.Printf("%-8s%-13s%s\n", mark, r.topic, store.Plain(text))
}

func (r *report) ok(format string, args ...any) { r.line("ok", fmt.Sprintf(format, args...)) }

func (r *report) problem(err error) {
	r.problems++
	r.line("PROBLEM", err.Error())
}

func (r *report) framebuffers(chosen *cli.Framebuffer) {
	r.topic = "framebuffer"
	describe := func(f *cli.Framebuffer) (string, error) {
		fb, err := f.Open(os.O_RDONLY)
		if err != nil {
			return "", err
		}
		defer fb.Close()
		if err := unix.Access(f.Path, unix.W_OK); err != nil {
			return "", fmt.Errorf("%s is not writable; %s", f.Path, input.JoinGroup("video"))
		}
		return fmt.Sprintf("%s is %v, driver %q", f.Path, fb.Mode(), fb.Driver()), app.CheckSize(fb.Mode())
	}
	if text, err := describe(chosen); err != nil {
		r.problem(err)
	} else {
		r.ok("%s", text)
	}
	for _, path := range slices.DeleteFunc(cli.FramebufferPaths(), func(p string) bool { return p == chosen.Path }) {
		if text, err := describe(&cli.Framebuffer{Path: path}); err == nil {
			r.line("", text+"; -fb chooses it")
		}
	}
}

func (r *report) console() {
	r.topic = "console"
	console, err := openConsole()
	if err != nil {
		r.line("", fmt.Sprintf("not used (%v); if a cursor shows over the game, run it as root", err))
		return
	}
	defer console.Close()
	if console.InGraphics() {
		r.line("", "in graphics mode; unless a desktop or a game is running, undo that with glowpop doctor -reset-console")
	} else {
		r.ok("in text mode")
	}
}

func (r *report) inputs(named string) {
	r.topic = "input"
	choice, err := chooseTouch(named)
	if err != nil {
		r.problem(err)
	}
	usable, denied := choice.text != "", false
	for _, path := range input.DevicePaths() {
		device, err := touch.Open(path)
		if err != nil {
			denied = denied || errors.Is(err, fs.ErrPermission)
			r.line("", err.Error())
			continue
		}
		switch info := device.Info(); {
		case choice.wants(info):
			usable = true
			if extent := touch.NewDecoder(device).Range(); extent.Empty() {
				r.line("", fmt.Sprintf("%s %q is a touchscreen with no range; if touches land wrong, run glowpop calibrate", path, info.Name))
			} else {
				r.ok("%s %q is a touchscreen, %d..%d by %d..%d", path, info.Name, extent.Min.X, extent.Max.X-1, extent.Min.Y, extent.Max.Y-1)
			}
		case info.IsKeyboard():
			usable = true
			r.ok("%s %q is a keyboard", path, info.Name)
		case info.Touches():
			r.line("", fmt.Sprintf("%s %q is left out; if it is the touchscreen, name it with -touch", path, info.Name))
		default:
			r.line("", fmt.Sprintf("%s %q is neither a touchscreen nor a keyboard", path, info.Name))
		}
		device.Close()
	}
	switch {
	case usable:
	case denied:
		r.problem(fmt.Errorf("no input device may be read; %s", input.JoinGroup("input")))
	default:
		r.problem(errors.New("there is no touchscreen or keyboard; plug one in, or load its driver and evdev with modprobe"))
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

func (r *report) dataFolder(dir string) {
	r.topic = "data folder"
	state, err := store.Read(dir, r.problem)
	if err != nil {
		r.problem(cli.WithCure(err))
		return
	}
	// If the folder is yet to be made, what matters is the nearest one that exists.
	existing := dir
	for unix.Access(existing, unix.F_OK) == unix.ENOENT && existing != filepath.Dir(existing) {
		existing = filepath.Dir(existing)
	}
	var disk unix.Statfs_t
	if err := unix.Access(existing, unix.W_OK); err != nil {
		r.problem(fmt.Errorf("%s is not writable (%w), so scores are not kept; name another folder with -data", existing, err))
	} else if unix.Statfs(existing, &disk) == nil && disk.Blocks > 0 && disk.Bavail == 0 {
		r.problem(fmt.Errorf("%s is on a full disk; make room, or name another folder with -data", dir))
	} else if kind := uint32(disk.Type); kind == unix.TMPFS_MAGIC || kind == unix.RAMFS_MAGIC {
		r.line("", dir+" is in RAM, so scores are lost at power-off; to keep them, name a folder on a disk with -data")
	} else {
		r.ok("%s is writable; high scores: %d", dir, len(state.Scores.Bubbles)+len(state.Scores.Memory))
	}
}
