package shell_test

import (
	"image"
	"testing"
	"time"

	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

func startSteady(t *testing.T) *apptest.Game {
	return apptest.Start(t, shell.Config{Store: pilot.Open(pilot.StateWith(store.Settings{Steady: true}))})
}

func TestSteadyHandIgnoresASecondTapFor800ms(t *testing.T) {
	for pause, want := range map[time.Duration]string{700 * time.Millisecond: "A", 780 * time.Millisecond: "Aa"} {
		g := startSteady(t)
		g.Go("bubbles", "name")
		at := g.Centre("key/a") // a zone that is meant to be repeated
		g.TapAt(at)
		g.Pause(pause) // and TapAt waits 60 ms
		g.TapAt(at)
		g.CatchUp()
		if g.State.Text != want {
			t.Errorf("after %v, the text is %q", pause, g.State.Text)
		}
	}
}

func TestWithSteadyHandATremblingFingerStartsTheWaitAgain(t *testing.T) {
	g := startSteady(t)
	g.Go("memory", "memory/menu")
	for range 4 {
		g.TapAt(g.Centre("vertex/4"))
		g.MustHaveLit(4)
		g.Pause(600 * time.Millisecond)
	}
	g.Pause(200 * time.Millisecond)
	g.TapAt(g.Centre("vertex/4"))
	g.MustHaveLit()
}

func TestWithSteadyHandALongPressIsATapExceptAtHome(t *testing.T) {
	g := startSteady(t)
	g.Go("memory", "memory/menu")
	g.Hold(g.Centre("vertex/4"), 12*time.Second)
	g.Lift(0)
	g.MustHaveLit(4)
	g.Go("back", "home")
	g.Hold(image.Pt(400, 200), 6*time.Second)
	if g.Screen != "calibrate" {
		t.Errorf("a hold at home led to %s", g.Screen)
	}
}
