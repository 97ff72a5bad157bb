package panel

import (
	"fmt"
	"time"

	"glowpop/internal/heap"
	"glowpop/internal/input"
	"glowpop/internal/launch"
	"glowpop/internal/look"
)

// loop is the running program. It has no clock of its own: the time is an argument of Step.
//
// Each of its jobs is a small type in its own file, such as presses, saver and focus. The loop only
// connects them. It implements launch.Loop, which describes its exported methods.
type loop struct {
	config   launch.Config
	hooks    launch.Hooks
	settings launch.Settings
	theme    *look.Theme
	store    launch.Store
	host     *Host

	started, now time.Time
	hasDrawn     bool
	hasHome      bool // some screen has set Frame.Home
	hasPreloaded bool // since the last picture
	// plainUntil is not zero for a moment after a change of look. The tap is answered first, and the new pictures follow.
	plainUntil time.Time

	screens screenStack
	output  *output
	frame   *Frame
	sound   Sound // is played with the next picture

	fingers input.Fingers
	presses presses
	strays  strayFilter
	misses  missCounter
	focus   focus
	mouse   mouse
	noInput bool // there is no input device
	// mayOfferCalibration is true until the first input, or the first offer.
	mayOfferCalibration bool

	idle       idleTimer
	calibrator *calibrator
	saver      *saver
	jobs       *jobs
	posts      posts
	tracer     tracer
	warned     map[string]bool

	quit bool
	err  error // the reason to quit, if it is a failure
}

// pictureTime is long enough for a picture and its line of the trace to be written, before slow work begins.
const pictureTime = 30 * time.Millisecond

func newLoop(theme *look.Theme, store launch.Store, c launch.Config, now time.Time) *loop {
	if c.Pause == nil {
		c.Pause = func() { time.Sleep(50 * time.Microsecond) }
	}
	l := &loop{config: c, theme: theme, store: store, started: now, now: now, warned: map[string]bool{}}
	l.host, l.screens, l.frame = &Host{l}, newScreenStack(now), newFrame(theme, l.warnOnce)
	l.output = newOutput(c, l.frame)
	l.fingers = input.Fingers{Screen: l.output.size(), Mounting: c.Mounting, Calibration: c.Calibration}
	l.presses, l.strays, l.focus = presses{frame: l.frame}, strayFilter{frame: l.frame}, focus{frame: l.frame}
	l.frame.costlyZonesWait = func(f *Frame) bool { return l.now.Before(l.strays.costlyEnd(f)) }
	l.idle, l.mayOfferCalibration = newIdleTimer(now), c.Calibration == nil && !c.NoAutoCalibration
	l.jobs, l.posts.ready = newJobs(c.Pause), make(chan struct{}, 1)
	l.saver = newSaver(store, c, l.jobs, func() { call(l.hooks.OnRead) }, now)
	l.calibrator = &calibrator{fingers: &l.fingers, output: l.output, saver: l.saver, kept: c.Calibration, temporary: c.Unattended != 0}
	l.tracer = tracer{to: c.Trace, warn: c.Warn}
	return l
}

// call calls a function, unless it is nil.
func call(f func()) {
	if f != nil {
		f()
	}
}

// warnOnce is for a mistake in the program, which may be met in every picture.
func (l *loop) warnOnce(err error) {
	const maxWarnings = 20
	if !l.warned[err.Error()] && len(l.warned) < maxWarnings {
		l.warned[err.Error()] = true
		l.config.Warn(err)
	}
}

func (l *loop) Step(now time.Time, event input.Event) (deadline time.Time) {
	l.setTime(now)
	l.posts.callAll()
	l.handle(event)
	deadline = l.advanceInput()
	l.saver.advance()
	if !l.saver.waiting() { // a tap that waits for the disk has not finished acting
		l.strays.acting = nil
	}
	l.advanceScreen()
	l.checkIdle()
	// Saving starts before drawing, so any move that the user has seen is in a file.
	l.saver.startWrites()
	if l.saver.waiting() {
		l.presses.cancelTaps()
	}
	if l.quit {
		return time.Time{}
	}
	deadline = Sooner(deadline, Sooner(l.presses.hold().deadline(now), l.saver.deadline()))
	if l.output.hidden {
		return deadline
	}
	l.draw()
	if l.hoveredZone() != l.frame.Hover {
		return now // the zones have changed under the mouse pointer
	}
	deadline = Sooner(deadline, l.misses.noticeEnd(now))
	if end := l.strays.costlyEnd(l.frame); now.Before(end) { // the screen may then say "Your turn"
		deadline = Sooner(deadline, end)
	} else if l.tracer.to != nil && l.ignoresPresses() { // only the trace shows the end of a double tap
		deadline = Sooner(deadline, l.strays.end())
	}
	deadline = Sooner(deadline, l.plainUntil)
	if !l.paused() {
		deadline = Sooner(deadline, l.screens.deadline(now))
	}
	l.idle.keepAwake = l.isWatched(l.frame)
	return Sooner(deadline, l.idle.deadline(l.config.Unattended, l.sleepAfter()))
}

func (l *loop) setTime(now time.Time) {
	if !l.paused() {
		l.screens.passTime(now.Sub(l.now))
	}
	l.idle.passTime(now)
	l.now, l.saver.now = now, now
}

// paused reports whether the screen's clock is stopped.
func (l *loop) paused() bool { return l.output.hidden || l.output.asleep || l.saver.waiting() }

// advanceScreen lets the current screen do what is due. If it shows another screen, that one is
// advanced too. The limit is for a screen that shows itself again in every Advance.
func (l *loop) advanceScreen() {
	const maxScreens = 8
	changed := true
	for i := 0; changed && i < maxScreens && !l.paused() && !l.quit; i++ {
		changed = l.screens.advance()
	}
}

// screenChanged makes sure that input which was meant for the old screen does not act on the new one.
func (l *loop) screenChanged() {
	l.frame.Focus = ID{}
	l.dropOldPresses()
}

func (l *loop) dropOldPresses() {
	l.presses.cancelTaps()
	if l.hasDrawn { // before the first picture, there was nothing to aim at
		l.strays.noteChange(l.now)
	}
}

// ignoresPresses reports whether there is any spot on which a press would be a stray one.
func (l *loop) ignoresPresses() bool { return !l.output.asleep && l.now.Before(l.strays.end()) }

// visibleScreen returns the screen that the user sees.
func (l *loop) visibleScreen() Screen {
	if l.output.asleep {
		return sleepScreen{}
	}
	return l.screens.top().screen
}

// describeAgain returns the screen's description as it is now. It may differ from the last picture.
func (l *loop) describeAgain() *Frame { return l.frame.dryRun(l.visibleScreen().View) }

func (l *loop) draw() {
	f := l.frame
	if isDue(l.plainUntil, l.now) {
		l.plainUntil = time.Time{}
		heap.Release() // the new background needs the memory of the old sprites
	}
	l.hasDrawn, l.hasPreloaded = true, false
	f.Hover, f.plain = l.hoveredZone(), !l.plainUntil.IsZero()
	if l.presses.hold().showsRing(l.now) { // the ring replaces what the screen shows under a finger
		f.Held = f.Held[:0]
	}
	f.begin(l.currentNotice())
	if l.output.asleep {
		sleepScreen{}.View(f)
	} else {
		f.background()
		l.screens.view(f)
		l.focus.keepOnAZone()
		f.end()
		l.presses.hold().view(f, l.now)
		l.mouse.view(f)
	}
	if l.config.Sound != nil && l.sound != (Sound{}) {
		l.config.Sound.Play(l.sound)
	}
	l.sound = Sound{}
	if err := f.present(); err != nil {
		l.stop(fmt.Errorf("cannot write to the framebuffer: %w", err))
		return
	}
	l.writeTrace()
}

// stop ends the loop. The error is nil unless the program has failed.
func (l *loop) stop(err error) { l.quit, l.err = true, err }
