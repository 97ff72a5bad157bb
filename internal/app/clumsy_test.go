package app_test

import (
	"image"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

// settle lets everything that is under way come to rest, and returns the trace's line without its time.
func settle(g *apptest.Game) pilot.Line {
	g.Pause(10 * time.Minute)
	g.CatchUp()
	line := g.Line
	line.MS = 0
	return line
}

// tapClumsily is a tap by a real hand: it wobbles, its palm brushes the glass, and it may come twice.
func tapClumsily(g *apptest.Game, at image.Point, twice bool, random *rand.Rand) {
	if random.IntN(3) == 0 {
		g.App.Palm(1, image.Pt(random.IntN(480), random.IntN(272)))
	}
	for tap := 0; tap == 0 || tap == 1 && twice; tap++ {
		for range 1 + random.IntN(3) {
			g.Put(0, at.Add(image.Pt(random.IntN(3)-1, random.IntN(3)-1)))
			g.Pause(15 * time.Millisecond)
		}
		g.Lift(0)
		g.Pause(time.Duration(70+random.IntN(60)) * time.Millisecond)
	}
	g.Lift(1)
}

// A monkey with a clumsy hand on a bad touchscreen must get just what one with a perfect finger
// gets, so it makes no move, takes no hint and quits no game that it did not mean to.
func TestAClumsyMonkeyGetsWhatItMeant(t *testing.T) {
	moves := 400
	if *long {
		moves = 5000
	}
	bad := apptest.ExactPanel
	bad.Chatters, bad.Spikes = true, true
	m, screens := newMonkey(9), map[string]bool{}
	perfect, clumsy := apptest.StartOn(t, "480x272:rgb565", apptest.ExactPanel, shell.Config{}), apptest.StartOn(t, "480x272:rgb565", bad, shell.Config{})
	settle(perfect)
	settle(clumsy)
	for move := range moves {
		from := perfect.Screen
		zone := m.someZone(perfect)
		if name := zone.ID.Name; name == "quit" || name == "sleep" || name == "calibrate" {
			continue // these end the run, or turn on the exact time
		}
		at := perfect.Centre("%s", zone.ID)
		perfect.TapAt(at)
		tapClumsily(clumsy, at, !zone.Repeatable, m.random)
		if diff := cmp.Diff(settle(perfect), settle(clumsy)); diff != "" || clumsy.App.Quitting() {
			t.Fatalf("move %d, %v on %s: %s", move, zone.ID, from, diff)
		}
		screens[perfect.Screen] = true
	}
	if len(screens) < 10 {
		t.Errorf("it saw only %v", screens)
	}
}
