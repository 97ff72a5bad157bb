package bubbles_test

import (
	"fmt"
	"slices"
	"testing"

	"glowpop/engine/bubbles"
	"glowpop/internal/rules/puzzle"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

func TestEachPuzzleKeepsItsOwnGameBesideOneFromAnEarlierVersion(t *testing.T) {
	first := puzzle.Solution(8)[0]
	g := apptest.Start(t, shell.Config{Store: pilot.Open(pilot.StateOf(fmt.Sprintf(`"games":{"bubbles-puzzle":{"puzzle":8,"moves":[[%d,%d]],"played":1}}`, first.Row, first.Column)))})
	g.Go("puzzles", "bubbles/play")
	if g.State.Score == 0 {
		t.Error("the old game has lost its move")
	}
	boards := map[int][]string{}
	for _, number := range []int{8, 9, 10} {
		if g.Screen == "puzzles" {
			g.OpenPuzzle(number)
		}
		g.PopBiggest()
		boards[g.State.Puzzle] = g.State.Rows
		g.Go("back", "puzzles")
	}

	g = apptest.Start(t, shell.Config{Store: pilot.Open(g.Files())})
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

func TestRedoUndoesARestartAndBringsBackTheOldStars(t *testing.T) {
	solution := puzzle.Solution(30)
	for name, c := range map[string]struct {
		hinted        bool
		redone, stars int
	}{
		"all moves":              {false, 3, 3},
		"some moves":             {false, 2, 2},
		"all moves, with a hint": {true, 3, 1},
		"no move, with a hint":   {true, 0, 3},
	} {
		g := apptest.Start(t, shell.Config{})
		g.OpenPuzzle(30)
		if c.hinted {
			g.AskHint()
		}
		for _, move := range solution[:3] {
			g.Pop(move)
		}
		g.Tap("restart")
		g.Until("the restart", func() bool { return g.State.Score == 0 && !g.Busy })

		g = apptest.Start(t, shell.Config{Store: pilot.Open(g.Files())})
		g.OpenPuzzle(30) // home does not resume a puzzle that is at its start
		for range c.redone {
			g.Tap("redo")
			g.CatchUp()
		}
		rest := solution[c.redone:]
		if c.redone == 2 { // another bubble of the same group is another move
			board := g.Board()
			group := board.Group(rest[0])
			g.Pop(g.Find(func(other bubbles.Cell, _ *bubbles.Group) bool { return group.Has(other) && other != rest[0] }))
			rest = rest[1:]
		}
		for _, move := range rest {
			g.Pop(move)
		}
		g.Await("bubbles/over")
		if g.State.Stars != c.stars {
			t.Errorf("%s: %d stars, want %d", name, g.State.Stars, c.stars)
		}
	}
}
