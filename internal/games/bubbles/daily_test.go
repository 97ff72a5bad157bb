package bubbles_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"glowpop/internal/rules/daily"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

var someDay = time.Date(2030, 1, 31, 12, 0, 0, 0, time.UTC)

// startAt returns a game at the home screen, whose clock has been set.
func startAt(t *testing.T, clock time.Time, state pilot.State) *apptest.Game {
	g := apptest.StartOn(t, "480x272:rgb565", apptest.ExactPanel, shell.Config{Store: pilot.Open(state)})
	g.App.Now = clock
	g.App.Send(nil)
	g.CatchUp()
	g.Home()
	return g
}

func mustBeOnDay(g *apptest.Game, day string, best, run int) {
	g.T.Helper()
	parsed, _ := daily.Parse(day)
	if s := g.State; s.Mode != "daily" || s.Day != day || s.Deal != parsed.Deal().Number || s.Best != best || s.Run != run {
		g.T.Fatalf("want %s with a best of %d and a run of %d, got %+v", day, best, run, s)
	}
}

func TestTheDailyDealKeepsTheDaysBestAndTheRun(t *testing.T) {
	g := startAt(t, someDay, pilot.State{})
	g.Go("daily", "bubbles/play")
	mustBeOnDay(g, "2030-01-31", 0, 0)
	g.Finish()
	greedy := g.State.Score
	mustBeOnDay(g, "2030-01-31", greedy, 1)
	g.Go("retry", "bubbles/play")
	followHints(g)
	hinted := g.State.Score
	g.Go("retry", "bubbles/play")
	g.Finish()
	mustBeOnDay(g, "2030-01-31", max(greedy, hinted), 1)
	if hinted <= greedy || pilot.GamesIn(g.Files())+len(g.Stored().Scores.Bubbles) > 0 {
		t.Errorf("scored %d and %d, and kept %+v", greedy, hinted, g.Files())
	}

	g = startAt(t, someDay.AddDate(0, 0, 1), g.Files())
	g.Go("daily", "bubbles/play")
	mustBeOnDay(g, "2030-02-01", 0, 1)
	g.Finish()
	mustBeOnDay(g, "2030-02-01", g.State.Score, 2)

	g = startAt(t, someDay.AddDate(0, 0, 3), g.Files())
	g.Go("daily", "bubbles/play")
	mustBeOnDay(g, "2030-02-03", 0, 0)
}

func TestADailyGameBelongsToTheDayItWasDealt(t *testing.T) {
	late := time.Date(2030, 1, 31, 23, 58, 0, 0, time.UTC)
	for name, change := range map[string]func(g *apptest.Game){
		"midnight":         func(g *apptest.Game) { g.Pause(5 * time.Minute) },
		"a change of zone": func(g *apptest.Game) { g.App.Now = g.App.Now.In(time.FixedZone("east", 8*60*60)) },
	} {
		t.Run(name, func(t *testing.T) {
			g := startAt(t, late, pilot.State{})
			g.Go("daily", "bubbles/play")
			g.PopBiggest()
			change(g)
			g.Go("back", "home")
			g.Go("daily", "bubbles/play")
			g.Finish()
			first := g.State.Score
			mustBeOnDay(g, "2030-01-31", first, 2) // it was played on both days
			g.Go("next", "home")
			g.Go("daily", "bubbles/play")
			mustBeOnDay(g, "2030-02-01", 0, 2)
			g.Finish()

			g = startAt(t, late, g.Files()) // and back again
			g.Go("daily", "bubbles/play")
			g.Finish()
			mustBeOnDay(g, "2030-01-31", first, 2)
		})
	}
}

func TestAWrongClockHidesTheDailyDealAndLosesNothing(t *testing.T) {
	g := startAt(t, someDay, pilot.State{})
	g.Go("daily", "bubbles/play")
	g.Finish()
	best := g.State.Score
	g.Go("retry", "bubbles/play")
	g.PopBiggest()
	rows := g.State.Rows
	for _, year := range []int{1970, 2010, 2106} {
		g = apptest.Start(t, shell.Config{Store: pilot.Open(g.Files()), Date: time.Date(year, 1, 2, 0, 0, 0, 0, time.UTC)})
		if _, offered := g.Zones["daily"]; offered {
			t.Errorf("there is a daily deal in %d", year)
		}
		g.Go("puzzles", "puzzles")
		g.OpenPuzzle(1)
		g.ClearPuzzle() // so that the state is saved again
	}
	g = startAt(t, someDay, g.Files())
	g.Go("daily", "bubbles/play")
	mustBeOnDay(g, "2030-01-31", best, 1)
	if !slices.Equal(g.State.Rows, rows) {
		t.Errorf("got %+v", g.State)
	}
}

func TestAnOldDailyGameGivesWayToTodays(t *testing.T) {
	g := startAt(t, someDay, pilot.State{})
	g.Go("daily", "bubbles/play")
	g = startAt(t, someDay.AddDate(0, 0, 1), g.Files())
	g.Go("daily", "bubbles/play")
	mustBeOnDay(g, "2030-02-01", 0, 0) // one with no move does so by itself
	g.PopBiggest()
	g = startAt(t, someDay.AddDate(0, 0, 2), g.Files())
	g.Go("daily", "bubbles/play")
	mustBeOnDay(g, "2030-02-01", 0, 0)
	g.Go("new", "question")
	g.Go("yes", "bubbles/play")
	mustBeOnDay(g, "2030-02-02", 0, 0)
}

func TestTheEndSaysWhenABestIsNewAndGivesYesterdays(t *testing.T) {
	day := time.Date(2030, 1, 31, 0, 0, 0, 0, time.UTC)
	g := apptest.Start(t, shell.Config{Date: day})
	g.Go("daily", "bubbles/play")
	g.Finish()
	first := g.State
	g.Go("retry", "bubbles/play")
	g.Finish()
	if !first.NewBest || g.State.NewBest || first.Yesterday != 0 {
		t.Errorf("the same score twice gave %+v, and then %+v", first, g.State)
	}

	for _, size := range []string{"240x320", "320x240"} {
		next := apptest.StartOn(t, size+":rgb565", apptest.ExactPanel, shell.Config{Date: day.AddDate(0, 0, 1), Store: pilot.Open(g.Files())})
		next.Home()
		next.Go("daily", "bubbles/play")
		next.Finish()
		if faults := next.LayoutFaults(); next.State.Yesterday != first.Score || !next.State.NewBest || faults != nil {
			t.Errorf("at %s, the next day gave %+v, with the faults %v", size, next.State, faults)
		}
	}
}

func TestYesterdaysDealFinishedTodayIsNoBestOfTodayAndKeepsTheRun(t *testing.T) {
	g := startAt(t, someDay, pilot.State{})
	g.Go("daily", "bubbles/play")
	g.PopBiggest()
	g = startAt(t, someDay.AddDate(0, 0, 1), g.Files())
	g.Go("daily", "bubbles/play")
	g.Finish()
	if g.State.NewBest || g.Shows("Your best") || !g.Shows("is waiting") || g.LayoutFaults() != nil {
		t.Errorf("the end has %+v, and the faults %v", g.State, g.LayoutFaults())
	}
	g.Go("new", "bubbles/play")
	mustBeOnDay(g, "2030-02-01", 0, 2)

	g = startAt(t, someDay.AddDate(0, 0, 2), g.Files())
	g.Go("daily", "bubbles/play")
	g.Finish()
	mustBeOnDay(g, "2030-02-02", g.State.Score, 3)
}

func TestTheTableOfTheDayHasEachPlayersBest(t *testing.T) {
	// Player 0 has the highest score, but on another day.
	text := `{"id":"old","order":1,"game":"daily","player":"P0","entry":{"day":"2030-01-30","since":"2030-01-30","score":9000}}` + "\n"
	for i := range 24 {
		text += fmt.Sprintf(`{"id":"r%d","order":%d,"game":"daily","player":"P%d","entry":{"day":"2030-01-31","since":"2030-01-31","score":%d}}`+"\n", i, 2+i, i%12, 2000+i)
	}
	g := startAt(t, someDay, pilot.State{"results-class.jsonl": text})
	g.Go("scores", "scores")
	g.Go("daily", "daily/table")
	if s := g.State; s.Entries != 12 || s.Place != 0 || s.Players[0] != "P11" || !g.Shows("2023") || g.Shows("2011") {
		t.Errorf("before playing, the table has %+v", s)
	}
	g.Go("back", "scores")
	g.Go("back", "home")
	g.ChangePlayer("Ann")
	g.Go("daily", "bubbles/play")
	g.Finish()
	g.Go("table", "daily/table")
	if s := g.State; s.Place != 13 || s.Page != 2 || !slices.Equal(s.Players, []string{"P1", "P0", "Ann"}) || g.LayoutFaults() != nil {
		t.Errorf("after playing, the table has %+v", s)
	}
	g.Go("back", "bubbles/over")
}
