package app_test

import (
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/pilot"
	"glowpop/internal/testrig/ramdisk"
)

// The files in testdata/v2 are those of a game that was killed. They too stay as they are.
func TestFilesOfVersion2OpenWhole(t *testing.T) {
	card := ramdisk.New(filesIn(t, "../store/testdata/v2"))
	for range 2 { // the second time, they have been converted
		g := playOn(t, card, shell.Config{Date: time.Date(2030, 1, 31, 0, 0, 0, 0, time.UTC)})
		state := stateOn(t, card)
		want := store.Settings{Language: "zh", Rotation: new(180), NoAnimation: true, SleepMinutes: 5, SleepBlack: true, Volume: new(40), Brightness: 75}
		if diff := cmp.Diff(want, state.Settings()); diff != "" || pilot.ValueIn(state, "players") != `["player_2","小明"]` {
			t.Errorf("the players are %s, and the settings differ: %s", pilot.ValueIn(state, "players"), diff)
		}
		if scores := pilot.StoredIn(state).Scores; len(scores.Bubbles) != 2 || len(scores.Memory) != 2 || pilot.GamesIn(state) != 3 {
			t.Errorf("the scores are %+v, and the values %v", scores, state.Values)
		}
		g.Go("bubbles", "bubbles/play")
		if g.State.Score != 374 {
			t.Errorf("the moves in the journal give a score of %d", g.State.Score)
		}
		g.Go("back", "home")
		g.Go("daily", "bubbles/play")
		if g.State.Best != 701 || g.State.Run != 1 || g.State.Score == 0 {
			t.Errorf("the daily deal has %+v", g.State)
		}
		g.App.Close()
	}
}

func TestStarsAndALongRunOfVersion2Stay(t *testing.T) {
	card := ramdisk.New(map[string]string{"glowpop.json": `{"version":2,"name":"Ann","progress":{"bubbles-stars":{"1":3,"2":1,"4":2},
		"bubbles-days":{"bests":[{"day":"2030-01-30","score":5}],"runs":[{"first":"2029-01-31","last":"2030-01-30"}],"longest":365}}}`})
	playOn(t, card, shell.Config{}).App.Close()
	g := playOn(t, card, shell.Config{Date: time.Date(2030, 1, 31, 0, 0, 0, 0, time.UTC)})
	g.Go("puzzles", "puzzles")
	stars := g.State.PageStars[:4]
	g.Go("back", "home")
	g.Go("daily", "bubbles/play")
	g.Finish()
	if player := stateOn(t, card).Results[0].Player; !slices.Equal(stars, []int{3, 1, 0, 2}) || g.State.Run != 366 || player != "Ann" {
		t.Errorf("%s has the stars %v and a run of %d", player, stars, g.State.Run)
	}
}
