package doctor

import (
	"fmt"
	"io/fs"
	"os"

	"golang.org/x/sys/unix"

	"glowpop/display"
	"glowpop/internal/platform"
)

// Board says what to examine.
type Board struct {
	Version string
	Devices platform.Board
	// Framebuffer is the screen, if the caller has opened it already.
	Framebuffer *display.Framebuffer
	SoundCard   string // the one that was chosen in Settings, if any
	Data        string
	// Contents is nil if the findings must say nothing about what is in the data folder.
	Contents *Contents
}

// Contents is the result of reading a data folder.
type Contents struct {
	Scores int
	Faults []error
}

// Examine calls found for each finding, as soon as it is made.
func Examine(b Board, found func(Finding)) Facts {
	e := &examiner{found: found, topic: "kernel", root: os.DirFS("/"), screen: b.Devices.Screen}
	var system unix.Utsname
	_ = unix.Uname(&system) // it fails only on a bad pointer
	e.ok("Linux %s on %s; %s", unix.ByteSliceToString(system.Release[:]), unix.ByteSliceToString(system.Machine[:]), b.Version)
	e.ok("running as user %d", os.Geteuid())
	e.framebuffers(b.Devices.Screen, b.Framebuffer)
	e.backlight()
	e.console()
	e.inputs(b.Devices.Touch)
	e.calibration(b.Devices, b.Data)
	e.sound(b.Devices.Audio, b.SoundCard)
	e.dataFolder(b.Data, b.Contents)
	return e.facts
}

type examiner struct {
	found  func(Finding)
	topic  string
	facts  Facts
	root   fs.FS // of the file system
	screen *platform.Screen

	allResistive bool // is found with the inputs, and reported with the calibration
}

func (e *examiner) ok(format string, args ...any) {
	e.found(Finding{OK, e.topic, fmt.Sprintf(format, args...)})
}

func (e *examiner) note(text string)  { e.found(Finding{Note, e.topic, text}) }
func (e *examiner) problem(err error) { e.found(Finding{Problem, e.topic, err.Error()}) }
