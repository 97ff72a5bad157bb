//go:build guest && linux

package guest

import (
	"image"
	"image/color"
	"path/filepath"
	"testing"

	"glowpop/internal/sim/fake"
)

func TestARMAnUnattendedGameForgetsItsVisitorAttractsAndReturns(t *testing.T) {
	devices, trace := plugDevices(t, fake.GEC6818), filepath.Join(t.TempDir(), "trace")
	startByScript(t, "-unattended 15s -trace "+trace)
	p := followTrace(t, trace, devices)
	p.Await("home")
	p.Go("bubbles", "name")
	p.Type("KeyM KeyE Enter")
	p.Await("bubbles/setup")
	p.Go("start", "bubbles/play")
	p.PopBiggest()
	terminal := terminalOnShow()
	p.Type("ControlLeft+KeyC ControlLeft+AltLeft+F2")
	p.Await("still-there")
	p.Await("attract")
	if terminalOnShow() != terminal {
		t.Errorf("the keyboard led to %s", terminalOnShow())
	}
	see := screenPixels(t, 800, "BGRx")
	board := func() (pixels [64]color.Color) {
		for i := range pixels {
			pixels[i] = see(image.Pt(60+i%8*53, 50+i/8*53))
		}
		return pixels
	}
	first := board()
	eventually(t, "the game to play by itself", func() bool { return board() != first })
	awaitOutput(t, "glowpop players -data /var/lib/glowpop", "No players yet")

	sh(t, "kill -9 $(pidof glowpop)")
	p = followTrace(t, trace, devices)
	p.Await("home")
	p.Go("bubbles", "name")
	if p.State.Text != "Player" {
		t.Errorf("the next visitor is offered %q", p.State.Text)
	}
}
