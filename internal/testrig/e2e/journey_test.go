//go:build linux

package e2e

import (
	"os"
	"regexp"
	"slices"
	"testing"
)

func TestAJourneyOutlivesAKillAndIsPlayedToItsEnd(t *testing.T) {
	need(t)
	t.Parallel()
	data := t.TempDir()
	g := play(t, glowpop(t, "-data", data, "-seed", "1"), "rgb565")
	g.Home()
	g.Deal(10)
	g.PopBiggest()
	rows := g.State.Rows
	g.Await("bubbles/play")
	g.Go("back", "home")
	g.Go("memory", "memory/menu")
	g.Tap("start")
	g.Until("the show", func() bool { return g.Screen == "memory/show" })
	g.Go("back", "home")
	g.Tap("journey")
	g.TapStops(g.WatchRoute()...)
	route := g.WatchRoute()
	g.Slip(route)
	g.WatchRoute()
	g.Stop(os.Kill)

	g = play(t, glowpop(t, "-data", data, "-seed", "2"), "rgb565")
	g.Home()
	g.Go("journey", "journey/answer") // the round is not shown again for free
	g.Slip(route)
	if again := g.WatchRoute(); !slices.Equal(again, route) || g.State.Lives != 1 {
		t.Fatalf("%v came back as %v, with %d lives", route, again, g.State.Lives)
	}
	g.Slip(route)
	g.Await("journey/result")
	g.Go("next", "name")
	g.Go("next", "scores")
	g.Go("back", "home")
	g.Go("bubbles", "bubbles/play")
	if !slices.Equal(g.State.Rows, rows) {
		t.Errorf("the bubbles went from %v to %v", rows, g.State.Rows)
	}
	g.Go("back", "home")
	g.Tap("memory")
	g.Until("the saved level", func() bool { return g.Screen == "memory/show" })
	if stdout, _, _ := finish(glowpop(t, "scores", "-data", data)); !regexp.MustCompile(`Journey\n +1 +Player +2 stops`).MatchString(stdout) {
		t.Errorf("the scores are %s", stdout)
	}
}
