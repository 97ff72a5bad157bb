package bubbles_test

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"glowpop/internal/rules/par"
	"glowpop/internal/rules/puzzle"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
	"glowpop/panel"
)

func TestTheSizePickerShowsTheBoardThatStartDeals(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("bubbles", "name")
	g.Go("next", "bubbles/setup")
	g.Tap("size/13")
	g.Rest()
	shown := g.State.Rows
	g.Go("start", "bubbles/play")
	if len(shown) != 13 || !slices.Equal(shown, g.State.Rows) {
		t.Errorf("it showed %v, and dealt %v", shown, g.State.Rows)
	}
}

func TestTheSizePickerShowsThePlayersOwnBestEvenOutsideTheTopTen(t *testing.T) {
	text := ""
	for i, score := range []int{77, 33, 22, 11, 900, 900, 900, 900, 900, 900, 900, 900, 900, 999} {
		player := "Ann"
		if score > 100 {
			player = "Bo"
		}
		text += fmt.Sprintf(`{"id":"r%d","order":%d,"game":"bubbles","player":%q,"entry":{"score":%d,"size":10,"deal":1}}`+"\n", i, 1+i, player, score)
	}
	g := apptest.Start(t, shell.Config{Store: pilot.Open(pilot.State{"results-class.jsonl": text})})
	g.ChangePlayer("Ann")
	g.Go("bubbles", "bubbles/setup")
	if !g.Shows("77") || !g.Shows("999") {
		t.Errorf("her best is %d", g.State.Best)
	}
	g.Tap("size/11")
	if g.Shows("77") || g.Shows("999") {
		t.Error("another size has the same bests")
	}
}

func TestTheEndSaysWhatEachStarNeedsAndWhereItsButtonsLead(t *testing.T) {
	g := apptest.StartBubbles(t, 10)
	g.Finish()
	two, three := par.Thresholds(g.State.Par)
	for _, words := range []string{fmt.Sprint(two, "+"), fmt.Sprint(three, "+"), "High scores", "Rank 1"} {
		if !g.Shows(words) {
			t.Errorf("it does not show %s", words)
		}
	}
	g.Go("back", "home")
}

func TestTheBestLineEndsWithBothFinalScores(t *testing.T) {
	g := apptest.StartBubbles(t, 10)
	moves := 0
	for g.Screen == "bubbles/play" { // the first group in reading order makes a long game
		board := g.Board()
		for c := range board.All() {
			if group := board.Group(c); group.Size() > 0 {
				g.Pop(c)
				moves++
				break
			}
		}
		g.Pause(time.Second)
		g.CatchUp()
	}
	yours := g.State.Score
	g.Go("best", "bubbles/best")
	promised, steps := g.State.Best, 0
	for ; g.State.Score < promised && steps < 100; steps++ {
		g.Tap("step")
		g.CatchUp()
	}
	if steps >= moves {
		t.Fatalf("the best line has %d moves, and the game only %d", steps, moves)
	}
	if g.State.Score != promised || g.State.YoursSoFar != yours {
		t.Errorf("it promised %d and %d, and ended with %d and %d", promised, yours, g.State.Score, g.State.YoursSoFar)
	}
}

func TestATypedCellGetsTheFocusInEveryMode(t *testing.T) {
	for name, open := range map[string]func(*apptest.Game){
		"classic": func(g *apptest.Game) { g.Deal(12) },
		"daily":   func(g *apptest.Game) { g.Go("daily", "bubbles/play") },
		"puzzle":  func(g *apptest.Game) { g.OpenPuzzle(30) },
	} {
		g := apptest.Start(t, shell.Config{Date: someDay})
		open(g)
		c, size := g.Biggest()
		g.Type(apptest.Digits(c.Row) + "Space " + apptest.Digits(c.Column) + "Enter")
		g.CatchUp()
		if g.State.Score != size*size || g.Focus != fmt.Sprintf("cell/%d/%d", c.Row, c.Column) {
			t.Errorf("%s: typing %v scored %d, with the focus on %s", name, c, g.State.Score, g.Focus)
		}
	}
}

func TestASlowDoubleTapOnAPuzzlesTilePopsNothing(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("puzzles", "puzzles")
	at := g.Centre("puzzle/1")
	g.TapAt(at)
	g.Pause(650 * time.Millisecond)
	g.TapAt(at)
	g.CatchUp()
	ignored := g.State
	g.Pause(time.Second)
	g.TapAt(at)
	g.CatchUp()
	if ignored.Score != 0 || ignored.NoPop || g.State.Score == 0 && !g.State.NoPop {
		t.Errorf("the second tap scored %d, and a later one %d", ignored.Score, g.State.Score)
	}
}

// goldStars counts those on the top edge of Undo, those on that of Hint, and the rest.
func goldStars(g *apptest.Game) (counts [3]int) {
	for _, star := range g.Sprites("star-on") {
		i := slices.IndexFunc([]string{"undo", "hint"}, func(name string) bool {
			zone, _ := g.App.Frame.Zones.Find(panel.Named(name))
			return image.Pt(panel.Middle(star).X, star.Max.Y).In(zone.Rect)
		})
		counts[(i+3)%3]++
	}
	return counts
}

func TestUndoAndHintSayWhatTheyCostBeforeTheyAreTapped(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.OpenPuzzle(20)
	first := puzzle.Solution(20)[0]
	for i, step := range []struct {
		act  func()
		want [3]int
	}{
		{func() {}, [3]int{0, 2, 3}},
		{func() { g.Pop(first) }, [3]int{1, 2, 3}},
		{func() { g.Tap("undo"); g.Rest(); g.Pop(first) }, [3]int{0, 1, 2}},
		{func() { g.AskHint() }, [3]int{0, 0, 1}},
	} {
		step.act()
		g.Await("bubbles/play")
		if got := goldStars(g); got != step.want {
			t.Errorf("step %d has %v, want %v", i, got, step.want)
		}
	}
}

func TestADeadEndShowsNoGoldStar(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.OpenPuzzle(20)
	g.ReachDeadEnd()
	if gold := goldStars(g)[2]; gold != 0 || len(g.Sprites("star-off")) != 3 {
		t.Errorf("%d are gold", gold)
	}
}
