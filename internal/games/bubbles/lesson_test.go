package bubbles_test

import (
	"testing"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/launch"
	"glowpop/internal/rules/puzzle"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

func handsCell(g *apptest.Game) bubbles.Cell {
	if len(g.State.Hand) != 2 {
		g.T.Fatalf("no hand is shown")
	}
	return bubbles.Cell{Row: g.State.Hand[0], Column: g.State.Hand[1]}
}

func TestAHandShowsAMoveUntilThePlayerHasMovedAndMarksNothing(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Deal(10)
	moving := g.Picture()
	g.Pause(5 * time.Second)
	plain := apptest.StartBubbles(t, 10).Picture()
	if apptest.Difference(moving, g.Picture()).Empty() || !g.Cell(handsCell(g)).In(apptest.Difference(plain, g.Picture())) || !g.App.Deadline.IsZero() {
		t.Errorf("the hand did not move and then rest on its cell; the game is next due at %v", g.App.Deadline)
	}
	g.Pop(handsCell(g))
	if g.State.Score == 0 || g.State.Hand != nil {
		t.Errorf("after the hand's move, the score is %d and the hand is on %v", g.State.Score, g.State.Hand)
	}
	g.Finish()
	if entry := g.Stored().Scores.Bubbles[0]; entry.Assisted {
		t.Errorf("the entry is %+v", entry)
	}

	g = apptest.Start(t, shell.Config{Store: pilot.Open(g.Files())})
	g.Deal(10)
	if g.State.Hand != nil {
		t.Error("the lesson came back after a restart")
	}
}

func TestThePuzzlesHandLeadsToThreeStars(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.OpenPuzzle(3)
	if got, want := handsCell(g), puzzle.Solution(3)[0]; got != want {
		t.Errorf("the hand is on %v, want %v", got, want)
	}
	g.ClearPuzzle()
	if g.State.Stars != 3 {
		t.Errorf("it earned %d stars", g.State.Stars)
	}
}

func TestEachVisitorGetsTheLesson(t *testing.T) {
	g := apptest.Start(t, shell.Config{Config: launch.Config{Unattended: apptest.VisitTime}})
	g.Deal(10)
	g.PopBiggest()
	g.Await("attract")
	g.Go("next", "home")
	g.Deal(10)
	if g.State.Hand == nil {
		t.Error("the next visitor got no lesson")
	}
}
