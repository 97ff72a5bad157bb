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

func startResistive(t *testing.T, c launch.Config) *apptest.Game {
	g := apptest.StartOn(t, "480x320:rgb565", fake.Model{Raw: image.Rect(0, 0, 4096, 4096), Resistive: true}, shell.Config{Config: c})
	g.App.Send(input.Resistive{})
	return g
}

func TestAResistivePanelStartsByCalibrating(t *testing.T) {
	for _, unattended := range []time.Duration{0, time.Minute} {
		g := startResistive(t, launch.Config{Unattended: unattended})
		g.Pause(4500 * time.Millisecond)
		g.Calibrate(func(p image.Point) image.Point { return p })
		g.TapAt(g.Centre("confirm"))
		g.Await("home")
		g.Go("scores", "scores")
		if g.Files()["pointercal"] == "" {
			t.Errorf("with -unattended %v, it was not saved", unattended)
		}
	}
}

func TestTheTargetsAreOfferedOnlyOnceAndOnlyAtTheStart(t *testing.T) {
	g := startResistive(t, launch.Config{})
	g.Pause(4900 * time.Millisecond)
	before := g.App.ScreenName()
	g.Pause(200 * time.Millisecond)
	g.App.Send(input.Resistive{}) // another device has been plugged in
	if after := g.App.ScreenName(); before != "calibrate" || after == "calibrate" {
		t.Errorf("around 5 s, the screens are %s and %s", before, after)
	}
	calibrated, playing := startResistive(t, launch.Config{Calibration: &touch.Calibration{}}), apptest.Start(t, shell.Config{})
	playing.App.Send(input.Resistive{})
	if calibrated.App.ScreenName() == "calibrate" || playing.App.ScreenName() == "calibrate" {
		t.Errorf("with a calibration it shows %s, and after input %s", calibrated.App.ScreenName(), playing.App.ScreenName())
	}
}
