package panel

import (
	"time"

	"glowpop/internal/input"
)

// Screen is one page of a program. It may also implement [Timed], [Interruptible], [KeyHandler], [DragHandler],
// [SwipeHandler], [Preloader] and [Tracer].
type Screen interface {
	// View describes the picture and its zones. It must not change anything, because the loop may call it at any time.
	View(f *Frame)
	// Tap acts on one of the zones that View declares. There is one exception: the Escape key taps
	// "back", even if there is no such zone.
	Tap(zone ID)
}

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
	// HandleKey returns false for a key that should have its usual effect.
	HandleKey(Key) (taken bool)
}

// Tracer is a screen that reports its state, so that a script or a test can check it.
type Tracer interface {
	// Trace adds the screen's state to the trace, and returns the screen's name.
	Trace(state *TraceState) (name string)
}

// Key is a printable character, or one of the constants below.
type Key rune

// The keys without a character that a screen may want to handle.
const (
	Enter      = Key(input.Enter)
	Escape     = Key(input.Escape)
	Backspace  = Key(input.Backspace)
	ArrowUp    = Key(input.Up)
	ArrowDown  = Key(input.Down)
	ArrowLeft  = Key(input.Left)
	ArrowRight = Key(input.Right)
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
