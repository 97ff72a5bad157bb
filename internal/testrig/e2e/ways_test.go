//go:build linux

package e2e

import (
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"glowpop/internal/rules/puzzle"
	"glowpop/internal/testrig/pilot"
)

func TestTheDailyDealAndAPuzzleSurviveAKillBesideTheClassicGame(t *testing.T) {
	need(t)
	t.Parallel()
	data := t.TempDir()
	var g *game
	boot := func() {
		g = play(t, glowpop(t, "-data", data, "-date", "2030-01-31"), "rgb565")
		g.Home()
	}
	// kill returns the saved games that are left.
	kill := func() map[string]string {
		g.Await(g.Screen)
		g.Stop(os.Kill)
		games := map[string]string{}
		for _, save := range pilot.StateIn(data).SavedGames() {
			games[save.Game] = string(save.State)
		}
		boot()
		return games
	}
	rows := map[string][]string{}
	resume := func(tile string) {
		g.Go(tile, "bubbles/play")
		if !slices.Equal(g.State.Rows, rows[tile]) {
			t.Fatalf("%s resumes with %+v, and not %v", tile, g.State, rows[tile])
		}
	}

	boot()
	g.Deal(10)
	g.PopBiggest()
	rows["bubbles"] = g.State.Rows
	kill()
	g.Go("daily", "bubbles/play")
	g.PopBiggest()
	rows["daily"] = g.State.Rows
	kill()
	solution := puzzle.Solution(12)
	g.OpenPuzzle(12)
	g.Pop(solution[0])
	rows["puzzles"] = g.State.Rows
	saved := kill()

	resume("daily")
	g.Finish()
	g.Until("par", func() bool { return g.State.Par > 0 })
	best := g.State.Score
	delete(saved, "bubbles-daily")
	if diff := cmp.Diff(saved, kill()); diff != "" || len(saved) != 2 {
		t.Errorf("of %d other saved games, the daily deal changed: %s", len(saved), diff)
	}

	resume("puzzles")
	for _, c := range solution[1:] {
		g.Pop(c)
	}
	g.Await("bubbles/over")
	delete(saved, "bubbles-puzzle-12")
	if diff := cmp.Diff(saved, kill()); diff != "" {
		t.Errorf("the puzzle changed the other saved game: %s", diff)
	}

	resume("bubbles")
	g.Go("back", "home")
	g.Go("daily", "bubbles/play")
	if g.State.Best != best || g.State.Run != 1 {
		t.Errorf("after a score of %d, the daily deal has %+v", best, g.State)
	}
	g.Go("back", "home")
	g.Go("puzzles", "puzzles")
	g.Tap("page/next")
	g.Until("the puzzle's stars", func() bool { return g.State.Page == 2 && g.State.PageStars[1] == 3 })
}
