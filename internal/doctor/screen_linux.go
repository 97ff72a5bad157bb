package doctor

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"

	"glowpop/display"
	"glowpop/internal/input"
	"glowpop/internal/launch"
	"glowpop/internal/platform"
)

func (e *examiner) framebuffers(chosen *platform.Screen, opened *display.Framebuffer) {
	e.topic = "framebuffer"
	if opened != nil {
		e.ok("%s", describe(chosen, "", opened))
	} else if text, err := describeScreen(chosen); err != nil {
		e.problem(err)
	} else {
		e.ok("%s", text)
	}
	others := platform.FramebufferPaths()
	if len(others) == 0 { // closing a card resets its framebuffer, on which a game may be asleep
		others = platform.CardPaths()
	}
	for _, path := range others {
		if path == chosen.File() {
			continue
		}
		if text, err := describeScreen(&platform.Screen{Path: path}); err == nil {
			e.note(text + "; -fb chooses it")
		}
	}
}

// isTurnedByDriver asks for the mounting last. That opens the card behind a framebuffer, and closing it may wake a sleeping screen.
func (e *examiner) isTurnedByDriver(touchRange image.Rectangle) bool {
	fb, err := e.screen.Open(os.O_RDONLY)
	if err != nil {
		return false // that has been reported
	}
	defer fb.Close()
	return input.IsTransposed(touchRange, fb.Bounds().Max) && fb.Mounting()%180 != 0
}

func describeScreen(screen *platform.Screen) (string, error) {
	fb, err := screen.Open(os.O_RDONLY)
	if err != nil {
		return "", err
	}
	fb.Close()
	if err := unix.Access(screen.File(), unix.W_OK); err != nil {
		return "", fmt.Errorf("%s is not writable; %s", screen.Path, input.JoinGroup("video"))
	}
	kind := ""
	if device, _ := filepath.EvalSymlinks(screen.File()); slices.Contains(platform.CardPaths(), device) {
		kind = "a KMS screen, "
		// Only opening a card for drawing tells whether it is free. That shows nothing.
		switch drawable, err := screen.Open(os.O_RDWR); {
		case err == nil:
			fb = drawable
			fb.Close()
		case errors.Is(err, unix.EBUSY) && gameIsRunning():
			kind = "a KMS screen that a running game holds, "
		default:
			return "", err
		}
	}
	return describe(screen, kind, fb), launch.CheckSize(fb.Mode())
}

func describe(screen *platform.Screen, kind string, fb *display.Framebuffer) string {
	return fmt.Sprintf("%s is %s%v, driver %q", screen.Path, kind, fb.Mode(), fb.Driver())
}

// gameIsRunning reports whether any other process has this one's name.
func gameIsRunning() bool {
	own, _ := os.ReadFile("/proc/self/comm")
	paths, _ := filepath.Glob("/proc/[0-9]*/comm")
	namesakes := slices.DeleteFunc(paths, func(path string) bool {
		name, _ := os.ReadFile(path) // the process may have ended
		return !bytes.Equal(name, own)
	})
	return len(namesakes) > 1
}

// backlight finds no problem, since the game plays as well without one.
func (e *examiner) backlight() {
	e.topic = "backlight"
	text, err := platform.DescribeBacklight(platform.BacklightClass)
	switch {
	case errors.Is(err, platform.ErrNoBacklight):
		e.note("none was found, so there is no brightness setting; if the panel has one, load its driver")
	case err != nil:
		e.note("cannot be set, so there is no brightness setting: " + err.Error())
	default:
		e.ok("%s", text)
	}
}

func (e *examiner) console() {
	e.topic = "console"
	console, err := platform.OpenConsole()
	if err != nil {
		e.note(fmt.Sprintf("not used (%v); if a cursor shows over the game, run it as root", err))
		return
	}
	defer console.Close()
	if console.InGraphics() {
		e.note("in graphics mode; unless a desktop or a game is running, undo that with glowpop doctor -reset-console")
	} else {
		e.ok("in text mode")
	}
}
