package shell_test

import (
	"image"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"glowpop/internal/input"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

// doubleTap taps a zone twice, as a person does who is not sure that the first tap took.
func doubleTap(g *apptest.Game, zone string) {
	g.T.Helper()
	at := g.Centre("%s", zone)
	g.TapAt(at)
	g.Pause(70 * time.Millisecond)
	g.TapAt(at.Add(image.Pt(6, -5)))
}

// Whatever zone leads to another screen, two taps on it must leave the game just as one does.
func TestTheSecondHalfOfADoubleTapDoesNothingOnTheNextScreen(t *testing.T) {
	ranked := func(g *apptest.Game) {
		g.Deal(10)
		g.Finish()
		g.Go("next", "scores")
	}
	saved := func(g *apptest.Game) {
		g.Deal(20)
		g.Go("back", "home")
	}
	for name, c := range map[string]struct {
		before func(g *apptest.Game)
		zone   string
	}{
		"No after a game": {ranked, "back"},
		"Yes":             {ranked, "again"},
		"a Resume tile":   {saved, "bubbles"},
		"Keep playing":    {func(g *apptest.Game) { g.Deal(20); g.Go("new", "question") }, "next"},
		"Done":            {func(g *apptest.Game) { g.Go("bubbles", "name") }, "next"},
		"Submit":          {func(g *apptest.Game) { g.Go("memory", "memory/menu"); g.Tap("start"); g.Toggle(g.Watch()...) }, "submit"},
		"Calibrate":       {func(g *apptest.Game) { g.Go("settings", "settings") }, "calibrate"},
		"Rotation":        {func(g *apptest.Game) { g.Go("settings", "settings") }, "rotation"},
		"a help page":     {func(g *apptest.Game) { g.Go("memory", "memory/menu"); g.Go("help", "memory/help") }, "next"},
		"a dark screen":   {func(g *apptest.Game) { g.Deal(20); g.App.Send(input.Power); g.Await("asleep") }, "next"},
	} {
		var outcomes [2]pilot.Line
		for taps := range outcomes {
			g := apptest.Start(t, shell.Config{})
			c.before(g)
			if taps == 0 {
				g.Tap("%s", c.zone)
			} else {
				doubleTap(g, c.zone)
			}
			g.CatchUp()
			if !g.Busy {
				t.Errorf("%s: the trace is not busy while a tap would be ignored", name)
			}
			g.Pause(700 * time.Millisecond)
			g.CatchUp()
			outcomes[taps], outcomes[taps].MS = g.Line, 0
		}
		if diff := cmp.Diff(outcomes[0], outcomes[1]); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestADoubleTapOnATargetAnswersOnlyThatOne(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("settings", "settings")
	g.Go("calibrate", "calibrate")
	target := image.Pt(g.State.Target[0], g.State.Target[1])
	g.TapAt(target)
	g.TapAt(target)
	g.CatchUp()
	if g.State.Touched != 1 {
		t.Errorf("%d targets are answered", g.State.Touched)
	}
}

func TestAPressElsewhereActsAtOnce(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Tap("settings")
	g.CatchUp()
	g.Tap("back")
	g.CatchUp()
	if g.Screen != "home" {
		t.Errorf("the screen is %s", g.Screen)
	}
}
