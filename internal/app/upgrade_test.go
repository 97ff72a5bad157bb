package app_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
	"glowpop/internal/testrig/ramdisk"
)

// The files in testdata stay as they are, so that every later version must open them. Those of v2 are from a
// game that was killed, those of v3 were converted from them, and those of v4 from those.

func filesOf(version string) pilot.State { return pilot.StateIn("../store/testdata/" + version) }

// eachStart runs a test before the files are converted, after that, and after they have come again as a backup.
func eachStart(t *testing.T, files pilot.State, test func(*apptest.Game)) {
	card := ramdisk.New(files)
	for start := range 3 {
		if start == 2 {
			card.CopyIn(files)
		}
		g := playOn(t, card, shell.Config{Date: time.Date(2030, 1, 31, 0, 0, 0, 0, time.UTC)})
		test(g)
		g.App.Close()
	}
}

func TestFilesOfVersion1OpenWhole(t *testing.T) {
	var want pilot.Stored
	want.Scores.Bubbles = []pilot.BubblesScore{{Name: "player_2", Score: 5210, Size: 20, Deal: 204816, Assisted: true}, {Name: "Player", Score: 648, Size: 10, Deal: 501958}}
	want.Scores.Memory = []pilot.MemoryScore{{Name: "Player", Levels: 8, IntervalMS: 1200}, {Name: "player_2", Levels: 3, IntervalMS: 400, InOrder: true}}
	want.Games.Bubbles = &pilot.BubblesGame{Size: 10, Deal: 501958, Moves: [][2]int{{9, 1}, {7, 5}}, Played: 1, Hints: [][2]int{{9, 1}, {7, 5}, {1, 9}}}
	want.Games.Memory = &pilot.MemoryGame{Level: 4, IntervalMS: 800, InOrder: true}
	eachStart(t, filesOf("v1"), func(g *apptest.Game) {
		settings := store.Settings{Language: "zh", Rotation: new(180), NoAnimation: true, SleepMinutes: 5}
		if diff := cmp.Diff(want, g.Stored()) + cmp.Diff(settings, g.Files().Settings()); diff != "" {
			t.Error(diff)
		}
		for key, want := range map[string]string{"progress.bubbles-size": "10", "progress.memory-in-order": "true", "progress.hinted/20-204816": "true"} {
			if got := pilot.ValueIn(g.Files(), key); got != want {
				t.Errorf("%s is %s, want %s", key, got, want)
			}
		}
		g.Go("bubbles", "bubbles/play")
		if g.State.Score != 49 || g.State.Player != "player_2" {
			t.Errorf("%s resumes with a score of %d", g.State.Player, g.State.Score)
		}
	})
}

func TestFilesOfLaterVersionsOpenWhole(t *testing.T) {
	for name, files := range map[string]pilot.State{"2": filesOf("v2"), "3": filesOf("v3"), "4": filesOf("v4"), "all": filesOf("v2").With(filesOf("v3")).With(filesOf("v4"))} {
		eachStart(t, files, func(g *apptest.Game) {
			want := store.Settings{Language: "zh", Rotation: new(180), NoAnimation: true, SleepMinutes: 5, SleepBlack: true, Volume: new(40), Brightness: 75}
			if diff := cmp.Diff(want, g.Files().Settings()); diff != "" || pilot.GamesIn(g.Files()) != 3 || g.State.Language != "zh" {
				t.Errorf("%s: the games are %+v, and the settings differ: %s", name, g.Files().SavedGames(), diff)
			}
			mustHaveResults(t, g.Card(), "player_2:daily player_2:bubbles Player:bubbles Player:memory player_2:memory")
			g.Go("bubbles", "bubbles/play")
			if g.State.Score != 374 {
				t.Errorf("%s: the saved game has a score of %d", name, g.State.Score)
			}
			g.Go("back", "home")
			g.Go("daily", "bubbles/play")
			if g.State.Best != 701 || g.State.Run != 1 || g.State.Score == 0 {
				t.Errorf("%s: the daily deal has %+v", name, g.State)
			}
			g.Go("back", "home")
			g.Go("player", "players")
			if !slices.Equal(g.State.Players, []string{"player_2", "小明", "玩家"}) {
				t.Errorf("%s: the players are %v", name, g.State.Players)
			}
		})
	}
}

// An was joined to Ann, after giving one puzzle to Bo. Bo's score was cleared, a third player was removed,
// and the game was killed in a duel.
func TestEveryKindOfRecordOfVersion4Opens(t *testing.T) {
	eachStart(t, filesOf("v4-played"), func(g *apptest.Game) {
		mustHaveResults(t, g.Card(), "Bo:bubbles Bo:puzzles Ann:puzzles Ann:bubbles")
		mustHaveStars(t, g, 3, 0, 0)
		want := []pilot.BubblesScore{{Name: "Ann", Score: 380, Size: 10, Deal: 89112, Assisted: true}}
		if got := g.Stored().Scores.Bubbles; !slices.Equal(got, want) || !g.Files().Settings().LargeText || pilot.ValueIn(g.Files(), "progress.hinted/10-89112") != "true" {
			t.Errorf("the top ten is %v, with the settings %+v", got, g.Files().Settings())
		}
		g.Go("duel", "duel/play")
		if !slices.Equal(g.State.Names, []string{"Ann", "Bo"}) || !slices.Equal(g.State.Scores, []int{64, 25}) {
			t.Errorf("the duel resumes with %+v", g.State)
		}
	})
}

func TestStarsAndALongRunOfVersion2Stay(t *testing.T) {
	card := ramdisk.New(pilot.StateOf(`"name":"Ann","progress":{"bubbles-stars":{"1":3,"2":1,"4":2},
		"bubbles-days":{"bests":[{"day":"2030-01-30","score":5}],"runs":[{"first":"2029-01-31","last":"2030-01-30"}],"longest":365}}`))
	playOn(t, card, shell.Config{}).App.Close()
	g := playOn(t, card, shell.Config{Date: time.Date(2030, 1, 31, 0, 0, 0, 0, time.UTC)})
	g.Go("puzzles", "puzzles")
	stars := g.State.PageStars[:4]
	g.Go("back", "home")
	g.Go("daily", "bubbles/play")
	g.Finish()
	if !slices.Equal(stars, []int{3, 1, 0, 2}) || g.State.Run != 366 || g.State.Player != "Ann" {
		t.Errorf("%s has the stars %v and a run of %d", g.State.Player, stars, g.State.Run)
	}
}

func TestAnOldGameThatHasBeenFinishedIsNotOfferedAgain(t *testing.T) {
	for _, version := range []string{"v1", "v2", "v3"} {
		files := filesOf(version)
		g := playOn(t, ramdisk.New(files), shell.Config{})
		g.Go("bubbles", "bubbles/play")
		g.Finish()
		g.App.Close()
		if version == "v1" { // as if the old release had been played again
			files["glowpop.json"] = strings.Replace(files["glowpop.json"], `"sleep_minutes":5`, `"sleep_minutes":1`, 1)
		}
		g.Card().CopyIn(files)
		playOn(t, g.Card(), shell.Config{}).Go("bubbles", "name")
	}
}
