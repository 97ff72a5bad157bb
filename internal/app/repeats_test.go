package app_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
	"glowpop/panel"
)

// meantToRepeat has its own list, so that the test does not depend on what zones say about themselves.
func meantToRepeat(zone string) bool {
	kind, _, _ := strings.Cut(zone, "/")
	return slices.Contains(strings.Fields("key candidate erase undo redo step page table language volume margin animation sleep-black look chart"), kind)
}

// costOf says what a press has cost, given the trace just before and after it.
func (r *repeater) costOf(before, after pilot.Line) string {
	arrived := func(screen string) bool { return after.Screen == screen && before.Screen != screen }
	inGame := before.Screen == "bubbles/play" && after.Screen == "bubbles/play"
	switch {
	case arrived("farewell"):
		return "it quit"
	case arrived("bubbles/best"):
		return "it showed the best line"
	case inGame && (len(after.State.Hint) > len(before.State.Hint) || after.State.HintUndo > before.State.HintUndo):
		return "it took a hint"
	case inGame && after.State.Score == 0 && before.State.Score > 0 && after.State.Puzzle == before.State.Puzzle:
		return "it restarted"
	case before.Screen == after.Screen && (before.State.Mode == "puzzle" || before.Screen == "duel/play") && !slices.Equal(before.State.Rows, after.State.Rows):
		return "it made a move"
	case before.Screen == "question" && after.Screen != "question" && r.pressed == panel.Named("yes"):
		return "it answered yes"
	case before.Screen == "memory/answer" && arrived("memory/result"):
		return "it submitted an answer"
	case before.Screen == "journey/answer" && (after.Screen == "journey/result" || after.Screen == "journey/show" && after.State.Length == before.State.Length):
		return "it cost a life or the replay"
	}
	return ""
}

// repeater is a player who presses everything twice.
type repeater struct {
	*monkey
	*apptest.Game
	t       *testing.T
	screens map[string]bool
	pressed panel.ID // by the last press
}

func (r *repeater) line() pilot.Line {
	r.CatchUp()
	line := r.Line
	line.MS, line.Busy, line.Notice = 0, false, ""
	return line
}

// try presses, and returns the trace just before and just after.
func (r *repeater) try(press func()) (before, after pilot.Line) {
	before = r.line()
	press()
	return before, r.line()
}

// aim returns a function that presses a zone: with a finger that wobbles, or with Enter.
func (r *repeater) aim(zone string) (press func()) {
	if r.random.IntN(4) == 0 && !r.Busy {
		r.Type("ArrowUp")
		r.Type(r.ArrowRoutes(r.App.Frame.Focus)[zone])
		return func() {
			r.pressed = r.App.Frame.Focus
			r.Type("Enter")
		}
	}
	centre, wobble := r.Centre("%s", zone), r.App.Frame.Px(6)
	return func() {
		r.Put(0, centre.Add(image.Pt(r.random.IntN(2*wobble+1)-wobble, r.random.IntN(2*wobble+1)-wobble)))
		r.pressed = append(r.App.Frame.Held, panel.ID{})[0]
		r.Lift(0)
	}
}

func (r *repeater) move() {
	zone := r.prepareMove(r.Game).String()
	r.Pause(60 * time.Millisecond)
	r.CatchUp()
	if _, stillThere := r.Zones[zone]; !stillThere {
		return
	}
	press, gap := r.aim(zone), time.Duration(60+r.random.IntN(841))*time.Millisecond
	start, first := r.try(press)
	r.screens[start.Screen] = true
	what := fmt.Sprintf("%s on %s, repeated after %v", zone, start.Screen, gap)

	r.Pause(gap)
	before, after := r.try(press)
	changed := first.Screen != start.Screen
	if gap < 300*time.Millisecond && !meantToRepeat(zone) || gap < 500*time.Millisecond && changed {
		if diff := cmp.Diff(before, after); diff != "" {
			r.t.Fatalf("%s, acted twice: %s", what, diff)
		}
	}
	if cost := r.costOf(before, after); cost != "" && before.Screen != start.Screen {
		r.t.Fatalf("%s: %s", what, cost)
	}
	if strings.HasSuffix(r.Screen, "/show") && r.random.IntN(2) == 0 {
		r.tapThroughShow(press, gap, what)
	}
}

// tapThroughShow keeps pressing until the show is over, and a few more times.
func (r *repeater) tapThroughShow(press func(), gap time.Duration, what string) {
	for more := 4; more > 0; more-- {
		r.Pause(gap)
		before, after := r.try(press)
		if cost := r.costOf(before, after); cost != "" {
			r.t.Fatalf("%s through the show: %s", what, cost)
		}
		switch {
		case after.Screen != before.Screen:
			return
		case strings.HasSuffix(before.Screen, "/show"):
			more++
		}
	}
}

func TestAMonkeyThatRepeatsItsPressesPaysNothingForIt(t *testing.T) {
	sizes, moves := "320x240 240x320 480x272 272x480 320x320", 1000
	if *long {
		sizes, moves = sizes+" 480x320 320x480 800x480 480x800 1024x600 600x1024 1280x240 240x1280", 1500
	}
	for i, size := range apptest.Sizes(sizes) {
		t.Run(size, func(t *testing.T) {
			t.Parallel()
			r := &repeater{monkey: newMonkey(uint64(i)), t: t, screens: map[string]bool{}}
			r.Game = apptest.StartOn(t, size+":rgb565", apptest.ExactPanel, shell.Config{Date: someDay})
			for range moves {
				r.move()
			}
			for screen := range strings.FieldsSeq(everyScreen) {
				if !r.screens[screen] && screen != "farewell" && screen != "asleep" {
					t.Errorf("it never pressed on %s", screen)
				}
			}
		})
	}
}

// This is the promise to scripts.
func TestNoPressIsIgnoredWhileBusyIsFalse(t *testing.T) {
	m, checked := newMonkey(5), 0
	g := apptest.StartOn(t, "320x240:rgb565", apptest.ExactPanel, shell.Config{Date: someDay})
	var at image.Point
	for range 600 {
		zone := m.prepareMove(g)
		if g.Busy {
			continue
		}
		// The spot of the last tap is the likeliest to be ignored. A palm that takes the finger's place taps nothing.
		for _, zone := range g.App.Frame.Zones {
			if at.In(zone.Rect) {
				g.Put(1, at)
				checked++
				if len(g.App.Frame.Held) == 0 {
					t.Fatalf("a press on %v on %s was ignored", zone.ID, g.Screen)
				}
				g.App.Palm(1, at)
				g.Lift(1)
				break
			}
		}
		at = g.Centre("%s", zone)
		g.TapAt(at)
	}
	if checked < 200 {
		t.Errorf("only %d presses were checked", checked)
	}
}
