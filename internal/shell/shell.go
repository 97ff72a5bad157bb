// Package shell runs screens. It owns the loop, the input, sleep, background work, saving and the
// trace. It does not know any particular screen or game.
//
// One goroutine owns a [Shell], and calls [Shell.Step] for each event. The event may change the
// current [Screen]. The screen then describes itself to a [ui.Frame], and the parts that differ
// from the last picture are drawn.
//
// Each job of the shell is a small type in its own file, such as presses, saver and settings. A
// Shell only connects them. Games see it through a [Host], and the menus through [Controls].
package shell

import (
	"fmt"
	"io"
	"math/rand/v2"
	"time"

	"glowpop/display"
	"glowpop/internal/audio"
	"glowpop/internal/heap"
	"glowpop/internal/input"
	"glowpop/internal/store"
	"glowpop/internal/ui"
	"glowpop/touch"
)

// Config has the devices, the data and the options that a shell starts with.
type Config struct {
	Framebuffer *display.Framebuffer
	// Calibration, if not nil, is used in place of each device's own range.
	Calibration *touch.Calibration
	Sound       audio.Player // nil for no sound
	SoundCards  SoundCards   // nil unless the sound goes to a card
	Backlight   Backlight    // nil if there is none

	// Rotation and Language are used until those settings are saved.
	Rotation display.Rotation
	Language string
	// These come from flags. If they are not nil, 0 or empty, they override the saved settings until the player changes those.
	LanguageFlag string
	RotationFlag *int
	Volume       *int
	Brightness   int
	Sleep        *time.Duration
	// Unattended, if not 0, is how long after the last input a visit ends. Ctrl-C then does not quit.
	Unattended time.Duration

	Store *store.Store
	// DataInRAM, if set, reports whether the screen should say that nothing will be kept.
	DataInRAM func() bool

	Assets
	Random *rand.Rand
	Date   time.Time // if not zero, it is used as today's date

	// Pause is called during slow work, so that the devices can be read. If it is nil, a short sleep is used.
	Pause func()

	Trace io.Writer // may be nil
	// Timings, if not nil, is called by Run after each step.
	Timings func(Timing)
	Warn    func(error)
}

// Assets is everything that the program shows and plays, apart from the built-in sounds.
type Assets struct {
	Theme  *ui.Theme
	Sounds map[SoundName]Sound
}

// Shell is the running program. It has no clock of its own: the time is an argument of Step.
type Shell struct {
	// OnHold is called when a finger has been held still, on any screen. If it is nil, there are no holds.
	OnHold func()
	// OnIdle is called when the visitor of an unattended game has stopped playing.
	OnIdle func()

	config        Config
	started, now  time.Time
	startingUntil time.Time // zero before the first picture
	lookChanged   bool      // and its background has not been drawn yet

	screens screenStack
	output  *output
	frame   *ui.Frame
	sound   Sound // is played with the next picture

	fingers input.Fingers
	presses presses
	strays  strayFilter
	misses  missCounter
	focus   focus
	mouse   mouse
	noInput bool // there is no device to play with

	idle       idleTimer
	settings   *settings
	calibrator *Calibrator
	saver      *saver
	jobs       *jobs
	preloader  preloader
	tracer     tracer

	quit bool
	err  error // the reason to quit, if it is a failure
}

// startingTime is how long [ui.Frame.Starting] is true. In that time the first picture and its line
// of the trace are written, before the slow work begins.
const startingTime = 30 * time.Millisecond

// New returns a shell with an empty screen.
func New(c Config, now time.Time) *Shell {
	if c.Pause == nil {
		c.Pause = func() { time.Sleep(50 * time.Microsecond) }
	}
	s := &Shell{OnIdle: func() {}, config: c, started: now, now: now}
	s.screens = newScreenStack(now)
	s.frame = &ui.Frame{Input: &ui.Input{}}
	s.output = newOutput(c, s.frame)
	s.fingers = input.Fingers{Screen: s.output.size(), Calibration: c.Calibration}
	s.presses, s.strays, s.focus = presses{frame: s.frame}, strayFilter{frame: s.frame}, focus{frame: s.frame}
	s.idle = newIdleTimer(now)
	s.jobs = newJobs(c.Pause)
	c.Store.Now = func() time.Time { return s.now }
	s.saver = newSaver(c, s.jobs, s.applySettings, now)
	s.settings = &settings{config: c}
	s.calibrator = &Calibrator{fingers: &s.fingers, output: s.output, saver: s.saver, kept: c.Calibration, temporary: c.Unattended != 0}
	s.tracer = tracer{to: c.Trace, warn: c.Warn}
	s.applySettings()
	return s
}

// Step handles an event at the given time, and updates the picture. The event may be nil. Step
// returns when to call it again if no event comes first. The zero time means never.
func (s *Shell) Step(now time.Time, event input.Event) (deadline time.Time) {
	s.setTime(now)
	s.handle(event)
	deadline = s.advanceInput()
	s.saver.advance()
	if !s.saver.waiting() { // a tap that waits for the disk has not finished acting
		s.strays.acting = nil
	}
	s.advanceScreen()
	s.checkIdle()
	// Saving starts before drawing, so any move that the player has seen is in a file.
	s.saver.startWrites()
	if s.saver.waiting() {
		s.presses.cancelTaps()
	}
	if s.quit {
		return time.Time{}
	}
	deadline = Sooner(deadline, Sooner(s.presses.holdDeadline(now), s.saver.deadline()))
	if s.output.hidden {
		return deadline
	}
	s.draw()
	if s.hoveredZone() != s.frame.Hover {
		return now // the zones have changed under the mouse pointer
	}
	deadline = Sooner(deadline, s.misses.noticeEnd(now))
	if s.tracer.to != nil && s.ignoresPresses() { // only the trace shows when that ends
		deadline = Sooner(deadline, s.strays.end())
	}
	if s.frame.Starting {
		deadline = Sooner(deadline, s.startingUntil)
	}
	if !s.paused() {
		deadline = Sooner(deadline, s.screens.deadline(now))
	}
	s.idle.keepAwake = s.isWatched(&s.frame.Description)
	return Sooner(deadline, s.idle.deadline(s.config.Unattended, s.sleepAfter()))
}

func (s *Shell) setTime(now time.Time) {
	if !s.paused() {
		s.screens.passTime(now.Sub(s.now))
	}
	s.idle.passTime(now)
	s.now, s.saver.now = now, now
}

// paused reports whether the screen's clock is stopped.
func (s *Shell) paused() bool { return s.output.hidden || s.output.asleep || s.saver.waiting() }

// advanceScreen lets the current screen do what is due. If it shows another screen, that one is
// advanced too. The limit is for a screen that shows itself again in every Advance.
func (s *Shell) advanceScreen() {
	const maxScreens = 8
	changed := true
	for i := 0; changed && i < maxScreens && !s.paused() && !s.quit; i++ {
		changed = s.screens.advance()
	}
}

// screenChanged makes sure that input which was meant for the old screen does not act on the new one.
func (s *Shell) screenChanged() {
	s.frame.Focus = ui.ID{}
	s.presses.cancelTaps()
	if !s.startingUntil.IsZero() { // before the first picture, there was nothing to aim at
		s.strays.noteChange(s.now)
	}
}

// ignoresPresses reports whether there is any spot on which a press would be a stray one.
func (s *Shell) ignoresPresses() bool { return !s.output.asleep && s.now.Before(s.strays.end()) }

// visibleScreen returns the screen that the player sees.
func (s *Shell) visibleScreen() Screen {
	if s.output.asleep {
		return sleepScreen{}
	}
	return s.screens.top().screen
}

// describeAgain returns the screen's description as it is now. It may differ from the last picture.
func (s *Shell) describeAgain() *ui.Description { return s.frame.DryRun(s.visibleScreen().View) }

func (s *Shell) draw() {
	f := s.frame
	if s.startingUntil.IsZero() {
		s.startingUntil = s.now.Add(startingTime)
	}
	f.Hover, f.Starting = s.hoveredZone(), s.now.Before(s.startingUntil)
	if s.lookChanged && !f.Starting { // the new background needs the memory of the old sprites
		s.lookChanged = false
		heap.Release()
	}
	f.Begin(s.currentNotice().text(f.Words))
	if s.output.asleep {
		sleepScreen{}.View(f)
	} else {
		f.Background()
		f.Player = s.shownPlayer()
		s.screens.view(f)
		s.focus.keepOnAZone()
		f.End()
		s.mouse.view(f)
	}
	if s.config.Sound != nil && s.sound != (Sound{}) {
		s.config.Sound.Play(s.sound)
	}
	s.sound = Sound{}
	if err := f.Present(); err != nil {
		s.stop(fmt.Errorf("cannot write to the framebuffer: %w", err))
		return
	}
	s.writeTrace()
}

// shownPlayer returns whose game the screen shows. It is zero in the menus.
func (s *Shell) shownPlayer() ui.Badge {
	if !s.screens.top().isGame {
		return ui.Badge{}
	}
	return screenHost{s}.Badge(s.config.Store.Current())
}

func (s *Shell) writeTrace() {
	if s.tracer.to == nil {
		return
	}
	line := traceLine{
		screen: s.visibleScreen(),
		frame:  s.frame,
		busy:   s.frame.Busy || s.saver.waiting() || s.ignoresPresses(),
		notice: s.currentNotice().name,
	}
	if s.mouse.shown {
		line.pointer = &s.mouse.at
	}
	s.tracer.write(s.now.Sub(s.started), line, s.output.rotation, s.output.size())
}

// applySettings makes the picture and the devices follow the settings.
func (s *Shell) applySettings() {
	s.settings.refresh()
	current := s.settings.get()
	if s.frame.Words == nil || s.frame.Language() != current.Language {
		s.frame.Words = s.config.Theme.Strings.Words(current.Language)
	}
	if rotation := display.Rotation(current.Rotation); rotation != s.output.rotation {
		pointer := s.output.toPanel(s.mouse.at) // it stays at the same physical position
		s.output.rotate(rotation)
		s.mouse.at = s.output.toPicture(pointer)
		s.presses.cancelTaps()
	}
	s.applyComfort()
	s.settings.applyToDevices()
}

// applyComfort is also called when there is a new canvas.
func (s *Shell) applyComfort() {
	current := s.settings.get()
	s.frame.LargeText, s.strays.steady = current.LargeText, current.Steady
	if current.Look == s.frame.Look() {
		return
	}
	s.frame.SetLook(current.Look)
	if !s.startingUntil.IsZero() { // the tap is answered first, and the background follows
		s.startingUntil, s.lookChanged = s.now.Add(startingTime), true
	}
}

// stop ends the loop. The error is nil unless the program has failed.
func (s *Shell) stop(err error) { s.quit, s.err = true, err }
