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
	"glowpop/panel"
)

// doubleTap taps a zone twice, as a person does who is not sure that the first tap took.
func doubleTap(g *apptest.Game, zone string) {
	g.T.Helper()
	at := g.Centre("%s", zone)
	g.TapAt(at)
	g.Pause(70 * time.Millisecond)
	g.TapAt(at.Add(image.Pt(6, -5)))
}

func TestADoubleTapIsOneTap(t *testing.T) {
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
		"a lamp":          {func(g *apptest.Game) { g.Go("memory", "memory/menu") }, "vertex/4"},
		"a bubble":        {func(g *apptest.Game) { g.Deal(10) }, "cell/10/6"},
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

func TestTwoFingersOnOneSpotAreOneTap(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("memory", "memory/menu")
	g.Put(0, g.Centre("vertex/4"))
	g.Put(1, g.Centre("vertex/4").Add(image.Pt(12, 0)))
	g.Lift(0)
	g.Pause(80 * time.Millisecond)
	g.Lift(1)
	g.MustHaveLit(4)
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

// pressActs reports whether a finger that lands on a point is shown on a zone. It does not tap.
func pressActs(g *apptest.Game, at image.Point) bool {
	g.Put(3, at)
	held := len(g.App.Frame.Held) > 0
	g.App.Palm(3, at)
	g.Lift(3)
	return held
}

func TestHowLongAndHowFarAPressIsIgnored(t *testing.T) {
	inGame := func(g *apptest.Game) { g.Deal(20) }
	tap := func(zone string) func(*apptest.Game) image.Point {
		return func(g *apptest.Game) image.Point { g.Tap("%s", zone); return g.Centre("%s", zone) }
	}
	inMemory := func(g *apptest.Game) { g.Go("memory", "memory/menu"); g.Tap("start") }
	inJourney := func(g *apptest.Game) { g.Tap("journey") }
	afterShow := func(screen, zone string) func(*apptest.Game) image.Point {
		return func(g *apptest.Game) image.Point {
			g.Until("the answer", func() bool { return g.Screen == screen })
			return g.Centre("%s", zone)
		}
	}
	for name, c := range map[string]struct {
		before       func(*apptest.Game)
		act          func(*apptest.Game) image.Point
		offset       image.Point
		milliseconds int
	}{
		"the same cell":                  {inGame, tap("cell/9/9"), image.Pt(0, 0), 300},
		"a wobble to the next cell":      {inGame, tap("cell/9/9"), image.Pt(14, 0), 300},
		"the next cell":                  {inGame, tap("cell/9/9"), image.Pt(22, 0), 0},
		"far along a button":             {inGame, tap("hint"), image.Pt(100, 0), 300},
		"Undo":                           {inGame, tap("undo"), image.Pt(0, 0), 0},
		"a new screen":                   {func(*apptest.Game) {}, tap("puzzles"), image.Pt(50, 0), 500},
		"elsewhere on a new screen":      {func(*apptest.Game) {}, tap("puzzles"), image.Pt(100, 0), 0},
		"a screen that came by itself":   {inMemory, afterShow("memory/answer", "vertex/3"), image.Pt(0, 0), 0},
		"a costly zone on such a screen": {inJourney, afterShow("journey/answer", "replay"), image.Pt(0, 0), 400},
		"a costly zone under the finger": {func(g *apptest.Game) { g.App.Send(input.Power); g.Pause(time.Second) }, func(g *apptest.Game) image.Point {
			at := g.Centre("quit")
			g.TapAt(at)
			return at
		}, image.Pt(0, 0), 1000},
	} {
		for _, ms := range []int{max(c.milliseconds-1, 50), max(c.milliseconds, 50)} {
			g := apptest.Start(t, shell.Config{})
			c.before(g)
			at := c.act(g).Add(c.offset)
			g.Pause(time.Duration(ms) * time.Millisecond)
			g.CatchUp()
			busy := g.Busy
			if acts := pressActs(g, at); acts != (ms >= c.milliseconds) || !acts && !busy {
				t.Errorf("%s, after %d ms: the press acts: %v, and busy is %v", name, ms, acts, busy)
			}
		}
	}
}

func TestAnIgnoredPressDoesNotStartTheWaitAgain(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("memory", "memory/menu")
	for _, want := range [][]int{{4}, {4}, nil} {
		g.TapAt(g.Centre("vertex/4"))
		g.MustHaveLit(want...)
		g.Pause(140 * time.Millisecond)
	}
}

func TestAFingerThatKeepsTappingThroughJourneysShowLosesNoLife(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Tap("journey")
	route := g.WatchRoute()
	last := g.Centre("vertex/%d", route[1])
	g.TapStops(route...)
	for range 20 {
		g.Pause(900 * time.Millisecond)
		g.Put(0, last)
		g.Pause(150 * time.Millisecond)
		g.Lift(0)
	}
	g.CatchUp()
	g.TapStops(route[0])
	if g.Screen != "journey/answer" || g.State.Lives != 3 || g.State.Left != 2 {
		t.Errorf("the screen is %s, with %+v", g.Screen, g.State)
	}
}

func TestAKeyIsIgnoredUntilItsWaitAfterTheLiftOrUntilTheFocusMoves(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Steer("memory")
	g.Pause(499 * time.Millisecond)
	g.Type("Enter")
	g.Await("memory/menu")
	g.Steer("vertex/4")
	g.Type("Enter")
	g.MustHaveLit(4)
	g.Type("ArrowLeft Enter")
	g.MustHaveLit(3, 4)

	g.Await("memory/menu")
	g.Key("Enter", true)
	g.Pause(2 * time.Second)
	g.Key("Enter", false)
	g.Type("Enter") // the button bounces
	g.MustHaveLit(4)
}

func TestTheFocusNeverArrivesOnACostlyZone(t *testing.T) {
	g := apptest.Start(t, shell.Config{}, apptest.WithGames(apptest.PlugIn("game", func(host *shell.Host) { host.Show(costlyScreen{}) })))
	g.Steer("game")
	arrived := g.Focus
	g.Type("ArrowUp")
	g.CatchUp()
	if arrived != "" || g.Focus != "resign" {
		t.Errorf("the focus arrived on %q, and an arrow moved it to %q", arrived, g.Focus)
	}
}

func TestEnterShowsTheFocusOnACostlyZoneOnceTheKeyHasBeenStill(t *testing.T) {
	g := apptest.Start(t, shell.Config{}, apptest.WithGames(apptest.PlugIn("game", func(host *shell.Host) { host.Show(costlyScreen{}) })))
	g.Steer("game")
	for _, step := range []struct {
		pause time.Duration
		focus string
	}{{900 * time.Millisecond, ""}, {900 * time.Millisecond, ""}, {time.Second, "resign"}} {
		g.Pause(step.pause)
		g.Type("Enter")
		g.CatchUp()
		if g.Focus != step.focus {
			t.Errorf("after %v, the focus is on %q", step.pause, g.Focus)
		}
	}
}

type costlyScreen struct{}

func (costlyScreen) View(f *panel.Frame) {
	f.Zone(panel.Named("resign"), image.Rect(0, 0, 99, 99), panel.Costly)
}
func (costlyScreen) Tap(panel.ID)                   {}
func (costlyScreen) Trace(*panel.TraceState) string { return "costly" }
