package bubbles_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/rules/puzzle"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
	"glowpop/panel"
)

func TestEveryPuzzleIsClearedFromOneToTheNext(t *testing.T) {
	g := apptest.StartOn(t, "320x240:rgb565", apptest.ExactPanel, shell.Config{Store: pilot.Open(pilot.StateWith(store.Settings{NoAnimation: true}))})
	g.Home()
	g.OpenPuzzle(1)
	for number := 1; number <= puzzle.Count; number++ {
		if g.State.Mode != "puzzle" || g.State.Puzzle != number {
			t.Fatalf("want puzzle %d, got %+v", number, g.State)
		}
		g.ClearPuzzle()
		g.Go("next", "bubbles/play", "puzzles")
	}
	if g.Screen != "puzzles" || !slices.Equal(g.State.PageStars, slices.Repeat([]int{3}, 10)) || pilot.GamesIn(g.Files())+len(g.Stored().Scores.Bubbles) > 0 {
		t.Errorf("ended on %s with %+v, and kept %+v", g.Screen, g.State, g.Files())
	}
}

func TestAPuzzlesStarsFallWithHelpAndItsBestAreKept(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.OpenPuzzle(2)
	undo := func() {
		g.PopBiggest()
		g.Tap("undo")
		g.CatchUp()
	}
	for i, c := range []struct {
		help         func()
		earned, kept int
	}{
		{func() { g.AskHint() }, 1, 1},
		{undo, 2, 2},
		{func() { g.AskHint() }, 1, 2},
		{func() { g.AskHint(); undo(); g.Tap("restart"); g.Rest() }, 3, 3},
	} {
		c.help()
		g = apptest.Start(t, shell.Config{Store: pilot.Open(g.Files())}) // switching off forgives nothing
		g.Go("puzzles", "bubbles/play", "puzzles")
		if g.Screen == "puzzles" {
			g.OpenPuzzle(2)
		}
		g.ClearPuzzle()
		earned := g.State.Stars
		g.Go("back", "puzzles")
		if earned != c.earned || g.State.PageStars[1] != c.kept {
			t.Errorf("try %d earned %d stars, and the page has %v", i, earned, g.State.PageStars)
		}
		g.OpenPuzzle(2)
	}
}

func TestADeadEndSaysSoAndHintsLeadBackToAClear(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.OpenPuzzle(45)
	rows := g.State.Rows
	g.ReachDeadEnd()
	g.Tap("restart")
	g.Rest()
	if g.State.DeadEnd || !slices.Equal(g.State.Rows, rows) {
		t.Fatalf("restarting gave %+v", g.State)
	}
	g.ReachDeadEnd()
	g.AskHint()
	if g.State.HintUndo == 0 || g.State.Hint != nil {
		t.Fatalf("at a dead end, the hint is %+v", g.State)
	}
	for range g.State.HintUndo {
		g.Tap("undo")
	}
	g.CatchUp()
	if g.State.DeadEnd || g.State.HintUndo != 0 || g.State.Hint == nil {
		t.Fatalf("undoing as told gave %+v", g.State)
	}
	g.Pop(bubbles.Cell{Row: g.State.Hint[0], Column: g.State.Hint[1]})
	for _, size := g.Biggest(); size > 0; _, size = g.Biggest() {
		g.Pop(g.AskHint())
	}
	g.Await("bubbles/over")
	if g.State.Stars != 1 {
		t.Errorf("got %+v", g.State)
	}
}

func TestLookingAtAnotherPuzzleKeepsTheSavedOne(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.OpenPuzzle(30)
	g.PopBiggest()
	rows := g.State.Rows
	g.Go("back", "puzzles")
	g.OpenPuzzle(3)
	g.Tap("restart")
	g.Rest()
	g.Go("back", "puzzles")
	g.OpenPuzzle(30)
	if !slices.Equal(g.State.Rows, rows) {
		t.Errorf("got %+v", g.State)
	}
}

func TestSmallBoardsGetBigBubbles(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.OpenPuzzle(1)
	if side := g.Zones["cell/5/5"][2]; side < 80 {
		t.Errorf("a cell of a 5×5 board is %d pixels wide", side)
	}
}

func TestAPuzzleAndTheDailyDealWorkByArrowsAndOneButton(t *testing.T) {
	g := apptest.Start(t, shell.Config{Date: someDay})
	for _, zone := range []string{"puzzles", "page/next", "page/previous", "puzzle/1"} {
		g.Steer(zone)
	}
	for _, c := range puzzle.Solution(1) {
		g.Steer(panel.Named("cell", c.Row, c.Column).String())
	}
	g.Await("bubbles/over")
	g.Type("Enter")
	g.Until("the next puzzle", func() bool { return g.State.Puzzle == 2 })
	for _, zone := range []string{"back", "back", "daily"} {
		g.Steer(zone)
	}
	for c, size := g.Biggest(); size > 0; c, size = g.Biggest() {
		g.Steer(panel.Named("cell", c.Row, c.Column).String())
	}
	g.Await("bubbles/over")
	g.Steer("retry")
	if g.Screen != "bubbles/play" || g.State.Mode != "daily" || g.State.Best == 0 {
		t.Errorf("on %s with %+v", g.Screen, g.State)
	}
}

// withProgress returns a state in which one key of the games' progress has a value, given as JSON.
func withProgress(key, value string) pilot.State {
	return pilot.StateOf(fmt.Sprintf(`"progress":{%q:%s}`, key, value))
}

func TestThePickerOpensAtTheFirstPuzzleNotCleared(t *testing.T) {
	g := apptest.Start(t, shell.Config{Store: pilot.Open(withProgress("bubbles-stars", `{"1":3,"2":1,"3":1,"4":1,"5":1,"6":1,"7":1,"8":1,"9":1,"10":2,"11":2,"13":3}`))})
	g.Type("ArrowUp")
	g.Steer("puzzles")
	if g.State.Page != 2 || g.Focus != "puzzle/12" || !slices.Equal(g.State.PageStars[:4], []int{2, 0, 3, 0}) {
		t.Errorf("the focus is on %s, with %+v", g.Focus, g.State)
	}
}

func TestRestartAsksBeforeManyMovesAreLost(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.OpenPuzzle(60)
	for _, c := range puzzle.Solution(60)[:6] {
		g.Pop(c)
	}
	g.Go("restart", "question")
	g.Go("next", "bubbles/play")
	kept := g.State.Score
	g.Go("restart", "question")
	g.Go("yes", "bubbles/play")
	if kept == 0 || g.State.Score != 0 {
		t.Errorf("the score was %d when kept, and %d when restarted", kept, g.State.Score)
	}
}

func TestRestartDoesNotAskAfterOnlyAFewMoves(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.OpenPuzzle(60)
	for range 4 {
		g.PopBiggest()
	}
	g.Tap("restart")
	g.CatchUp()
	if g.Screen != "bubbles/play" || g.State.Score != 0 {
		t.Errorf("the screen is %s, with %d points", g.Screen, g.State.Score)
	}
}

func TestASecondEnterAtADeadEndDoesNotTapUndo(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.OpenPuzzle(20)
	for !g.State.DeadEnd {
		c, _ := g.Biggest()
		g.Pause(time.Second)
		g.Steer(fmt.Sprintf("cell/%d/%d", c.Row, c.Column))
	}
	g.Pause(900 * time.Millisecond)
	g.Type("Enter")
	g.CatchUp()
	if !g.State.DeadEnd {
		t.Errorf("the focus is on %s", g.Focus)
	}
}
