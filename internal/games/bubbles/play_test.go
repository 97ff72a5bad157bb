package bubbles_test

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

func TestALoneBubbleGetsABriefRemark(t *testing.T) {
	g := apptest.StartBubbles(t, 12)
	rows := g.State.Rows
	g.TapAt(g.Cell(g.Find(func(_ bubbles.Cell, group *bubbles.Group) bool { return group.Size() == 0 })))
	g.Until("the remark", func() bool { return g.State.NoPop })
	shown := g.MS
	g.Until("its end", func() bool { return !g.State.NoPop })
	if g.State.Score != 0 || !slices.Equal(g.State.Rows, rows) || g.MS-shown > 2000 {
		t.Errorf("after %d ms: %+v", g.MS-shown, g.State)
	}
}

func TestThePreviewFollowsTheFingerAndStaysClearOfIt(t *testing.T) {
	g := apptest.StartBubbles(t, 20)
	first, _ := g.Biggest()
	second := g.Find(func(c bubbles.Cell, group *bubbles.Group) bool { return c.Row > 15 && group.Size() == 3 })
	rest := g.Picture()
	g.Put(0, g.Cell(first))
	if apptest.Difference(rest, g.Picture()).Empty() {
		t.Error("a press shows nothing")
	}
	g.Put(0, g.Cell(second))
	finger := g.Cell(second)
	above := image.Rect(0, 30, 800, finger.Y-60)
	if apptest.Difference(rest, g.Picture()).Intersect(above).Empty() || apptest.Luma(g.Picture().At(finger.X-45, finger.Y-84-16)) < 200 && apptest.Luma(g.Picture().At(finger.X+45, finger.Y-84-16)) < 200 {
		t.Error("no tag shows above the finger")
	}
	g.Lift(0)
	g.CatchUp()
	if g.State.Score != 9 {
		t.Errorf("sliding to a group of 3 scored %d", g.State.Score)
	}

	g.Await("bubbles/play")
	first, _ = g.Biggest()
	g.Put(0, g.Cell(first))
	g.Put(0, g.Centre("undo"))
	g.Lift(0)
	g.CatchUp()
	if g.State.Score != 9 {
		t.Errorf("sliding off the grid left a score of %d", g.State.Score)
	}
}

func TestAnimationsAreShortAndEndAtTheNextPress(t *testing.T) {
	g := apptest.StartBubbles(t, 10)
	longest := 0
	for c, size := g.Biggest(); size > 0; c, size = g.Biggest() {
		g.Pop(c)
		for ms := 1; g.App.Frame.Busy && g.App.ScreenName() == "bubbles/play"; ms++ {
			g.Pause(time.Millisecond)
			longest = max(longest, ms)
		}
	}
	if longest < 200 || longest > 250 {
		t.Errorf("the longest animation took %d ms", longest)
	}

	g = apptest.StartBubbles(t, 10)
	g.PopBiggest()
	next, size := g.Biggest()
	before := g.State.Score
	g.Put(1, g.Cell(next))
	if g.App.Frame.Busy {
		t.Error("a press left the animation running")
	}
	g.Lift(1)
	g.CatchUp()
	if g.State.Score != before+size*size {
		t.Error("a tap during the animation was lost")
	}
}

func TestAnimationFramesAllocateNothing(t *testing.T) {
	g := apptest.StartBubbles(t, 20)
	var allocating []int
	for move := range 30 {
		c, _ := g.Biggest()
		g.Await("bubbles/play")
		g.Pop(c)
		g.App.SetTracing(false)
		frames := func() {
			for range 3 {
				g.App.Now = g.App.Deadline
				g.App.Send(nil)
			}
		}
		// With one run, after one to warm up, no count is divided and rounded down. The first moves grow the buffers.
		if n := testing.AllocsPerRun(1, frames); n > 0 && move >= 5 {
			allocating = append(allocating, move)
		}
		g.App.SetTracing(true)
		g.App.Send(nil)
	}
	// Go's runtime fills a cache for each type assertion once, at a random time.
	if len(allocating) > 3 {
		t.Errorf("the frames of moves %v allocated", allocating)
	}
}

func TestUndoRedoAndResume(t *testing.T) {
	g := apptest.StartBubbles(t, 14)
	var seen [][]string
	for range 4 {
		seen = append(seen, g.State.Rows)
		g.PopBiggest()
	}
	g.Tap("undo")
	g.Tap("undo")
	g.Go("back", "home")
	for _, g := range []*apptest.Game{apptest.Start(t, shell.Config{Store: pilot.Open(g.Files())}), g} {
		g.Go("bubbles", "bubbles/play")
		for i, step := range []string{"redo", "undo", "undo", "undo", "undo", "redo"} {
			g.Tap("%s", step)
			g.CatchUp()
			if !slices.Equal(g.State.Rows, seen[[]int{3, 2, 1, 0, 0, 1}[i]]) {
				t.Fatalf("step %d, %s, shows the wrong board", i, step)
			}
		}
	}
}

func TestNewGameAsksFirstAndADealCanBePlayedAgain(t *testing.T) {
	g := apptest.StartBubbles(t, 11)
	deal, rows := g.State.Deal, g.State.Rows
	g.PopBiggest()
	g.Go("new", "question")
	g.Go("next", "bubbles/play")
	if g.State.Score == 0 {
		t.Fatal("the default answer lost the game")
	}
	g.Go("new", "question")
	g.Go("yes", "bubbles/setup")
	g.Go("deal", "bubbles/deal")
	for place := 100_000; place > 0; place /= 10 {
		g.Tap("key/%d", deal/place%10)
	}
	g.Go("next", "bubbles/setup")
	g.Go("start", "bubbles/play")
	if g.State.Score != 0 || !slices.Equal(g.State.Rows, rows) {
		t.Errorf("deal %d came out as %+v", deal, g.State)
	}
}

func TestTheThreeVerdictsAndTheTablesBySize(t *testing.T) {
	table := func(score, size, n int) pilot.State {
		var state pilot.Stored
		state.Scores.Bubbles = slices.Repeat([]pilot.BubblesScore{{Name: "early", Score: score, Size: size}}, n)
		return state.State()
	}
	g := apptest.StartBubbles(t, 10)
	g.Finish()
	own := g.State.Score // the seed is the same each time
	for _, c := range []struct {
		state              pilot.State
		rank, table, place int
		verdict            string
	}{
		{table(own-1, 10, 10), 1, 0, 1, "first"},
		{table(own, 10, 9), 10, 0, 10, "top-ten"},
		{table(own, 10, 10), 0, 0, 0, "not-this-time"},
		{table(own, 20, 10), 0, 10, 1, "first"},
	} {
		g := apptest.Start(t, shell.Config{Store: pilot.Open(c.state)})
		g.Deal(10)
		g.Finish()
		rank := g.State.Rank
		g.Go("next", "scores")
		if rank != c.rank || g.State.Table != c.table || g.State.Place != c.place || g.State.Verdict != c.verdict {
			t.Errorf("want %s: ranked %d, with %+v", c.verdict, rank, g.State)
		}
		g.Tap("table/previous")
		g.CatchUp()
		if g.State.Table != map[int]int{0: 20, 10: 0}[c.table] {
			t.Errorf("the table before %d is %d", c.table, g.State.Table)
		}
		g.Go("again", "bubbles/setup")
	}
}

func TestFollowingHintsKeepsTheirPromiseAndMarksTheEntry(t *testing.T) {
	g := apptest.Start(t, shell.Config{}, apptest.WithGames(apptest.BuiltInGames(30*time.Millisecond)...))
	g.Deal(12)
	promise, restarts := 0, 0
	for _, size := g.Biggest(); size > 0; _, size = g.Biggest() {
		// Now and then, the board is switched off in between. Later searches are then feeble, so
		// only the kept line can keep the promise.
		if promise > 0 && restarts == 0 || restarts > 0 && g.State.Score%3 == 0 {
			restarts++
			g = apptest.Start(t, shell.Config{Store: pilot.Open(g.Files())})
			g.Go("bubbles", "bubbles/play")
		}
		g.Tap("hint")
		g.Until("a hint", func() bool { return g.State.Hint != nil })
		if g.State.Promise < promise {
			t.Fatalf("the promise fell from %d to %d", promise, g.State.Promise)
		}
		promise = g.State.Promise
		// Any bubble of the group will do.
		hint := bubbles.Cell{Row: g.State.Hint[0], Column: g.State.Hint[1]}
		g.Pop(g.Find(func(_ bubbles.Cell, group *bubbles.Group) bool { return group.Has(hint) }))
	}
	g.Await("bubbles/over")
	if g.State.Score != promise || !g.Stored().Scores.Bubbles[0].Assisted {
		t.Errorf("promised %d, and kept %+v", promise, g.Stored().Scores)
	}
}

func TestAHintForAnOldPositionIsDropped(t *testing.T) {
	g := apptest.Start(t, shell.Config{}, apptest.WithGames(apptest.BuiltInGames(time.Hour)...))
	g.Deal(20)
	g.App.ManualJobs = true
	g.Tap("hint")
	g.PopBiggest()
	g.App.ManualJobs = false
	g.Await("bubbles/play")
	if g.State.Hint != nil || len(g.Stored().Games.Bubbles.Hints) > 0 {
		t.Errorf("got %+v", g.State)
	}
}

func TestWatchingTheBestLineMarksLaterEntriesOnThatDeal(t *testing.T) {
	g := apptest.StartBubbles(t, 10)
	g.Finish()
	own := g.State.Score
	g.Go("best", "bubbles/best")
	g.Tap("step")
	g.Pause(time.Minute)
	g.CatchUp()
	if g.State.Playing || g.State.Score == 0 || g.State.Score >= g.State.Best {
		t.Fatalf("after one step: %+v", g.State)
	}
	g.Tap("pause")
	g.Pause(time.Minute)
	g.CatchUp()
	if board := g.Board(); g.State.Best < own || g.State.Score != g.State.Best || !board.Over() {
		t.Fatalf("against %d, the line ended with %+v", own, g.State)
	}
	g = apptest.Start(t, shell.Config{Store: pilot.Open(g.Files())}) // the same seed, so the same deal
	g.Deal(10)
	g.Finish()
	if list := g.Stored().Scores.Bubbles; len(list) != 2 || list[0].Assisted || !list[1].Assisted {
		t.Errorf("got %+v", list)
	}
}

// greyPatch returns the lightness of each pixel of a zone.
func greyPatch(picture *image.RGBA, zone [4]int) (patch []int) {
	for i := range zone[2] * zone[3] {
		patch = append(patch, apptest.Luma(picture.At(zone[0]+i%zone[2], zone[1]+i/zone[2])))
	}
	return patch
}

// unlike returns the percentage of pixels that differ by a fifth of the whole range or more.
func unlike(a, b []int) int {
	n := 0
	for i := range a {
		if max(a[i]-b[i], b[i]-a[i]) >= 51 {
			n++
		}
	}
	return 100 * n / len(a)
}

func TestNothingDependsOnHue(t *testing.T) {
	g := apptest.StartBubbles(t, 20)
	board, picture, patches := g.Board(), g.Picture(), map[bubbles.Colour][]int{}
	for c, colour := range board.All() {
		at, side := g.Cell(c), g.Zones["cell/1/1"][2]
		patches[colour] = greyPatch(picture, [4]int{at.X - side/2, at.Y - side/2, side, side})
	}
	for a := bubbles.Red; a <= bubbles.Blue; a++ {
		for b := bubbles.Red; b < a; b++ {
			if n := unlike(patches[a], patches[b]); n < 10 {
				t.Errorf("in grey, colours %d and %d differ in %d%% of their pixels", a, b, n)
			}
		}
	}

	g = apptest.Start(t, shell.Config{})
	g.Go("memory", "memory/menu")
	zones := g.Zones
	g.Tap("start")
	asked := g.Watch()
	g.Answer(pilot.Unasked(asked))
	patch := func(v int) []int { return greyPatch(g.Picture(), zones[fmt.Sprint("vertex/", v)]) }
	if n := unlike(patch(g.State.Wrong[0]), patch(g.State.Missed[0])); n < 25 {
		t.Errorf("in grey, wrong and missed differ in %d%% of their pixels", n)
	}
}
