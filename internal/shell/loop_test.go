package shell_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"glowpop/display"
	"glowpop/internal/app"
	"glowpop/internal/input"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
	"glowpop/internal/ui"
)

// runKeys runs the real loop on a script that gives a name, which is saved, and then quits.
func runKeys(t *testing.T, config shell.Config) error {
	mode, _ := display.ParseMode("320x240:rgb565")
	fb, _ := display.NewVirtual(mode, nil)
	events := make(chan input.Event, 8)
	for _, key := range []input.Key{input.Enter, input.Right, input.Enter, 'Z', input.Enter, input.Interrupt} {
		events <- key
	}
	config.Framebuffer, config.Theme, config.Language, config.Random = fb, ui.BuiltInTheme(), "en", rand.New(rand.NewPCG(1, 1))
	return app.New(app.Config{Config: config, Games: apptest.BuiltInGames(0)}, time.Now()).Run(t.Context(), events)
}

// lateStore takes its time over each save.
type lateStore struct {
	pilot.FakeStore
	delay time.Duration
}

func (s *lateStore) Save() error {
	time.Sleep(s.delay)
	return s.FakeStore.Save()
}

func TestRunReturnsOnlyOnceAllIsSaved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		saved, trace := &lateStore{delay: 15 * time.Second}, &strings.Builder{}
		if err := runKeys(t, shell.Config{Store: saved, Trace: trace}); err != nil || saved.State.Name != "Z" || saved.Saves == 0 {
			t.Errorf("saved %+v %d times, with %v", saved.State, saved.Saves, err)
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
		runKeys(t, shell.Config{Store: &lateStore{delay: time.Hour}, Warn: func(err error) { warnings = append(warnings, err) }})
		if took := time.Since(began); took > 2*time.Minute || len(warnings) != 1 {
			t.Errorf("it ended after %v, with %v", took, warnings)
		}
		time.Sleep(time.Hour)
	})
}

type panicky struct{ pilot.FakeStore }

func (*panicky) Save() error { panic("a bug") }

// The console is given back by a deferred call, which only its own goroutine's panic runs.
func TestAPanicInTheBackgroundReachesTheCaller(t *testing.T) {
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "a bug") {
			t.Errorf("recovered %s", cause)
		}
	}()
	runKeys(t, shell.Config{Store: &panicky{}})
}
