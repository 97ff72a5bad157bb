package launch

import (
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"time"

	"glowpop/display"
	"glowpop/internal/audio"
	"glowpop/internal/locale"
	"glowpop/internal/records"
	"glowpop/touch"
)

// Config has the devices and the options that a loop starts with.
type Config struct {
	// Name is the program's. It is also the trace's name for a screen that gives none.
	Name        string
	Framebuffer *display.Framebuffer
	// WaitForRefresh, if not nil, waits for the display's vertical blank. It is called from another goroutine.
	WaitForRefresh func() error
	// Mounting is how the kernel turns the picture.
	Mounting display.Rotation
	// Calibration, if not nil, is used in place of each device's own range.
	Calibration *touch.Calibration
	// NoPanel is true in a web page, which has nothing to calibrate, rotate or switch off.
	NoPanel bool
	// NoAutoCalibration stops the calibration from opening by itself: for a hold, or for a resistive panel.
	NoAutoCalibration bool
	Sound             audio.Player // nil for no sound
	SoundCards        SoundCards   // nil unless the sound goes to a card
	Backlight         Backlight    // nil if there is none

	// Data is the path of the data folder, if it has one.
	Data   string
	Folder records.Folder
	// DataInRAM, if set, reports whether the screen should say that nothing will be kept.
	DataInRAM func() bool

	// Rotation and Languages are what the machine suggests. Overrides come from flags.
	Rotation  display.Rotation
	Languages []string
	Overrides Overrides
	// Unattended, if not 0, is how long after the last input a visit ends. Ctrl-C then does not quit, and
	// a calibration is not saved.
	Unattended time.Duration
	Random     *rand.Rand

	// Pause is called during slow work, so that the devices can be read. If it is nil, a short sleep is used.
	Pause func()
	// OnStarted, if not nil, is called by Run after the first picture.
	OnStarted func()
	Trace     io.Writer // may be nil
	// Timings, if not nil, is called by Run after each step.
	Timings func(Timing)
	// OnStatus, if not nil, is called by Run after each step.
	OnStatus func(Status)
	Warn     func(error)
}

// Status is what a browser must know about the program.
type Status struct {
	CanGoBack bool       // a dialog is open, the screen has the zone "back", or the program's home is another screen
	NotSaved  locale.Key // says why, if saving fails
}

// CalibrationFile is the name of the calibration in the data folder.
const CalibrationFile = "pointercal"

// Screens may have any size between these, either way up.
var SmallestScreen, LargestScreen = image.Pt(320, 240), image.Pt(3840, 2160)

// CheckSize returns an error if nothing can be laid out on a screen of this size.
func CheckSize(mode display.Mode) error {
	long, short := max(mode.Width, mode.Height), min(mode.Width, mode.Height)
	if long < SmallestScreen.X || short < SmallestScreen.Y || long > LargestScreen.X || short > LargestScreen.Y {
		return fmt.Errorf("a %dx%d screen is not supported; choose a mode from 320x240 to 3840x2160, either way up", mode.Width, mode.Height)
	}
	return nil
}

// Backlight is the display's lamp.
type Backlight interface {
	// Steps returns how many levels it has, not counting off.
	Steps() int
	// Brightness returns the percentage that it had when the program started.
	Brightness() int
	SetBrightness(percent int)
	Power(on bool)
}

// SoundCards are the board's sound cards, by their ids.
type SoundCards interface {
	// List returns the cards that are there now. The first is the one in use.
	List() []string
	// Prefer chooses the card to use whenever it is there.
	Prefer(id string)
	// Wake gets the card ready, because somebody is using the program.
	Wake()
}

// Timing says how long one step took. The trace cannot give that, because it leaves out the frames
// of an animation.
type Timing struct {
	Began, Took time.Duration // Began counts from the start of the loop
	Cause       string        // "input", "job" or "timer"
	Screen      string
}
