package shell_test

import (
	"image"
	"image/color"
	"reflect"
	"strings"
	"testing"
	"time"

	"glowpop/display"
	"glowpop/engine/bubbles"
	"glowpop/internal/app"
	"glowpop/internal/input"
	"glowpop/internal/launch"
	"glowpop/internal/shell"
	"glowpop/internal/sim/fake"
	"glowpop/internal/testrig/apptest"
	"glowpop/panel"
)

func TestAHoldTakesOneTimeEverywhereAndAShorterPressIsATap(t *testing.T) {
	for _, zone := range []string{"cell/10/6", "back"} {
		tapped := apptest.StartBubbles(t, 10)
		tapped.Tap("%s", zone)
		tapped.CatchUp()

		g := apptest.StartBubbles(t, 10)
		g.Hold(g.Centre("%s", zone), 4990*time.Millisecond)
		g.Lift(0)
		g.CatchUp()
		if g.Screen != tapped.Screen || !reflect.DeepEqual(g.State, tapped.State) {
			t.Errorf("a long press on %s led to %s, with %+v", zone, g.Screen, g.State)
		}

		g = apptest.StartBubbles(t, 10)
		g.Hold(g.Centre("%s", zone), 5*time.Second)
		if g.Screen != "calibrate" {
			t.Errorf("a hold on %s led to %s", zone, g.Screen)
		}
	}
}

func TestARingAroundTheFingerCountsDownAndSaysWhy(t *testing.T) {
	for _, at := range []image.Point{{400, 240}, {5, 5}} {
		g := apptest.Start(t, shell.Config{})
		g.Hold(at, 2900*time.Millisecond)
		if g.Shows("calibrate") || g.Notice != "" {
			t.Error("the ring is early")
		}
		before := g.Picture()
		for range 3 {
			g.Pause(600 * time.Millisecond)
			g.CatchUp()
			changed := apptest.Difference(before, g.Picture())
			if !g.Shows("Keep holding to calibrate") || g.Notice != "holding" || g.LayoutFaults() != nil || at.X > 5 && !changed.Overlaps(panel.Around(at, 160)) {
				t.Errorf("at %v, the notice is %q, %v has changed, and the faults are %v", at, g.Notice, changed, g.LayoutFaults())
			}
			before = g.Picture()
		}
	}
}

func TestAPressShowsAtOnceTheReleaseActsAndSlidingOffCancels(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("memory", "memory/menu")
	rest := g.Picture()
	for _, zone := range []string{"vertex/4", "start", "help"} {
		g.Put(0, g.Centre("%s", zone))
		if apptest.Difference(rest, g.Picture()).Empty() {
			t.Errorf("a press on %s shows nothing", zone)
		}
		g.Put(0, g.Centre("vertex/19"))
		g.Lift(0)
		g.Pause(time.Second)
		if !apptest.Difference(rest, g.Picture()).Empty() {
			t.Errorf("sliding off %s changed something", zone)
		}
	}
	g.TapAt(g.Centre("vertex/1").Add(image.Pt(0, 40))) // outside its zone, but within reach
	g.MustHaveLit(1)
}

func TestEachFingerIsItsOwnTap(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("memory", "memory/menu")
	g.Put(5, image.Pt(250, 20)) // a palm
	g.Put(0, g.Centre("vertex/4"))
	g.Put(1, g.Centre("vertex/20"))
	g.Lift(0)
	g.MustHaveLit(4)
	g.Lift(1)
	g.MustHaveLit(4, 20)
}

func TestAPressNeverActsOnTheNextScreen(t *testing.T) {
	g := apptest.StartOn(t, "800x480:rgb565", apptest.ExactPanel, shell.Config{})
	g.Put(1, image.Pt(200, 200))
	g.Await("home")
	g.Lift(1)
	g.CatchUp()
	if g.Screen != "home" || g.MS > 3400 {
		t.Errorf("the screen is %s, since %d ms", g.Screen, g.MS)
	}
}

func TestABounceIsOneTapEvenOnARepeatableZone(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("bubbles", "name")
	for _, gap := range []time.Duration{100, 30} {
		g.Pause(time.Second)
		for range 2 {
			g.Put(0, g.Centre("key/a"))
			g.Lift(0)
			g.Pause(gap * time.Millisecond)
		}
	}
	g.CatchUp()
	if g.State.Text != "Aaa" {
		t.Errorf("typed %q", g.State.Text)
	}
}

func TestSeveralTapsThatHitNothingBringTheCure(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	miss := func(times int) string {
		for range times {
			g.TapAt(image.Pt(2, 2))
			g.Pause(time.Second)
		}
		g.CatchUp()
		return g.Notice
	}
	miss(3)
	g.Go("memory", "memory/menu")
	if few, several := miss(3), miss(1); few != "" || several != "off-target" {
		t.Errorf("three misses gave the notice %q, and four %q", few, several)
	}
	g.Until("the end of the notice", func() bool { return g.Notice == "" })
	g.Tap("start")
	if notice := miss(4); notice != "" {
		t.Errorf("taps during a show gave the notice %q", notice)
	}
}

func TestTouchFollowsRotationInEveryFormat(t *testing.T) {
	for i, format := range strings.Fields("rgb565 bgr565 rgb888 bgr888 xrgb8888 argb8888 xbgr8888 abgr8888") {
		g := apptest.StartOn(t, "480x320:"+format+":2000", fake.GEC6818, shell.Config{Config: launch.Config{Rotation: display.Rotation(i % 4 * 90)}})
		g.Home()
		g.Deal(10)
		g.PopBiggest()
		g.SeeBubbles(func(at image.Point) color.Color { return g.App.Framebuffer.At(at.X, at.Y) })
	}
}

func TestAMovingFingerDoesNotOpenTheCalibration(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	for i := range 20 {
		g.Put(0, image.Pt(100+30*i, 20))
		g.Pause(500 * time.Millisecond)
	}
	g.CatchUp()
	if g.Screen != "home" {
		t.Errorf("the screen is %s", g.Screen)
	}
}

func TestCtrlCQuitsEvenInAKiosk(t *testing.T) {
	g := apptest.Start(t, shell.Config{}, func(c *app.Config) { c.Kiosk = true })
	for _, zone := range []string{"quit", "settings"} {
		if _, ok := g.Zones[zone]; ok {
			t.Errorf("a kiosk has %s", zone)
		}
	}
	g.Type("Escape Enter")
	if g.App.Quitting() {
		t.Error("Escape got out of the kiosk")
	}
	g.Type("ControlLeft+KeyC")
	if !g.App.Quitting() {
		t.Error("Ctrl-C did not quit")
	}
}

func TestNothingIsDrawnWhileAnotherTerminalShows(t *testing.T) {
	g := apptest.StartOn(t, "320x240:rgb565", apptest.ExactPanel, shell.Config{})
	g.App.Send(input.Visible{Done: make(chan struct{})})
	g.App.Framebuffer.Set(0, 0, image.White) // the other terminal's cursor
	theirs := g.Picture()
	g.Pause(time.Minute)
	g.TapAt(image.Pt(80, 100))
	if !apptest.Difference(theirs, g.Picture()).Empty() {
		t.Error("drew over another terminal")
	}
	g.App.Send(input.Visible{Showing: true, Done: make(chan struct{})})
	g.CatchUp()
	if g.Screen != "welcome" || apptest.Luma(g.Picture().At(0, 0)) > 100 {
		t.Errorf("came back to %s without a repaint", g.Screen)
	}
}

func TestARestingPalmOpensNothingAndPopsNothing(t *testing.T) {
	g := apptest.StartBubbles(t, 10)
	g.Put(5, g.Cell(g.Find(func(c bubbles.Cell, group *bubbles.Group) bool { return c.Row == 10 && group.Size() > 0 })))
	g.Put(6, image.Pt(600, 280))
	g.Pause(6 * time.Second)
	g.Tap("undo")
	g.Lift(5)
	g.CatchUp()
	if g.State.Score != 0 {
		t.Errorf("the palm scored %d", g.State.Score)
	}
	g.Go("back", "home")
	g.Pause(10 * time.Second)
	g.CatchUp()
	if g.Screen != "home" {
		t.Errorf("the palm opened %s", g.Screen)
	}
}
