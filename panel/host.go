package panel

import (
	"fmt"
	"image"
	"math/rand/v2"
	"time"
)

// Host is what a screen may ask of the loop. Only Post may be called from another goroutine.
type Host struct{ loop *loop }

// Show changes the screen. A press that began before it cannot tap after it.
func (h *Host) Show(screen Screen) {
	if screen == nil {
		panic("panel: the screen is nil; App.Start must return a screen, and Show must be given one")
	}
	onTop := h.loop.screens.show(screen)
	if onTop {
		h.loop.screenChanged()
	}
}

// PassTurn says that the next move on the same screen is another player's. Costly zones then wait for a still
// hand, as they do after Show. The keyboard focus stays where it is.
func (h *Host) PassTurn() { h.loop.dropOldPresses() }

// Dialog shows a screen in place of the current one, until close is called or a Tap calls Show. The screen behind it keeps its
// state, and its clock stops. A dialog has its own clock, which it gets through [Timed].
func (h *Host) Dialog(dialog Screen) (close func()) {
	l := h.loop
	opened := l.screens.open(dialog)
	l.screenChanged()
	return func() { l.closeDialog(opened) }
}

func (l *loop) closeDialog(dialog *layer) {
	l.saver.afterWaiters(func() { // its answer may be waiting for the disk
		onTop := l.screens.close(dialog)
		if onTop {
			l.screenChanged()
		}
	})
}

// Post calls a function on the loop, and then draws the screen again. Any goroutine may call it, and it
// never waits. The functions are called in order, even while the display is asleep.
func (h *Host) Post(f func()) { h.loop.posts.add(f) }

// Background calls work on another goroutine. When that returns, it calls done on the loop, unless the
// job has been cancelled. The program waits for the work at exit, so use a plain goroutine for work that never ends.
func (h *Host) Background(work func(*Job), done func()) (cancel func()) {
	return h.loop.jobs.startCancellable(work, done)
}

// Play plays a sound, together with the next picture. It replaces the click of a tap.
func (h *Host) Play(sound Sound) { h.loop.sound = sound }

// PlayFile is like Play, for one of the program's own files.
func (h *Host) PlayFile(name SoundName) {
	sound, ok := h.loop.theme.Sounds[string(name)]
	if !ok {
		h.loop.warnOnce(fmt.Errorf("there is no sound %q; use the name of a WAV in the program's Files, with no folder and no ending", name))
	}
	h.Play(sound)
}

// Wake switches the display on if it is asleep, as an alarm should. The time until it sleeps starts again.
func (h *Host) Wake() {
	h.loop.idle.restart(h.loop.now)
	h.loop.wake()
}

// TappedAt returns the pixel of the tap that the screen's Tap is acting on. It returns false if a key has made the tap.
func (h *Host) TappedAt() (at image.Point, ok bool) {
	press := h.loop.strays.acting
	if press == nil || press.key != 0 {
		return image.Point{}, false
	}
	return press.at, true
}

// Focus moves the keyboard focus to a zone, if keys are in use.
func (h *Host) Focus(zone ID) { h.loop.focus.set(zone) }

// Now returns the time on the main screen's clock, as [Timed] describes it. For the time of day, use time.Now.
func (h *Host) Now() time.Time { return h.loop.screens.main().clock }

// Random returns the source of random numbers. The -seed flag makes it repeatable.
func (h *Host) Random() *rand.Rand { return h.loop.config.Random }

// Quit ends the program, once everything is saved. If err is not nil, it is printed, and the exit status is 1.
func (h *Host) Quit(err error) { h.loop.stop(err) }
