package shell_test

import (
	"image"
	"image/color"
	"slices"
	"testing"
	"time"

	"glowpop/display"
	"glowpop/internal/input"
	"glowpop/internal/launch"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

// pointAt moves the mouse to a pixel of the unrotated screen.
func pointAt(g *apptest.Game, at image.Point) {
	g.App.Send(input.Mouse{})
	g.CatchUp()
	g.App.Send(input.Mouse{Move: g.App.ToPicture(at).Sub(g.App.ToPicture(image.Pt(g.Pointer[0], g.Pointer[1])))})
	g.CatchUp()
}

func click(g *apptest.Game) {
	g.Pause(400 * time.Millisecond)
	g.App.Send(input.Mouse{Down: true})
	g.App.Send(input.Mouse{})
	g.CatchUp()
}

func TestTheMousePointerStartsMidScreenFollowsRotationAndHidesAtATouch(t *testing.T) {
	g := apptest.Start(t, shell.Config{Config: launch.Config{Rotation: 180}})
	g.App.Send(input.Mouse{Move: image.Pt(10, 0)})
	g.CatchUp()
	if !slices.Equal(g.Pointer, []int{389, 239}) {
		t.Errorf("the pointer is at %v", g.Pointer)
	}
	pointAt(g, g.Centre("settings"))
	click(g)
	g.App.Send(input.Mouse{Move: image.Pt(-9999, -9999)})
	g.Await("settings")
	if !slices.Equal(g.Pointer, []int{799, 479}) {
		t.Errorf("the pointer left for %v", g.Pointer)
	}
	g.Go("back", "home")
	if g.Pointer != nil {
		t.Error("the pointer outlasts a touch")
	}
}

func TestMovingTheMouseRedrawsOnlyWhatItTouches(t *testing.T) {
	mode, _ := display.ParseMode("800x480:xrgb8888")
	memory := &pilot.CountingMemory{}
	fb, _ := display.NewVirtual(mode, memory)
	g := apptest.Start(t, shell.Config{Config: launch.Config{Framebuffer: fb}})
	pointAt(g, image.Pt(200, 200))
	memory.Written = 0
	pointAt(g, image.Pt(205, 203))
	if memory.Written == 0 || memory.Written > 50*50*4 {
		t.Errorf("it wrote %d bytes", memory.Written)
	}
}

func TestAMouseUnpluggedInMidClickClicksNothing(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	pointAt(g, g.Centre("quit"))
	g.App.Send(input.Mouse{Down: true})
	g.Pause(6 * time.Second)
	g.App.Send(input.Mouse{Gone: true})
	g.CatchUp()
	if g.Screen != "home" || g.Pointer != nil {
		t.Errorf("the screen is %s, with the pointer at %v", g.Screen, g.Pointer)
	}
}

func TestShiftTabGoesBackAndSpaceTaps(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Type("Tab ShiftLeft+Tab ShiftLeft+Tab Space")
	g.Await("settings")
}

func TestThePowerKeySavesAndSleepsOrWakes(t *testing.T) {
	light := &apptest.Backlight{Levels: 1}
	g := apptest.Start(t, shell.Config{Config: launch.Config{Backlight: light}})
	g.Deal(10)
	saves := g.Card().Writes()
	g.App.Send(input.Power)
	g.Await("asleep")
	if !light.Off || g.Card().Writes() == saves {
		t.Errorf("asleep with %+v, after %d saves", light, g.Card().Writes()-saves)
	}
	g.App.Send(input.Power)
	g.Await("bubbles/play")
	g.App.Send(input.Power)
	g.App.Send(input.Visible{Done: make(chan struct{})})
	if light.Off {
		t.Error("another terminal is left in the dark")
	}
	g.App.Send(input.Visible{Showing: true, Done: make(chan struct{})})
	g.App.Send(input.Power)
	g.App.Close()
	if light.Off {
		t.Error("the light is left off")
	}
}

func TestThePictureFollowsAModeThatChangedWhileAnotherTerminalShowed(t *testing.T) {
	g := apptest.StartBubbles(t, 10)
	mode, _ := display.ParseMode("480x272:rgb565")
	fb, _ := display.NewVirtual(mode, nil)
	g.App.Send(input.Visible{Done: make(chan struct{})})
	g.App.Send(input.Visible{Showing: true, Framebuffer: fb, Done: make(chan struct{})})
	g.CatchUp()
	g.SeeBubbles(func(at image.Point) color.Color { return fb.At(at.X, at.Y) })
	back := g.Centre("back")
	g.TapAt(image.Pt(back.X*800/480, back.Y*480/272)) // the fake touchscreen still has the old size
	g.Await("home")
}

func TestHomeSaysWhenThereIsNoInputDevice(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	for devices, want := range []string{"no-input", ""} {
		g.App.Send(input.Devices(devices))
		g.CatchUp()
		if g.Notice != want {
			t.Errorf("with %d devices, the notice is %q", devices, g.Notice)
		}
	}
}
