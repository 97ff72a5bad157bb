package shell_test

import (
	"bytes"
	"testing"
	"time"

	"glowpop/internal/launch"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

func TestTheTapThatWakesTheScreenDoesNothingElse(t *testing.T) {
	g := apptest.Start(t, shell.Config{Store: pilot.Open(pilot.StateWith(store.Settings{SleepMinutes: 5}))})
	g.Deal(10)
	g.PopBiggest()
	last := g.MS + 232 // the animation is not idle time
	g.Pause(2 * time.Second)
	c, _ := g.Biggest()
	awake, group := g.Picture(), g.Cell(c)
	for _, wake := range []func(){func() { g.TapAt(group) }, func() { g.Type("Escape") }} {
		g.Await("asleep")
		if dark := g.Picture(); g.MS-last != 5*60_000 || bytes.Count(dark.Pix, []byte{0, 0, 0, 255}) != 800*480 || !g.App.Deadline.IsZero() {
			t.Errorf("asleep after %d ms, until %v", g.MS-last, g.App.Deadline)
		}
		wake()
		g.CatchUp()
		if g.Screen != "bubbles/play" || !apptest.Difference(awake, g.Picture()).Empty() {
			t.Errorf("woke to %s with %+v", g.Screen, g.State)
		}
		last = g.MS
	}
}

func TestSleepCountsFromTheLastTouchAndARestingFingerIsThere(t *testing.T) {
	g := apptest.Start(t, shell.Config{Config: launch.Config{Unattended: 3 * time.Second, Overrides: launch.Overrides{Sleep: new(20 * time.Second)}}})
	g.Deal(10)
	g.Hold(g.Centre("cell/5/5"), 4*time.Second)
	if g.Screen != "bubbles/play" {
		t.Fatalf("a finger on the grid led to %s", g.Screen)
	}
	g.Lift(0)
	g.Await("still-there")
	left := g.MS - 3000
	g.Await("asleep")
	if g.MS-left != 20_000 {
		t.Errorf("it slept after %d ms", g.MS-left)
	}
}
