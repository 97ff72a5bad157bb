package bubbles_test

import (
	"context"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/app"
	"glowpop/internal/launch"
	"glowpop/internal/look"
	"glowpop/internal/rules/par"
	"glowpop/internal/rules/puzzle"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
	"glowpop/panel"
)

func TestParIsWorkedOutDuringPlayKeptAndShownAtTheEnd(t *testing.T) {
	g := apptest.Start(t, shell.Config{}, apptest.WithGames(apptest.BuiltInGames(time.Nanosecond)...))
	g.Deal(10)
	want, _ := par.Find(context.Background(), bubbles.Deal{Size: 10, Number: g.State.Deal}, nil)
	g.PopBiggest()
	g = apptest.Start(t, shell.Config{Store: pilot.Open(g.Files())}) // which would find a lower par
	g.Go("bubbles", "bubbles/play")
	g.Finish()
	if g.State.Par != want.Score || g.State.Stars != 1 || g.State.Mode != "classic" {
		t.Fatalf("par is %d, and the end has %+v", want.Score, g.State)
	}
	g.Go("retry", "bubbles/play")
	for _, c := range want.Moves {
		g.Pop(c)
	}
	g.Await("bubbles/over")
	if list := g.Stored().Scores.Bubbles; g.State.Stars != 3 || len(list) != 2 || list[0].Assisted {
		t.Errorf("par's own line gave %+v, and the table %+v", g.State, list)
	}
}

func TestTheBestLineScoresNoLessThanPar(t *testing.T) {
	g := apptest.Start(t, shell.Config{}, apptest.WithGames(apptest.BuiltInGames(time.Nanosecond)...))
	g.Deal(14)
	g.PopBiggest()
	resumed := apptest.Start(t, shell.Config{Store: pilot.Open(g.Files())}, apptest.WithGames(apptest.BuiltInGames(time.Nanosecond)...))
	resumed.Go("bubbles", "bubbles/play")
	for _, g := range []*apptest.Game{g, resumed} {
		g.Finish()
		target := g.State.Par
		g.Go("best", "bubbles/best")
		if target == 0 || g.State.Best < target {
			t.Errorf("par is %d, and the best line scores %d", target, g.State.Best)
		}
	}
}

func TestNothingWaitsForPar(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("bubbles", "name")
	g.Go("next", "bubbles/setup")
	g.App.ManualJobs = true
	g.Go("start", "bubbles/play")
	g.PopBiggest()
	g.Await("bubbles/play") // which is at rest, though no job has ended
	g.App.ManualJobs = false
	g.Finish()
	if g.State.Par == 0 {
		t.Errorf("got %+v", g.State)
	}
}

func TestBeatingParIsCelebrated(t *testing.T) {
	greedy := apptest.Start(t, shell.Config{Store: pilot.Open(pilot.StateOf(`"games":{"bubbles":{"size":10,"deal":1}}`))})
	greedy.Go("bubbles", "bubbles/play")
	greedy.Finish()
	for _, target := range []string{"10", strconv.Itoa(greedy.State.Score), "90000"} {
		sounds := &apptest.Heard{}
		saved := pilot.StateOf(`"games":{"bubbles":{"player":"Ann","size":10,"deal":1,"par":` + target + `}}`)
		g := apptest.Start(t, shell.Config{Config: launch.Config{Sound: sounds}, Store: pilot.Open(saved)})
		g.Go("bubbles", "bubbles/play")
		g.Finish()
		if beaten := g.State.Score > g.State.Par; beaten != (target == "10") || sounds.EndsWith(panel.WinSound) != beaten {
			t.Errorf("%d against a par of %d played %v", g.State.Score, g.State.Par, *sounds)
		}
	}
}

// toLastPop plays a puzzle's solution, and stops as its end screen opens.
func toLastPop(g *apptest.Game, number int) {
	g.OpenPuzzle(number)
	for _, c := range puzzle.Solution(number) {
		g.Pop(c)
	}
	g.Until("the end", func() bool { return g.Screen == "bubbles/over" })
}

func TestStarsArriveOneAtATimeAndAPressEndsTheShow(t *testing.T) {
	sounds := &apptest.Heard{}
	g := apptest.Start(t, shell.Config{Config: launch.Config{Sound: sounds}})
	toLastPop(g, 1)
	for star := 1; star <= 3; star++ {
		before := g.Picture()
		g.Pause(340 * time.Millisecond)
		if !sounds.EndsWith(shell.StarSound(star)) || apptest.Difference(before, g.Picture()).Empty() {
			t.Fatalf("star %d did not come alone: %v", star, *sounds)
		}
	}
	g.Await("bubbles/over")
	if !sounds.EndsWith(panel.WinSound) {
		t.Errorf("played %v", *sounds)
	}
	settled := g.Picture()

	g = apptest.Start(t, shell.Config{})
	toLastPop(g, 1)
	g.Put(0, image.Pt(5, 5))
	if !apptest.Difference(settled, g.Picture()).Empty() {
		t.Error("a press did not finish the show")
	}

	g = apptest.Start(t, shell.Config{Store: pilot.Open(pilot.StateWith(store.Settings{NoAnimation: true}))})
	toLastPop(g, 1)
	first := g.Picture()
	g.Pause(600 * time.Millisecond)
	if !apptest.Difference(settled, first).Empty() || !apptest.Difference(settled, g.Picture()).Empty() {
		t.Error("there is a show with animation off")
	}
}

func TestTheCelebrationsFramesAllocateNothing(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	toLastPop(g, 1)
	g.App.SetTracing(false)
	g.Pause(1500 * time.Millisecond)
	n := testing.AllocsPerRun(20, func() { g.Pause(25 * time.Millisecond) })
	if n > 0 || g.App.Deadline.IsZero() {
		t.Errorf("a frame allocates %v times, and the next is due at %v", n, g.App.Deadline)
	}
}

func TestPopsSoundByTheirSizeAndRefusalsToo(t *testing.T) {
	sounds := &apptest.Heard{}
	g := apptest.Start(t, shell.Config{Config: launch.Config{Sound: sounds}})
	g.Deal(10)
	g.Tap("undo")
	g.TapAt(g.Cell(g.Find(func(_ bubbles.Cell, group *bubbles.Group) bool { return group.Size() == 0 })))
	c, size := g.Biggest()
	g.Pop(c)
	if !sounds.EndsWith(panel.RefusalSound, panel.RefusalSound, shell.PopSound(size)) {
		t.Errorf("played %v", *sounds)
	}
}

func TestABigPopIsBiggerAndItsPointsRise(t *testing.T) {
	// effect returns where a pop's picture differs from the board at rest, once all has fallen.
	effect := func(suits func(size int) bool, after time.Duration) image.Rectangle {
		g := apptest.Start(t, shell.Config{Store: pilot.Open(pilot.StateOf(`"games":{"bubbles":{"size":20,"deal":204816}}`))})
		g.Go("bubbles", "bubbles/play")
		g.Pop(g.Find(func(c bubbles.Cell, group *bubbles.Group) bool { return c.Row > 5 && suits(group.Size()) }))
		g.Pause(after)
		during := g.Picture()
		g.Await("bubbles/play")
		return apptest.Difference(during, g.Picture())
	}
	pair := func(size int) bool { return size == 2 }
	small, later := effect(pair, 176*time.Millisecond), effect(pair, 224*time.Millisecond)
	big := effect(func(size int) bool { return size >= 8 }, 224*time.Millisecond)
	if later.Empty() || later.Min.Y >= small.Min.Y || big.Dx()*big.Dy() < 4*later.Dx()*later.Dy() {
		t.Errorf("a pair's points go from %v to %v, and a big pop covers %v", small, later, big)
	}
}

func TestBubblesPlaysItselfAndForgetsTheVisitorsSize(t *testing.T) {
	for _, still := range []bool{false, true} {
		sounds := &apptest.Heard{}
		config := shell.Config{Config: launch.Config{Unattended: time.Minute, Sound: sounds}, Store: pilot.Open(pilot.StateWith(store.Settings{NoAnimation: still}))}
		g := apptest.Start(t, config, func(c *app.Config) { c.Games = apptest.BuiltInGames(0)[1:2] })
		g.Deal(17)
		g.Await("attract")
		g.Pause(time.Second)
		saves, played, pictures := g.Card().Writes(), len(*sounds), 0
		for range 20 {
			before := g.Picture()
			g.Pause(time.Second)
			if !apptest.Difference(before, g.Picture()).Empty() {
				pictures++
			}
		}
		if pictures < 12 || g.Card().Writes() != saves || len(*sounds) != played {
			t.Errorf("the picture changed in %d seconds of 20, with %d saves and %d sounds", pictures, g.Card().Writes()-saves, len(*sounds)-played)
		}
		g.Go("next", "home")
		g.Go("bubbles", "name")
		g.Go("next", "bubbles/setup")
		if g.State.Size != 10 {
			t.Errorf("the next visitor is offered size %d", g.State.Size)
		}
	}
}

func TestTheDemoEndsWithinHalfAMinute(t *testing.T) {
	g := apptest.Start(t, shell.Config{Config: launch.Config{Unattended: time.Second}}, apptest.WithGames(apptest.BuiltInGames(0)[:2]...))
	for range 3 {
		g.Until("the demo", func() bool { return g.State.Game == "bubbles" })
		began := g.MS
		g.Until("the next demo", func() bool { return g.State.Game != "bubbles" })
		if took := g.MS - began; took < 20_000 || took > 30_000 {
			t.Errorf("it took %d ms", took)
		}
	}
}

func TestLeavingSavesAParThatCameAfterTheLastMove(t *testing.T) {
	g := apptest.StartBubbles(t, 10)
	g.Go("back", "home")
	if saved := pilot.ValueIn(g.Files(), "games.bubbles"); !strings.Contains(saved, `"par":`) {
		t.Errorf("it saved %s", saved)
	}
}

func TestLeavingBeforeTheBestLineIsFoundMarksNothing(t *testing.T) {
	g := apptest.StartBubbles(t, 10)
	g.Finish()
	g.App.ManualJobs = true
	g.Tap("best")
	g.Type("Escape")
	g.App.ManualJobs = false
	g.App.Send(nil)
	if marked := pilot.ValueIn(g.Files(), "progress.bubbles-assisted"); marked != "" {
		t.Errorf("%s is marked", marked)
	}
}

func TestTheBestLineIsComparedWithThePlayersGameMoveByMove(t *testing.T) {
	g := apptest.StartBubbles(t, 10)
	var scores []int
	for range 3 {
		g.PopBiggest()
		scores = append(scores, g.State.Score)
	}
	g.Finish()
	g.Go("best", "bubbles/best")
	for move, want := range scores {
		g.Tap("step")
		g.CatchUp()
		if g.State.YoursSoFar != want {
			t.Errorf("after move %d, it gives the player %d points, want %d", move+1, g.State.YoursSoFar, want)
		}
	}
}

func TestABiggerPopHasABiggerNumber(t *testing.T) {
	g := apptest.StartBubbles(t, 10)
	areas := map[int]int{} // of the accent colour on the board, by the size of the pop
	for g.Screen == "bubbles/play" {
		c, board := g.AskHint(), g.Board()
		group := board.Group(c)
		g.Pop(c)
		g.Pause(100 * time.Millisecond)
		picture := g.Picture()
		areas[group.Size()] = 0
		for i := range 480 * 480 {
			if picture.RGBAAt(i%480, i/480) == look.Night.Palette()[look.Accent] {
				areas[group.Size()]++
			}
		}
		g.Await("bubbles/play", "bubbles/over")
	}
	sizes := slices.Sorted(maps.Keys(areas))
	small, middle, big := sizes[0], sizes[slices.IndexFunc(sizes, func(n int) bool { return n >= 5 })], sizes[len(sizes)-1]
	if areas[small] >= areas[middle] || 2*areas[middle] >= areas[big] {
		t.Errorf("the areas are %v", areas)
	}
}
