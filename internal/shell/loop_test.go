package shell_test

import (
	"cmp"
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"glowpop/display"
	"glowpop/internal/app"
	"glowpop/internal/input"
	"glowpop/internal/launch"
	"glowpop/internal/look"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
	"glowpop/internal/testrig/ramdisk"
	"glowpop/internal/ui"
	"glowpop/touch"
)

// runKeys runs the real loop on a script that gives a name, which is saved, and then quits.
func runKeys(t *testing.T, config shell.Config) error {
	events := make(chan input.Event, 8)
	go func() {
		for _, key := range []input.Key{input.Enter, input.Right, input.Enter, 'Z', input.Enter, input.Interrupt} {
			events <- key
			time.Sleep(100 * time.Millisecond) // the first save reads the folder, and home waits for it
		}
	}()
	return run(t, config, events)
}

func run(t *testing.T, config shell.Config, events chan input.Event) error {
	mode, _ := display.ParseMode("320x240:rgb565")
	fb, _ := display.NewVirtual(mode, nil)
	config.Framebuffer, config.Theme, config.Random = fb, cmp.Or(config.Theme, ui.BuiltInTheme()), rand.New(rand.NewPCG(1, 1))
	return app.New(app.Config{Config: config, Games: apptest.BuiltInGames(0)}, time.Now()).Loop.Run(t.Context(), events)
}

// cardThatSyncs calls a function before each sync.
func cardThatSyncs(before func()) *ramdisk.Folder {
	card := ramdisk.New(nil)
	card.Before = func(operation, _ string) error {
		if operation == "sync" {
			before()
		}
		return nil
	}
	return card
}

func TestRunReturnsOnlyOnceAllIsSaved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		card, trace := cardThatSyncs(func() { time.Sleep(15 * time.Second) }), &strings.Builder{}
		err := runKeys(t, shell.Config{Config: launch.Config{Trace: trace}, Store: pilot.OpenOn(card, pilot.Parts())})
		if player := pilot.State(card.AfterPowerCut(rand.New(rand.NewPCG(1, 1)))).Look().Current(); err != nil || player.Name != "Z" {
			t.Errorf("saved %+v, with %v", player, err)
		}
		if !strings.HasSuffix(trace.String(), `"notice":"saving"}`+"\n") {
			t.Error("the last picture does not say that the game is saving")
		}
	})
}

func TestACardThatHangsDoesNotStopTheGameFromEnding(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var warnings []error
		began := time.Now()
		runKeys(t, shell.Config{Config: launch.Config{Warn: func(err error) { warnings = append(warnings, err) }}, Store: pilot.OpenOn(cardThatSyncs(func() { time.Sleep(time.Hour) }), pilot.Parts())})
		if took := time.Since(began); took > 2*time.Minute || len(warnings) != 1 {
			t.Errorf("it ended after %v, with %v", took, warnings)
		}
		time.Sleep(24 * time.Hour)
	})
}

// The console is given back by a deferred call, which only its own goroutine's panic runs.
func TestAPanicInTheBackgroundReachesTheCaller(t *testing.T) {
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "a bug") {
			t.Errorf("recovered %s", cause)
		}
	}()
	runKeys(t, shell.Config{Store: pilot.OpenOn(cardThatSyncs(func() { panic("a bug") }), pilot.Parts())})
}

func TestMovesThatPileUpGetOnePictureButALiftGetsItsOwn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		events := make(chan input.Event, 256)
		send := func(phase touch.Phase, x int) {
			events <- input.Touch{Contact: touch.Contact{Phase: phase, At: image.Pt(x, 1)}, Range: image.Rect(0, 0, 320, 240)}
		}
		send(touch.Down, 0)
		for x := range 100 {
			send(touch.Move, x)
		}
		send(touch.Up, 99)
		for range 100 {
			events <- input.Mouse{Move: image.Pt(1, 0)}
		}
		events <- input.Mouse{Down: true}
		events <- input.Interrupt
		timings, trace := &strings.Builder{}, &strings.Builder{}
		run(t, shell.Config{Config: launch.Config{Timings: printTo(timings), Trace: trace}, Store: pilot.Open(nil)}, events)
		if steps := strings.Count(timings.String(), " input "); steps != 4 || !strings.Contains(trace.String(), `"pointer":[260,120]`) {
			t.Errorf("there were %d steps for input, with the trace\n%s", steps, trace)
		}
	})
}

type countedPictures struct {
	look.Pictures
	decoded *int
}

func (p countedPictures) Image(name string) image.Image {
	*p.decoded++
	return p.Pictures.Image(name)
}

func TestRunDecodesThePicturesWhileIdle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		events, timings := make(chan input.Event, 1), &strings.Builder{}
		theme, decoded := ui.BuiltInTheme(), 0
		theme.Pictures = countedPictures{theme.Pictures, &decoded}
		time.AfterFunc(2*time.Second, func() { events <- input.Interrupt })
		run(t, shell.Config{Config: launch.Config{Timings: printTo(timings)}, Theme: theme, Store: pilot.Open(nil)}, events)
		if decoded < 40 || strings.Contains(timings.String(), "home") {
			t.Errorf("%d pictures were decoded, during the steps\n%s", decoded, timings)
		}
	})
}

func printTo(text *strings.Builder) func(launch.Timing) {
	return func(t launch.Timing) { fmt.Fprintln(text, t) }
}
