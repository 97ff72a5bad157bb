// Package paneltest runs a [panel.App] in a test, with no device. Its clock moves only when the test waits.
//
//	func TestATapIsCountedAndKept(t *testing.T) {
//		run := paneltest.Start(t, app, paneltest.Options{})
//		run.Tap("add")
//		run.Restart()
//		if !slices.Contains(run.Texts(), "Taps: 1") {
//			t.Errorf("the screen shows %q", run.Texts())
//		}
//	}
//
// The test also fails if the app gives a warning, as it does for a missing picture, or if it quits with an error.
// It fails if a text is cut short, if the font lacks one of its characters, or if two zones have the same ID.
package paneltest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"glowpop/display"
	"glowpop/internal/input"
	"glowpop/internal/launch"
	"glowpop/internal/records"
	"glowpop/internal/values"
	"glowpop/panel"
)

// Options change the machine that an app runs on. The zero value is 800×480, in English.
type Options struct {
	Size     image.Point // of the screen, in pixels
	Language string      // such as "zh" or "de_AT"
}

// Run is a running app.
type Run struct {
	t       testing.TB
	app     panel.App
	config  launch.Config
	store   *values.Store
	runtime panel.Runtime
	inside  launch.Inspector

	now, deadline time.Time
	last          lastLine
	sounds        speaker
	faults        []string // those that have been reported
}

// Start runs an app with an empty data folder, until the test ends.
func Start(t testing.TB, app panel.App, options Options) *Run {
	t.Helper()
	size := cmp.Or(options.Size, image.Pt(800, 480))
	mode, err := display.ParseMode(fmt.Sprintf("%dx%d:xrgb8888", size.X, size.Y))
	if err := cmp.Or(err, launch.CheckSize(mode)); err != nil {
		t.Fatal(err)
	}
	fb, _ := display.NewVirtual(mode, nil) // the mode has been checked
	r := &Run{t: t, app: app, now: time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)}
	r.config = launch.Config{Name: app.Name, Framebuffer: fb, Folder: records.Disk(t.TempDir()), Languages: []string{options.Language},
		Sound: &r.sounds, Trace: &r.last, Random: rand.New(rand.NewPCG(1, 0)), Warn: func(err error) { t.Errorf("the app warns: %v", err) }}
	r.start()
	t.Cleanup(r.stop)
	return r
}

func (r *Run) start() {
	r.t.Helper()
	var err error
	r.store, err = values.Open(r.config.Folder, r.config.Warn)
	if err != nil {
		r.t.Fatal(err)
	}
	r.runtime, err = r.app.Runtime(r.store, r.config, r.now)
	if err != nil {
		r.t.Fatal(err)
	}
	r.inside = r.runtime.Loop.Inspector()
	r.inside.Drawn() // the list is kept from now on
	r.step(nil)
}

func (r *Run) stop() {
	r.runtime.Loop.Close()
	r.store.Close()
}

// Restart ends the app, and starts it again with the same data folder.
func (r *Run) Restart() {
	r.t.Helper()
	r.stop()
	r.start()
}

// step also waits for any background work.
func (r *Run) step(event input.Event) {
	if r.inside.Quitting() {
		return
	}
	r.deadline = r.runtime.Loop.Step(r.now, event)
	for r.inside.WaitForJobs() {
		r.deadline = r.runtime.Loop.Step(r.now, nil)
	}
	r.check()
}

// Wait moves the clock on, and lets the screen do whatever is due meanwhile.
func (r *Run) Wait(length time.Duration) {
	end := r.now.Add(length)
	for !r.deadline.IsZero() && r.deadline.Before(end) {
		// A screen that always asks for its next frame at once must not stop the clock.
		r.now = r.now.Add(max(r.deadline.Sub(r.now), min(time.Millisecond, end.Sub(r.now))))
		r.step(nil)
		if r.now.Equal(end) {
			return
		}
	}
	r.now = end
	r.step(nil)
}

// WaitUntil waits in real time for other goroutines, and calls what they post, until done returns true. The test
// ends if that takes more than ten seconds.
func (r *Run) WaitUntil(done func() bool) {
	r.t.Helper()
	timeout := time.After(10 * time.Second)
	for r.step(nil); !done(); r.step(nil) {
		select {
		case <-r.inside.Posted():
		case <-timeout:
			r.t.Fatalf("that did not happen in ten seconds; the screen shows %q", r.Texts())
		}
	}
}

// Zone returns the place of a zone, such as "warmer" or "cell/2/3". The test ends if the screen has no such zone.
func (r *Run) Zone(name string) image.Rectangle {
	r.t.Helper()
	var names []string
	for _, zone := range r.runtime.Frame.Zones {
		if zone.ID.String() == name {
			return zone.Rect
		}
		names = append(names, zone.ID.String())
	}
	r.t.Fatalf("the screen has no zone %q, but only %q", name, names)
	return image.Rectangle{}
}

// Screen returns the name that the screen gives as a [panel.Tracer], or else the app's name.
func (r *Run) Screen() string { return r.inside.ScreenName() }

// State returns a value that the screen reports as a [panel.Tracer], or nil. Every number is a float64.
func (r *Run) State(name string) any {
	var line struct{ State map[string]any }
	_ = json.Unmarshal(r.last, &line) // the loop has written it
	return line.State[name]
}

// Texts returns each line of text in the picture, in the order of drawing.
func (r *Run) Texts() (texts []string) {
	for _, d := range r.inside.Drawn() {
		if d.Text != "" {
			texts = append(texts, d.Text)
		}
	}
	return texts
}

// Picture returns what the screen shows. Package image/png can save it.
func (r *Run) Picture() *image.RGBA {
	picture, _ := r.config.Framebuffer.Snapshot() // RAM can always be read
	return picture
}

// Sounds returns all that has been played so far, including the clicks of taps.
func (r *Run) Sounds() []panel.Sound { return slices.Clone(r.sounds) }

// lastLine keeps the last line of the trace.
type lastLine []byte

func (l *lastLine) Write(line []byte) (int, error) {
	*l = append((*l)[:0], line...)
	return len(line), nil
}

type speaker []panel.Sound

func (s *speaker) Play(sound panel.Sound) { *s = append(*s, sound) }
func (s *speaker) SetVolume(int)          {}
