package menus_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"glowpop/display"
	"glowpop/internal/app"
	"glowpop/internal/input"
	"glowpop/internal/launch"
	"glowpop/internal/shell"
	"glowpop/internal/sim"
	"glowpop/internal/testrig/apptest"
	"glowpop/touch"
)

func TestHoldingCalibratesFromEveryScreenAndReturnsToIt(t *testing.T) {
	for screen, reach := range map[string]func(g *apptest.Game){
		"settings":     func(g *apptest.Game) { g.Go("settings", "settings") },
		"scores":       func(g *apptest.Game) { g.Go("scores", "scores") },
		"name":         func(g *apptest.Game) { g.Go("bubbles", "name") },
		"memory/menu":  func(g *apptest.Game) { g.Go("memory", "memory/menu") },
		"bubbles/play": func(g *apptest.Game) { g.Deal(10) },
		"question":     func(g *apptest.Game) { g.Deal(10); g.Go("new", "question") },
		"home":         func(g *apptest.Game) { g.App.Send(input.Power) },
		// The show gives way to the answer in mid-hold.
		"memory/answer": func(g *apptest.Game) { g.Go("memory", "memory/menu"); g.Tap("start") },
	} {
		g := apptest.Start(t, shell.Config{})
		reach(g)
		g.Hold(image.Pt(700, 200), 5*time.Second)
		if g.Screen != "calibrate" {
			t.Fatalf("holding on %s led to %s", screen, g.Screen)
		}
		g.Lift(0)
		g.Go("back", screen)
	}
}

func TestCalibrationCountsDownAndIsCancelledByTouchOrKey(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("settings", "settings")
	for _, cancel := range []func(){func() { g.Tap("back") }, func() { g.Type("Escape") }, func() { g.Type("Enter") }} {
		g.Go("calibrate", "calibrate")
		before, opened := g.Picture(), g.MS
		g.Pause(time.Second)
		if apptest.Difference(before, g.Picture()).Empty() {
			t.Error("no countdown shows")
		}
		cancel()
		g.Await("settings")
		if g.MS-opened > 2000 {
			t.Errorf("it took %d ms to leave", g.MS-opened)
		}
	}
}

func TestAMapThatSendsEveryTouchToCancelLocksNobodyOut(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Hold(image.Pt(5, 5), 5*time.Second)
	cancel := g.Centre("back")
	tiny, _, _ := touch.ParsePointercal(fmt.Sprintf("1 0 %d 0 1 %d 65536", cancel.X<<16, cancel.Y<<16))

	g = apptest.StartOn(t, "800x480:xrgb8888", apptest.ExactPanel, shell.Config{Config: launch.Config{Calibration: &tiny}})
	g.Hold(image.Pt(5, 5), 5*time.Second)
	g.Lift(0)
	g.TapAt(image.Pt(g.State.Target[0], g.State.Target[1]))
	g.Await("home")
	g.Hold(image.Pt(5, 5), 5*time.Second)
	g.Lift(0)
	g.Calibrate(apptest.NoSkew)
	g.Go("confirm", "home")
}

func TestHoldingRescuesANoisyPanelWithSwappedAxes(t *testing.T) {
	board := sim.Boards()[2]
	for _, rotation := range []display.Rotation{0, 90} {
		g := apptest.StartOn(t, board.Mode, board.Model, shell.Config{Config: launch.Config{Rotation: rotation}})
		for range 50 {
			g.Put(0, image.Pt(100, 100))
			g.Pause(100 * time.Millisecond)
		}
		g.CatchUp()
		if g.Screen != "calibrate" || g.MS != 5000 {
			t.Fatalf("holding led to %s at %d ms", g.Screen, g.MS)
		}
		g.Lift(0) // which must not count as the first target
		g.Calibrate(apptest.NoSkew)
		g.Go("confirm", "home")
		saved, _, err := touch.ParsePointercal(g.Files()["pointercal"])
		if err != nil {
			t.Fatal(err)
		}
		g = apptest.StartOn(t, board.Mode, board.Model, shell.Config{Config: launch.Config{Calibration: &saved}})
		g.Home()
		g.Deal(20)
		for range 20 {
			g.PopBiggest()
		}
	}
}

func TestABadCalibrationLocksNobodyOut(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("settings", "settings")
	g.Go("calibrate", "calibrate")
	g.Calibrate(func(image.Point) image.Point { return image.Pt(300, 300) })
	if !g.State.Retry || g.State.Touched != 0 {
		t.Fatalf("five touches on one spot gave %+v", g.State)
	}
	g.Put(1, image.Pt(5, 5))
	g.Calibrate(func(p image.Point) image.Point { return image.Pt(p.X, 479-p.Y) })
	g.Lift(1)
	g.Tap("confirm") // which the mirrored map sends elsewhere
	asked := g.MS - apptest.TapChangeMS
	g.Await("settings")
	if g.MS-asked != 15_000 || g.Files()["pointercal"] != "" {
		t.Errorf("after %d ms, %q is saved", g.MS-asked, g.Files()["pointercal"])
	}
	g.Go("back", "home")
}

func TestCalibratingAloneTakesASlowPress(t *testing.T) {
	g := apptest.StartOn(t, "800x480:rgb565", apptest.ExactPanel, shell.Config{}, func(c *app.Config) { c.CalibrateOnly = true })
	g.Await("calibrate")
	g.Hold(image.Pt(g.State.Target[0], g.State.Target[1]), 3*time.Second)
	g.Lift(0)
	g.CatchUp()
	if g.State.Touched != 1 {
		t.Errorf("got %+v", g.State)
	}
}

func TestCancellingReturnsToTheLastCalibrationThatWasKept(t *testing.T) {
	mirror := func(p image.Point) image.Point { return image.Pt(799-p.X, p.Y) }
	g := apptest.Start(t, shell.Config{})
	g.Go("settings", "settings")
	g.Go("calibrate", "calibrate")
	g.Calibrate(mirror)
	g.TapAt(mirror(g.Centre("confirm")))
	g.Await("settings")
	g.TapAt(mirror(g.Centre("calibrate")))
	g.Await("calibrate")
	g.Type("Escape")
	g.Await("settings")
	g.TapAt(mirror(g.Centre("back")))
	g.Await("home")
}

func TestCancelWorksAfterATouchThatWasFarOff(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("settings", "settings")
	g.Go("calibrate", "calibrate")
	g.TapAt(image.Pt(790, 240))
	g.Rest()
	g.Tap("back")
	g.CatchUp()
	if g.Screen != "settings" {
		t.Errorf("the screen is %s, with %d targets touched", g.Screen, g.State.Touched)
	}
}

func TestATargetThatAWrongCalibrationSendsToCancelIsStillATarget(t *testing.T) {
	// It halves x and shifts it, so that the fourth target, at the bottom left, lands in the middle.
	wrong, _, _ := touch.ParsePointercal(fmt.Sprintf("800 0 %d 0 960 0 65536", 370<<16))
	g := apptest.StartOn(t, "800x480:xrgb8888", apptest.ExactPanel, shell.Config{Config: launch.Config{Calibration: &wrong}})
	g.Hold(image.Pt(5, 5), 5*time.Second)
	g.Lift(0)
	g.Calibrate(apptest.NoSkew)
	g.Go("confirm", "home")
}

func TestCancelWorksWithAWrongCalibrationAndOnAPanelWithSwappedAxes(t *testing.T) {
	halved, _, _ := touch.ParsePointercal("800 0 0 0 480 0 65536")
	swapped := sim.Boards()[2]
	for name, g := range map[string]*apptest.Game{
		"halved":  apptest.StartOn(t, "800x480:xrgb8888", apptest.ExactPanel, shell.Config{Config: launch.Config{Calibration: &halved}}),
		"swapped": apptest.StartOn(t, swapped.Mode, swapped.Model, shell.Config{Config: launch.Config{Rotation: 90}}),
	} {
		for targets := range 5 {
			g.Hold(image.Pt(5, 5), 6*time.Second)
			g.Lift(0)
			g.Await("calibrate")
			for range targets {
				g.TapAt(image.Pt(g.State.Target[0], g.State.Target[1]))
				g.Rest()
			}
			touched := g.State.Touched
			g.Tap("back")
			g.Pause(time.Second)
			g.CatchUp()
			if touched != targets || g.Screen != "home" {
				t.Fatalf("%s: after %d of %d targets, Cancel led to %s", name, touched, targets, g.Screen)
			}
		}
	}
}

func TestACalibrationThatPutsEveryTouchOnTheFirstTargetCanBeReplaced(t *testing.T) {
	collapsed, _, _ := touch.ParsePointercal("1 0 3932160 0 1 3932160 65536")
	g := apptest.Start(t, shell.Config{Config: launch.Config{Calibration: &collapsed}})
	g.Hold(image.Pt(700, 200), 5*time.Second)
	g.Lift(0)
	g.Pause(time.Second)
	g.Calibrate(apptest.NoSkew)
	g.Go("confirm", "home")
}
