package bubbles_test

import (
	"slices"
	"testing"

	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

func TestEachPuzzleKeepsItsOwnGameBesideOneFromAnEarlierVersion(t *testing.T) {
	g := apptest.Start(t, shell.Config{State: pilot.StateOf(`"games":{"bubbles-puzzle":{"puzzle":8,"moves":[],"played":0,"undone":true}}`)})
	g.Go("puzzles", "bubbles/play")
	boards := map[int][]string{}
	for _, number := range []int{8, 9, 10} {
		if g.Screen == "puzzles" {
			g.OpenPuzzle(number)
		}
		g.PopBiggest()
		boards[g.State.Puzzle] = g.State.Rows
		g.Go("back", "puzzles")
	}

	g = apptest.Start(t, shell.Config{State: g.Store.State})
	g.Go("puzzles", "bubbles/play")
	if g.State.Puzzle != 10 {
		t.Errorf("home resumed puzzle %d", g.State.Puzzle)
	}
	for _, number := range []int{8, 9, 10} {
		g.Go("back", "puzzles")
		g.OpenPuzzle(number)
		if !slices.Equal(g.State.Rows, boards[number]) {
			t.Errorf("puzzle %d resumed at %v, want %v", number, g.State.Rows, boards[number])
		}
	}
}

func TestRedoBringsBackWhatRestartTookAway(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.OpenPuzzle(9)
	g.PopBiggest()
	g.PopBiggest()
	rows := g.State.Rows
	g.Tap("restart")
	g.Until("the restart", func() bool { return g.State.Score == 0 && !g.Busy })
	g.Tap("redo")
	g.Tap("redo")
	g.CatchUp()
	if !slices.Equal(g.State.Rows, rows) {
		t.Errorf("got %v, want %v", g.State.Rows, rows)
	}
}
