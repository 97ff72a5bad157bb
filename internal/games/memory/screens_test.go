package memory_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"glowpop/display"
	"glowpop/internal/input"
	"glowpop/internal/launch"
	"glowpop/internal/look"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
	"glowpop/panel"
)

// savedAtLevel returns a state with a game of Memory Master in progress.
func savedAtLevel(level int) pilot.State {
	var stored pilot.Stored
	stored.Games.Memory = &pilot.MemoryGame{Level: level, IntervalMS: 1200}
	return stored.State()
}

// resumed returns a game whose show is about to begin.
func resumed(t *testing.T, c shell.Config) *apptest.Game {
	g := apptest.Start(t, c)
	g.Tap("memory")
	g.CatchUp()
	return g
}

func zoneRect(g *apptest.Game, zone string) image.Rectangle {
	r := g.Zones[zone]
	return image.Rect(r[0], r[1], r[0]+r[2], r[1]+r[3])
}

// countPixels returns how many pixels in r are very near to one of the theme's colours.
func countPixels(g *apptest.Game, r image.Rectangle, colour panel.Colour) (n int) {
	picture, want := g.Picture(), look.Night.Palette()[colour-1]
	for i := range r.Dx() * r.Dy() {
		if apptest.ColourDistance(picture.At(r.Min.X+i%r.Dx(), r.Min.Y+i/r.Dx()), want) < 8 {
			n++
		}
	}
	return n
}

func TestWithNothingLitSubmitIsAQuietWayToGiveUp(t *testing.T) {
	g := resumed(t, shell.Config{Store: pilot.Open(savedAtLevel(2))})
	g.Watch()
	submit := zoneRect(g, "submit")
	quiet := countPixels(g, submit, panel.Accent)
	g.Toggle(3)
	if loud := countPixels(g, submit, panel.Accent); quiet > 0 || loud == 0 || zoneRect(g, "submit") != submit {
		t.Errorf("the button has %d accent pixels with nothing lit, and %d with a lamp", quiet, loud)
	}
	g.Toggle(3)
	g.Answer()
	if g.State.Passed || len(g.State.Missed) != 4 {
		t.Errorf("giving up led to %+v", g.State)
	}
}

func TestEnterNeitherLeavesTheShowNorEndsTheGame(t *testing.T) {
	g := resumed(t, shell.Config{Store: pilot.Open(savedAtLevel(1))})
	g.Type("Enter Enter")
	g.CatchUp()
	if g.Screen != "memory/show" {
		t.Fatalf("Enter led to %s", g.Screen)
	}
	g.Watch()
	g.Type("Enter")
	g.CatchUp()
	if g.Screen != "memory/answer" || len(g.State.Lit) != 1 {
		t.Errorf("Enter led to %s, with the focus on %s", g.Screen, g.Focus)
	}
}

func TestTheKeysCanStillLeaveTheShow(t *testing.T) {
	for _, keys := range []string{"Escape", "ArrowDown Enter"} {
		g := resumed(t, shell.Config{Store: pilot.Open(savedAtLevel(1))})
		g.Type(keys)
		g.CatchUp()
		if g.Screen != "home" {
			t.Errorf("%s led to %s", keys, g.Screen)
		}
	}
}

func TestAResumedShowOpensWithAPause(t *testing.T) {
	g := resumed(t, shell.Config{Store: pilot.Open(savedAtLevel(3))})
	opened, ready := g.MS, g.Picture()
	g.Pause(2500 * time.Millisecond)
	reworded := !apptest.Difference(ready, g.Picture()).Empty()
	g.Until("a flash", func() bool { return len(g.State.Lit) == 1 })
	if g.MS-opened < 2500 || !reworded {
		t.Errorf("the first flash came after %d ms; the words changed: %v", g.MS-opened, reworded)
	}
}

func TestAReplacedGameIsRankedExactlyOnce(t *testing.T) {
	g := resumed(t, shell.Config{Store: pilot.Open(savedAtLevel(4))})
	var states []pilot.Stored // what a kill could leave
	g.Card().Before = func(string, string) error {
		states = append(states, g.Stored())
		return nil
	}
	for range 2 { // the second game has passed no level
		g.Go("new", "question")
		g.Go("yes", "memory/menu")
		g.Go("start", "question")
		g.Tap("yes")
		g.Watch()
	}
	want := []pilot.MemoryScore{{Name: "Player", Levels: 3, IntervalMS: 1200}}
	if last := g.Stored(); !slices.Equal(last.Scores.Memory, want) || last.Games.Memory.Level != 1 {
		t.Fatalf("it saved %+v", last)
	}
	for _, state := range states {
		isSaved := state.Games.Memory != nil && state.Games.Memory.Level == 4
		if isSaved == slices.Equal(state.Scores.Memory, want) {
			t.Errorf("a kill could leave %+v with %+v", state.Scores.Memory, state.Games.Memory)
		}
	}
}

func TestAMissedLampHasItsNumberInOrderMode(t *testing.T) {
	for _, inOrder := range []bool{false, true} {
		var stored pilot.Stored
		stored.Games.Memory = &pilot.MemoryGame{Level: 1, IntervalMS: 200, InOrder: inOrder}
		g := resumed(t, shell.Config{Store: pilot.Open(stored.State())})
		asked := g.Watch()
		missed := panel.Around(g.Centre("vertex/%d", asked[2]), 22)
		g.Answer(asked[:2]...)
		if n := countPixels(g, missed, panel.Bright); n > 10 != inOrder {
			t.Errorf("in order is %v, and the missed lamp has %d pixels of type", inOrder, n)
		}
	}
}

func TestAnInterruptedFlashIsNotLost(t *testing.T) {
	elsewhere := func(length time.Duration) func(g *apptest.Game) {
		return func(g *apptest.Game) {
			g.App.Send(input.Visible{Done: make(chan struct{})})
			g.Pause(length)
			g.App.Send(input.Visible{Showing: true, Done: make(chan struct{})})
		}
	}
	for name, interrupt := range map[string]func(g *apptest.Game){
		"another terminal":   elsewhere(time.Minute),
		"a glance elsewhere": elsewhere(400 * time.Millisecond),
		"the power key": func(g *apptest.Game) {
			g.App.Send(input.Power)
			g.Pause(time.Minute)
			g.App.Send(input.Power)
		},
		"a question": func(g *apptest.Game) {
			g.Go("new", "question")
			g.Pause(time.Minute)
			g.Tap("next")
		},
		"a calibration": func(g *apptest.Game) {
			g.App.Loop.Calibrate(func(error) {})
			g.Pause(2 * time.Second)
			g.Type("Escape")
		},
	} {
		g := resumed(t, shell.Config{Store: pilot.Open(savedAtLevel(1))})
		g.Until("a flash", func() bool { return len(g.State.Lit) == 1 })
		first := g.State.Lit[0]
		interrupt(g)
		g.Pause(1400 * time.Millisecond) // the shell waits for 700, and then 740 of the flash are left
		g.CatchUp()
		if !slices.Equal(g.State.Lit, []int{first}) {
			t.Errorf("after %s, %v is lit, and not %d", name, g.State.Lit, first)
		} else if asked := g.Watch(); len(asked) != 3 {
			t.Errorf("after %s, the show had %v", name, asked)
		}
	}
}

func TestTheMenuOffersTheLastPaceUntilTheVisitorIsForgotten(t *testing.T) {
	g := apptest.Start(t, shell.Config{Config: launch.Config{Unattended: time.Minute}})
	g.Go("memory", "memory/menu")
	g.Toggle(2, 9, 20)
	g.Tap("order")
	g.Tap("start")
	g.Watch()
	g.Answer()
	g.Go("next", "scores")
	g.Go("again", "memory/menu")
	g.MustHaveLit()
	g.Tap("last-pace")
	g.MustHaveLit(2, 9, 20)

	g.Await("attract")
	g.Go("next", "home")
	g.Go("memory", "memory/menu")
	g.Tap("start")
	if _, offered := g.Zones["last-pace"]; offered || strings.Contains(string(g.Files().SavedGames()[0].State), "in_order") {
		t.Errorf("the next visitor is offered the pace: %v, and plays %s", offered, g.Files().SavedGames()[0].State)
	}
}

func TestWinningIsCelebratedUntilATapUnlessAnimationIsOff(t *testing.T) {
	for _, still := range []bool{false, true} {
		state, sounds := savedAtLevel(8), &apptest.Heard{}
		state = state.With(pilot.StateWith(store.Settings{NoAnimation: still}))
		g := resumed(t, shell.Config{Config: launch.Config{Sound: sounds}, Store: pilot.Open(state)})
		asked := g.Watch()
		g.Toggle(asked...)
		g.Tap("submit")
		g.Pause(500 * time.Millisecond)
		g.CatchUp()
		if g.Busy == still || !slices.Equal(*sounds, append(apptest.LampNotes(asked, asked), panel.WinSound)) {
			t.Errorf("with animation off %v, busy is %v, after the sounds %v", still, g.Busy, *sounds)
		}
		g.TapAt(image.Pt(5, 5))
		g.Pause(pilot.DoubleTapTime)
		g.CatchUp()
		if g.Busy || g.Screen != "memory/result" {
			t.Errorf("after a tap, %s is busy: %v", g.Screen, g.Busy)
		}
	}
}

func TestTheMouseRingsTheLampUnderIt(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("memory", "memory/menu")
	lamp := g.Centre("vertex/11")
	rim := image.Rect(lamp.X-3, lamp.Y-29, lamp.X+3, lamp.Y-24)
	before := countPixels(g, rim, panel.Quiet)
	g.App.Send(input.Mouse{})
	g.CatchUp()
	for range 50 { // the pointer may not move pixel for pixel
		g.App.Send(input.Mouse{Move: lamp.Sub(image.Pt(g.Pointer[0], g.Pointer[1])).Div(4)})
		g.CatchUp()
	}
	if after := countPixels(g, rim, panel.Quiet); after <= before {
		t.Errorf("the lamp's rim went from %d pixels to %d, with the pointer at %v", before, after, g.Pointer)
	}
}

func TestTheHelpShowsEverySymbolOfTheResult(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("memory", "memory/menu")
	g.Go("help", "memory/help")
	for range 3 {
		g.Tap("next")
		g.Rest()
	}
	var red, cyan, lilac bool
	for pixel := range slices.Chunk(g.Picture().Pix, 4) {
		r, green, b := pixel[0], pixel[1], pixel[2]
		red = red || r > 200 && green < 80
		cyan = cyan || r < 130 && green > 200 && b > 230
		lilac = lilac || r > 200 && green < 180 && b > 230
	}
	if !red || !cyan || !lilac {
		t.Errorf("page %d shows wrong %v, missed %v and misplaced %v", g.State.Page, red, cyan, lilac)
	}
}

func TestALampWritesLittleAndIdlingWritesNothing(t *testing.T) {
	mode, _ := display.ParseMode("800x480:xrgb8888")
	memory := &pilot.CountingMemory{}
	fb, _ := display.NewVirtual(mode, memory)
	g := apptest.Start(t, shell.Config{Config: launch.Config{Framebuffer: fb}})
	g.Go("memory", "memory/menu")
	g.Tap("start")
	g.Watch()
	for v := range 25 {
		g.Put(0, g.Centre("vertex/%d", v))
		memory.Written = 0
		g.Lift(0)
		if memory.Written == 0 || memory.Written > 800*480*4*4/100 {
			t.Errorf("vertex %d wrote %d bytes", v, memory.Written)
		}
	}
	saves := g.Card().Writes()
	memory.Written = 0
	g.Pause(pilot.DoubleTapTime)
	g.App.Send(nil)
	if !g.App.Deadline.IsZero() || memory.Written > 0 || g.Card().Writes() > saves {
		t.Errorf("idle, it wrote %d bytes and wants waking at %v", memory.Written, g.App.Deadline)
	}
}

func TestTheDisplayStaysAwakeFromARightAnswerToTheNextOne(t *testing.T) {
	g := resumed(t, shell.Config{Config: launch.Config{Overrides: launch.Overrides{Sleep: new(time.Second)}}, Store: pilot.Open(savedAtLevel(1))})
	g.Answer(g.Watch()...)
	g.Until("the next answer", func() bool { return g.Screen == "memory/answer" || g.Screen == "asleep" })
	if g.Screen == "asleep" {
		t.Error("the display went to sleep")
	}
}
