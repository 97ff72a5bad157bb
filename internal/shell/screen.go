package shell

import (
	"image"
	"time"

	"glowpop/internal/input"
	"glowpop/internal/ui"
)

// Screen is one page of the program.
type Screen interface {
	// View declares the picture and its zones, and may set the other fields of [ui.Description]. It
	// must not change the game, because the shell may call it at any time.
	View(f *ui.Frame)
	// Tap acts on one of the zones that View declares. There is one exception: the Escape key taps
	// "back", even if there is no such zone.
	Tap(zone ui.ID)
	// Trace adds the screen's state to the trace, and returns the screen's name.
	Trace(state *TraceState) (name string)
}

// A screen may also implement any of the four interfaces below.

// Timed is a screen that changes as time passes.
type Timed interface {
	// Advance does whatever is due, and returns when to call it next. The zero time means never.
	//
	// The time comes from the screen's own clock. That clock stops while the screen is hidden, asleep
	// or behind a dialog, so the screen does not need to know about those.
	Advance(now time.Time) (next time.Time)
}

// Interruptible is a screen with something that new input should end, such as an animation.
type Interruptible interface {
	// Interrupt is called when a finger lands, and for each key that HandleKey does not take.
	Interrupt()
}

// KeyHandler is a screen that has its own use for some keys.
type KeyHandler interface {
	HandleKey(Key) (taken bool)
}

// RawTapHandler is a screen that cannot trust the calibration.
type RawTapHandler interface {
	// HandleRawTap is called for each lifted finger. If it returns true, Tap is not called.
	HandleRawTap(tap RawTap) (taken bool)
}

// RawTap is a lifted finger.
type RawTap struct {
	Raw          image.Point // in the device's own units
	Uncalibrated image.Point // on the unrotated screen, by the range that the device claims
	At           image.Point // in the picture, by the current calibration
}

// Key is a printable character, or one of the constants below.
type Key = input.Key

// The keys without a character that a screen may want to handle.
const (
	Enter     = input.Enter
	Escape    = input.Escape
	Backspace = input.Backspace
)

// Sooner returns the earlier of two deadlines. The zero time means never.
func Sooner(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

// isDue reports whether a deadline has been reached. The zero time never is.
func isDue(deadline, now time.Time) bool { return !deadline.IsZero() && !now.Before(deadline) }
