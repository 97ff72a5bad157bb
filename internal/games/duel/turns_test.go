package duel_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
)

// twiceGood returns a cell that pops, and that pops again after that.
func twiceGood(g *apptest.Game) bubbles.Cell {
	return g.Find(func(c bubbles.Cell, _ *bubbles.Group) bool {
		board := g.Board()
		first := board.Pop(c)
		second := board.Pop(c)
		return first > 0 && second > 0
	})
}

func TestASlowDoubleTapDoesNotMakeTheOtherPersonsMove(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.StartDuel(0)
	at := g.Cell(twiceGood(g))
	for _, gap := range []time.Duration{0, 500, 900, 900} {
		g.Pause(gap * time.Millisecond)
		g.TapAt(at)
	}
	g.CatchUp()
	if g.State.Turn != 1 || g.State.Scores[1] != 0 {
		t.Errorf("the scores are %v", g.State.Scores)
	}
}

func TestAnyMoveActsAsSoonAsYourTurnShows(t *testing.T) {
	for opponent := range 2 {
		g := apptest.Start(t, shell.Config{})
		g.StartDuel(opponent)
		at := g.Cell(twiceGood(g))
		g.TapAt(at)
		g.App.SetTracing(false) // the screen must wake by itself
		for waited := 0; !g.Shows("Your turn"); waited++ {
			g.Pause(10 * time.Millisecond)
			if waited == 300 {
				t.Fatal("it never shows")
			}
		}
		g.Put(0, at)
		if len(g.App.Frame.Held) == 0 {
			t.Errorf("against opponent %d, the press is ignored", opponent)
		}
	}
}

func TestATypedCellPopsAndGetsTheFocus(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.StartDuel(0)
	for turn := range 2 {
		c, size := g.Biggest()
		g.Type(apptest.Digits(c.Row) + "Space " + apptest.Digits(c.Column) + "Enter Enter")
		g.CatchUp()
		if g.State.Turn == turn || g.State.Scores[turn] != size*size || g.Focus != fmt.Sprintf("cell/%d/%d", c.Row, c.Column) {
			t.Fatalf("typing %v gave the scores %v, with the focus on %s", c, g.State.Scores, g.Focus)
		}
	}
}

func TestTheEndShowsBothRoundsAndOffersARematch(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.StartDuel(0)
	g.FinishRound()
	half := g.State
	g.Go("next", "duel/play")
	g.FinishRound()
	for _, words := range []string{"Round 1", "Round 2", fmt.Sprint(half.Scores[0]), fmt.Sprint(g.State.Scores[0] - half.Scores[0])} {
		if !g.Shows(words) {
			t.Errorf("it does not show %s", words)
		}
	}
	g.Go("rematch", "duel/play")
	if s := g.State; s.Deal == half.Deal || s.Round != 1 || !slices.Equal(s.Names, half.Names) || !slices.Equal(s.Scores, []int{0, 0}) {
		t.Errorf("the rematch has %+v", s)
	}
}

func TestOnlyAMoveOfTheFocusLetsTheNextKeyPlayAtOnce(t *testing.T) {
	for keys, acts := range map[string]bool{"KeyA Enter": false, "Space": false, "ArrowDown ArrowUp Enter": true} {
		g := apptest.Start(t, shell.Config{})
		g.StartDuel(0)
		c := twiceGood(g)
		g.Steer(fmt.Sprintf("cell/%d/%d", c.Row, c.Column))
		g.Pause(600 * time.Millisecond)
		g.Type(keys)
		g.CatchUp()
		if hasActed := g.State.Scores[1] > 0; hasActed != acts {
			t.Errorf("%s led to the scores %v", keys, g.State.Scores)
		}
	}
}
