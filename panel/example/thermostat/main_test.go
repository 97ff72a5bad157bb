package main

import (
	"image"
	"slices"
	"testing"

	"glowpop/panel"
	"glowpop/panel/paneltest"
)

func TestTheTargetIsSetInThreeWaysAndIsKept(t *testing.T) {
	for _, size := range []image.Point{{800, 480}, {320, 240}, {240, 320}} {
		run := paneltest.Start(t, app, paneltest.Options{Size: size})
		mustBe := func(want float64) {
			t.Helper()
			if got := run.State("target"); got != want {
				t.Fatalf("at %v, the target is %v, want %v", size, got, want)
			}
		}
		run.Tap("warmer")
		mustBe(21.5)
		slider := run.Zone("target")
		run.Drag(panel.Middle(slider), slider.Max)
		run.Tap("warmer")
		mustBe(30)
		run.Tap("target")
		run.Tap("cooler")
		run.Restart()
		mustBe(19.5)
	}
}

func TestTheSwitchAndTheSensorChangeTheScreen(t *testing.T) {
	run := paneltest.Start(t, app, paneltest.Options{})
	run.Tap("power")
	run.WaitUntil(func() bool { return run.State("readings") != 0.0 })
	if !slices.Contains(run.Texts(), "Off") {
		t.Errorf("the screen shows %q", run.Texts())
	}
}
