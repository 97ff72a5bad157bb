package pilot

import (
	"bytes"
	"image"
	"io"
	"iter"
	"math/rand/v2"
	"time"

	"glowpop/display"
	"glowpop/internal/app"
	"glowpop/internal/input"
	"glowpop/internal/launch"
	"glowpop/internal/shell"
	"glowpop/internal/sim/fake"
	"glowpop/internal/testrig/ramdisk"
	"glowpop/panel"
	"glowpop/touch"
)

// InProcess is a rig that runs the app on a fake clock, which moves only when the pilot waits. Raw
// events go through the real decoder, and background jobs end at once.
type InProcess struct {
	launch.Loop
	launch.Inspector
	Frame       *panel.Frame
	Framebuffer *display.Framebuffer
	Touchscreen *fake.Touchscreen
	Now         time.Time
	// Deadline is when the app wants its next step, or the zero time.
	Deadline time.Time
	// Stepped, if set, is called after each step.
	Stepped func()
	// ManualJobs leaves background jobs for the test to settle.
	ManualJobs bool

	start                 time.Time
	trace                 bytes.Buffer
	touchscreen, keyboard *feed
	closed                bool
}

// NewInProcess starts the app on a screen of the given mode. A Config's Framebuffer, Games, Theme,
// Store, Random and Warn get defaults.
func NewInProcess(mode string, model fake.Model, c app.Config) (*InProcess, error) {
	return NewInProcessWith(app.New, mode, model, c)
}

// NewInProcessWith is like NewInProcess, for a shell that has other screens than the app's.
func NewInProcessWith(newShell func(app.Config, time.Time) *shell.Shell, mode string, model fake.Model, c app.Config) (*InProcess, error) {
	if c.Framebuffer == nil {
		m, err := display.ParseMode(mode)
		if err != nil {
			return nil, err
		}
		c.Framebuffer, _ = display.NewVirtual(m, nil) // the mode has been checked
	}
	r := &InProcess{Touchscreen: fake.NewTouchscreen(model, c.Framebuffer.Bounds().Max), start: time.Unix(1e9, 0)}
	if c.Games == nil {
		c.Games = app.Games(app.Options{})
	}
	if c.Theme == nil {
		var err error
		c.Theme, err = app.LoadTheme(c.Games)
		if err != nil {
			return nil, err
		}
	}
	if c.Store == nil {
		c.Store = OpenOn(ramdisk.New(nil), app.Parts(c.Games))
	}
	if c.Random == nil {
		c.Random = rand.New(rand.NewPCG(1, 0))
	}
	if c.Warn == nil {
		c.Warn = func(err error) { panic(err) }
	}
	c.Trace, r.Now = &r.trace, r.start
	r.touchscreen, r.keyboard = newFeed(r.Touchscreen.Info(), 0), newFeed(fake.Keyboard(), 1)
	c.Folder = c.Store.Folder()
	s := newShell(c, r.Now)
	r.Framebuffer, r.Loop, r.Inspector, r.Frame = c.Framebuffer, s.Loop, s.Loop.Inspector(), s.Frame
	r.Send(nil)
	return r, nil
}

// SetTracing switches the trace off, or on again.
func (r *InProcess) SetTracing(on bool) {
	if on {
		r.SetTrace(&r.trace)
	} else {
		r.SetTrace(nil)
	}
}

// Close ends the app. A second call does nothing.
func (r *InProcess) Close() {
	if r.closed {
		return
	}
	r.closed = true
	r.Loop.Close()
	r.touchscreen.stop()
	r.keyboard.stop()
}

// Picture returns what the screen shows.
func (r *InProcess) Picture() *image.RGBA {
	picture, _ := r.Framebuffer.Snapshot() // RAM can always be read
	return picture
}

// Preload makes all the sprites that the app would make while idle.
func (r *InProcess) Preload() {
	for more := true; more; {
		more = r.PreloadNext()
	}
}

// Send steps the app with an event, which may be nil.
func (r *InProcess) Send(event input.Event) {
	r.Deadline = r.Step(r.Now, event)
	for !r.ManualJobs && r.WaitForJobs() {
		r.Deadline = r.Step(r.Now, nil)
	}
	if r.Stepped != nil {
		r.Stepped()
	}
}

func (r *InProcess) Put(finger int, at image.Point) {
	r.play(r.touchscreen, r.Touchscreen.Put(finger, at))
}
func (r *InProcess) Lift(finger int)            { r.play(r.touchscreen, r.Touchscreen.Lift(finger)) }
func (r *InProcess) Key(name string, down bool) { r.play(r.keyboard, fake.Key(name, down)) }

// Palm lands a contact that the touchscreen marks as a palm.
func (r *InProcess) Palm(finger int, at image.Point) {
	r.play(r.touchscreen, r.Touchscreen.Palm(finger, at))
}

func (r *InProcess) play(f *feed, events []touch.Event) {
	f.queue, f.now = events, r.Now.Sub(r.start)
	for e, _ := f.next(); e != nil; e, _ = f.next() {
		r.Send(e)
	}
}

// Pause moves the clock on, stopping at each deadline.
func (r *InProcess) Pause(length time.Duration) {
	end := r.Now.Add(length)
	for r.wake(end) {
	}
	r.Now = end
}

func (r *InProcess) wake(by time.Time) bool {
	if r.Deadline.IsZero() || r.Deadline.After(by) {
		return false
	}
	if r.Deadline.After(r.Now) {
		r.Now = r.Deadline
	}
	r.Send(nil)
	return true
}

func (r *InProcess) Next(wait bool) ([]byte, error) {
	for limit := r.Now.Add(24 * time.Hour); r.trace.Len() == 0; {
		if !wait || !r.wake(limit) {
			return nil, ErrNoLine
		}
	}
	return r.trace.ReadBytes('\n')
}

// feed is a device whose decoder runs as a coroutine, which yields nil when it wants more.
type feed struct {
	info  touch.Info
	queue []touch.Event
	now   time.Duration
	yield func(input.Event) bool
	next  func() (input.Event, bool)
	stop  func()
}

func newFeed(info touch.Info, device int) *feed {
	f := &feed{info: info}
	f.next, f.stop = iter.Pull(func(yield func(input.Event) bool) {
		f.yield = yield
		_ = input.Pump(f, device, func(e input.Event) { yield(e) }) // it ends only when stopped
	})
	return f
}

func (f *feed) Info() touch.Info     { return f.info }
func (f *feed) State() []touch.Event { return nil }

func (f *feed) Read() (e touch.Event, err error) {
	for len(f.queue) == 0 {
		if !f.yield(nil) {
			return e, io.EOF
		}
	}
	e, f.queue = f.queue[0], f.queue[1:]
	e.Time = f.now
	return e, nil
}

// CountingMemory is video memory that only counts the bytes written.
type CountingMemory struct{ Written int }

func (m *CountingMemory) ReadAt(p []byte, _ int64) (int, error) { return len(p), nil }
func (m *CountingMemory) WriteAt(p []byte, _ int64) (int, error) {
	m.Written += len(p)
	return len(p), nil
}
