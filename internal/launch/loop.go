package launch

import (
	"context"
	"encoding/json"
	"image"
	"io"
	"time"

	"glowpop/internal/input"
	"glowpop/internal/locale"
	"glowpop/internal/records"
)

// Store is the data that a loop saves. Only the loop's goroutine calls it, apart from Sync.
type Store interface {
	// BoardValue returns a value that belongs to the whole board, or nil.
	BoardValue(name string) json.RawMessage
	SetBoardValue(name string, value any)

	// Flush appends the changes to the log, where they survive a crash. It returns what they need next.
	Flush() records.Need
	// RequestSave makes the next Flush ask for a save.
	RequestSave()
	// Sync returns once the log is on the disk. It may run in the background, but not together with a save.
	Sync() error
	// StartSave is not called again until that save has finished.
	StartSave() records.Saving
	// Status says what the last save has found.
	Status() records.Status
}

// Loop is what the owner of panel's loop can do with it. A screen has only a panel.Host.
type Loop interface {
	// Run works until the program quits or ctx ends, and returns when everything is saved.
	Run(ctx context.Context, events <-chan input.Event) error
	// Step handles an event, which may be nil, and updates the picture. It returns when to call it
	// again if no event comes first. The zero time means never. Tests call it in place of Run.
	Step(now time.Time, event input.Event) (deadline time.Time)
	// Close cancels the screens' jobs, finishes saving, and leaves the display switched on. Run calls it.
	Close()

	SetHooks(Hooks)
	// Apply makes the picture and the devices follow some settings. It must be called before the first step.
	Apply(Settings)
	// Time returns the time of the current step.
	Time() time.Time
	Words() *locale.Words
	// WhenSaved calls then once every urgent change so far is on the disk, or has failed to get
	// there. Until then, the screen gets no input and its clock stops.
	WhenSaved(then func())
	HasDialog() bool
	Asleep() bool
	// Reset removes what a visitor has left: background work, dialogs, the focus and any calibration.
	Reset()
	// Repaint makes the next picture write every pixel.
	Repaint()

	// Calibrate opens the calibration above any screen. It calls done with nil if a new calibration was kept.
	Calibrate(done func(error))
	// ShowTargets makes the screen of five targets the main screen.
	ShowTargets(Targets)
	Calibrator() Calibrator
	Inspector() Inspector
}

// Hooks let the owner of a loop take part in its work. Any of them may be nil.
type Hooks struct {
	// OnIdle is called when a visit ends; see Config.Unattended.
	OnIdle func()
	// OnRead is called when a save has read the data folder.
	OnRead func()
	// Trace adds to the state of every screen.
	Trace func(add func(name, text string))
	// Shared is given to every screen, in its frame.
	Shared any
	// Preload names the pictures to decode while the program is idle.
	Preload []string
}

// Calibrator changes how touches are mapped to pixels. A new calibration is first tried, and then
// either kept or reverted.
type Calibrator interface {
	// Faults returns what the touchscreens have been seen to do wrong.
	Faults() input.Faults
	// Tolerance is how far, in pixels, a careful finger may be from its target.
	Tolerance() int
	// Try starts to use the calibration that maps each touch to its target.
	Try([]Touch) error
	// Keep saves the calibration that is being tried, and then calls done.
	Keep(done func(error))
	// Revert returns to the last calibration that was kept.
	Revert()
}

// Targets describes one round of five targets: four near the corners, and then one in the middle.
type Targets struct {
	Screen      string // its name in the trace
	Instruction locale.Key
	IsRetry     bool
	// Zone and Label are those of the button that leaves. The label and the note get the seconds that are left.
	Zone  string
	Label locale.Key
	Note  func(seconds int) string
	Time  time.Duration // for each target

	OnTouch func() // may be nil
	Done    func([]Touch)
	Leave   func(timedOut bool)
}

// Touch is the answer to one target.
type Touch struct {
	Raw           image.Point // in the device's own units
	Aimed, Landed image.Point // in the picture; Landed is by the current calibration
}

// Inspector lets tests and tools look inside a loop.
type Inspector interface {
	// ScreenName returns the trace's name for the visible screen.
	ScreenName() string
	// IgnoresPresses reports whether there is any spot on which a press would be a stray one.
	IgnoresPresses() bool
	// Quitting reports whether the loop is about to end.
	Quitting() bool
	// Failure returns the error with which the loop is about to end, if there is one.
	Failure() error
	// CanDraw reports whether one of the fonts has a character.
	CanDraw(rune) bool
	// ToPicture converts a pixel of the unrotated screen to a pixel of the picture. ToPanel is its inverse.
	ToPicture(image.Point) image.Point
	ToPanel(image.Point) image.Point
	// SetTrace changes where the trace goes. With nil, no trace is written.
	SetTrace(io.Writer)
	// PreloadNext does one piece of the work that Run does while idle. It returns false if there is none.
	PreloadNext() bool
	// WaitForJobs waits until all background jobs have ended. If there were any, it returns true, and
	// the caller should then call Step.
	WaitForJobs() bool
	// Posted has a value when another goroutine has posted a function, which the next Step calls.
	Posted() <-chan struct{}
	// TooSmall lists the texts in the last picture that did not fit at the smallest font size.
	TooSmall() []string
	// Drawn lists what is in the last picture. The list is kept only from the first call on.
	Drawn() []Drawn
}

// Drawn is a line of text, a picture or, with neither, a box.
type Drawn struct {
	Rect   image.Rectangle // for a text, its height is the font size
	Text   string
	Sprite string
}
