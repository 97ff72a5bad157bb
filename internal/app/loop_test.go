package app_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"glowpop/display"
	"glowpop/internal/app"
	"glowpop/internal/input"
	"glowpop/internal/pilot"
	"glowpop/internal/store"
)

// runKeys runs the real loop on a script that gives a name, which is saved, and then quits.
func runKeys(t *testing.T, kept app.Store) error {
	mode, _ := display.ParseMode("320x240:rgb565")
	fb, _ := display.NewVirtual(mode, nil)
	events := make(chan input.Event, 8)
	for _, key := range []input.Key{input.Enter, input.Right, input.Enter, 'Z', input.Enter, input.Interrupt} {
		events <- key
	}
	return app.Run(t.Context(), app.Config{Framebuffer: fb, Store: kept, Random: rand.New(rand.NewPCG(1, 1))}, events)
}

func TestRunReturnsOnlyOnceAllIsSaved(t *testing.T) {
	shelf := &pilot.Shelf{}
	if err := runKeys(t, shelf); err != nil || shelf.State.Name != "Z" {
		t.Errorf("saved %+v, with %v", shelf.State, err)
	}
}

type panicky struct{ pilot.Shelf }

func (*panicky) Save(store.State) error { panic("a bug") }

// The console is given back by a deferred call, which only its own goroutine's panic runs.
func TestRow12APanicInTheBackgroundReachesTheCaller(t *testing.T) {
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "a bug") {
			t.Errorf("recovered %s", cause)
		}
	}()
	runKeys(t, &panicky{})
}
