package shell_test

import (
	"image"
	"testing"
	"time"

	"glowpop/internal/input"
	"glowpop/internal/launch"
	"glowpop/internal/shell"
	"glowpop/internal/sim/fake"
	"glowpop/internal/testrig/apptest"
	"glowpop/touch"
)

// chatter keeps a finger down along a line, as so many contacts.
func chatter(g *apptest.Game, from, to image.Point, contacts int, length, gap time.Duration) {
	for i := range contacts {
		g.Put(0, from.Add(to.Sub(from).Mul(i).Div(contacts-1)))
		g.Pause(length)
		g.Lift(0)
		g.Pause(gap)
	}
	g.Pause(time.Second)
	g.CatchUp()
}

func TestAChatteringPressIsOneTap(t *testing.T) {
	// With no length, the finger is pressed and released within each report.
	for _, length := range []time.Duration{0, 90 * time.Millisecond} {
		g := apptest.Start(t, shell.Config{})
		g.Go("memory", "memory/menu")
		for _, vertex := range []int{4, 11} {
			at := g.Centre("vertex/%d", vertex)
			chatter(g, at, at, 12, length, 25*time.Millisecond)
		}
		g.MustHaveLit(4, 11)
	}
}

func TestAChatteringSlidePopsOnlyWhereItEnds(t *testing.T) {
	g := apptest.StartBubbles(t, 10)
	nowhere := image.Pt(2, 2)
	chatter(g, nowhere, nowhere, 2, 0, 25*time.Millisecond)
	c, size := g.Biggest()
	chatter(g, g.Centre("cell/5/%d", (c.Column+4)%10+1), g.Cell(c), 13, 90*time.Millisecond, 30*time.Millisecond)
	if g.State.Score != size*size {
		t.Errorf("the score is %d, want %d", g.State.Score, size*size)
	}
}

func TestAHoldLastsThroughChatterAndSpikes(t *testing.T) {
	for _, habits := range []fake.Model{{Chatters: true}, {Spikes: true}, {Chatters: true, Spikes: true, Slots: 2}} {
		habits.Raw = fake.GEC6818.Raw
		g := apptest.StartOn(t, "800x480:rgb565", habits, shell.Config{})
		g.Await("home")
		for range 30 {
			g.Put(0, image.Pt(200, 5))
			g.Pause(200 * time.Millisecond)
		}
		g.CatchUp()
		if g.Screen != "calibrate" {
			t.Errorf("with %+v, holding led to %s", habits, g.Screen)
		}
	}
}

func TestAFalseRangeDoesNotMakeFarTapsABounce(t *testing.T) {
	g := apptest.Start(t, shell.Config{Config: launch.Config{Calibration: &touch.Calibration{}}})
	tap := func(id int, zone string, at time.Duration) {
		for _, phase := range []touch.Phase{touch.Down, touch.Up} {
			centre := g.Centre("%s", zone)
			g.App.Send(input.Touch{
				Contact: touch.Contact{ID: id, Phase: phase, Time: at, At: centre, From: centre, Bounce: id == 2},
				Range:   image.Rect(0, 0, 64*800, 64*480),
			})
		}
	}
	tap(0, "memory", time.Minute)
	g.Await("memory/menu")
	tap(1, "vertex/4", 2*time.Minute)
	tap(2, "vertex/20", 2*time.Minute+30*time.Millisecond)
	g.MustHaveLit(4, 20)
}
