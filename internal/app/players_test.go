package app_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
	"glowpop/internal/testrig/ramdisk"
)

// starsOf starts at home and ends there, as winStars and gamesOf do.
func starsOf(g *apptest.Game) []int {
	g.Go("puzzles", "puzzles", "bubbles/play")
	if g.Screen == "bubbles/play" {
		g.Go("back", "puzzles")
	}
	stars := g.State.PageStars[:3]
	g.Go("back", "home")
	return stars
}

func winStars(g *apptest.Game, puzzle int) {
	g.OpenPuzzle(puzzle)
	g.ClearPuzzle()
	g.Go("back", "puzzles")
	g.Go("back", "home")
}

func gamesOf(g *apptest.Game) int {
	g.Go("player", "players")
	g.Go("progress", "progress")
	games := g.State.Games
	g.Go("back", "players")
	g.Go("back", "home")
	return games
}

func mustHaveStars(t *testing.T, g *apptest.Game, want ...int) {
	t.Helper()
	if got := starsOf(g); !slices.Equal(got, want) {
		t.Fatalf("%s has the stars %v, want %v", g.State.Player, got, want)
	}
}

func TestEachPlayerKeepsTheirOwnStarsRunAndGames(t *testing.T) {
	card := ramdisk.New(nil)
	g := playOn(t, card, shell.Config{Date: someDay})
	scores := map[string]int{}
	for i, name := range []string{"Ann", "Bo"} {
		g.ChangePlayer(name)
		winStars(g, i+1)
		g.Deal(10 + i)
		g.PopBiggest()
		scores[name] = g.State.Score
		g.Go("back", "home")
	}
	g.Go("daily", "bubbles/play")
	g.Finish()
	g.App.Close()

	g = playOn(t, card, shell.Config{Date: someDay.AddDate(0, 0, 1)})
	for _, c := range []struct {
		name       string
		stars      []int
		run, games int
	}{{"Bo", []int{0, 3, 0}, 1, 2}, {"Ann", []int{3, 0, 0}, 0, 1}} {
		g.ChangePlayer(c.name)
		mustHaveStars(t, g, c.stars...)
		g.Go("bubbles", "bubbles/play")
		score := g.State.Score
		g.Go("back", "home")
		g.Go("daily", "bubbles/play")
		run := g.State.Run
		g.Go("back", "home")
		if games := gamesOf(g); score != scores[c.name] || run != c.run || games != c.games {
			t.Errorf("%s has a score of %d, a run of %d and %d games", c.name, score, run, games)
		}
	}
}

func TestTheFirstNameGetsWhatWasPlayedWithoutOne(t *testing.T) {
	g := playOn(t, ramdisk.New(nil), shell.Config{Language: "de"})
	winStars(g, 1)
	g.StartDuel(0)
	g.DuelMove()
	g.Go("back", "home")
	g.Go("settings", "settings")
	g.Go("language", "settings")
	g.Go("back", "home")
	mustHaveStars(t, g, 3, 0, 0) // the default name has changed with the language
	g.Go("bubbles", "name")
	g.TypeName("Mia", "bubbles/setup")
	g.Go("back", "home")
	mustHaveStars(t, g, 3, 0, 0)
	g.Go("duel", "duel/play")
}

func TestANewPlayerLeavesTheUnnamedOneEverything(t *testing.T) {
	for language, unnamed := range map[string]string{"en": "Player", "zh": "玩家"} {
		g := playOn(t, ramdisk.New(nil), shell.Config{Language: language})
		winStars(g, 1)
		g.StartDuel(0)
		g.DuelMove()
		g.Go("back", "home")
		g.ChangePlayer("Bo")
		mustHaveStars(t, g, 0, 0, 0)
		g.Go("duel", "duel/setup")
		g.Go("back", "home")
		g.ChangePlayer(unnamed)
		mustHaveStars(t, g, 3, 0, 0)
		g.Go("duel", "duel/play")
	}
}

func TestGivingTheNameOfAPlayerWithAGameResumesIt(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.ChangePlayer("Ann")
	g.Deal(12)
	g.PopBiggest()
	score := g.State.Score
	g.Go("back", "home")
	g.ChangePlayer("Bo")
	g.Go("bubbles", "bubbles/setup")
	g.Go("name", "name")
	g.TypeName("ann", "bubbles/play")
	if g.State.Score != score {
		t.Errorf("the score is %d, want %d", g.State.Score, score)
	}
}

func TestNamingARecordDoesNotEndThatPlayersGame(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	for _, name := range []string{"Ann", "Bo"} {
		g.ChangePlayer(name)
		g.Go("memory", "memory/menu")
		g.Tap("start")
		g.Answer(g.Watch()...)
		if name == "Ann" {
			g.Type("Escape")
			g.Await("home")
		}
	}
	g.Answer(pilot.Unasked(g.Watch()))
	g.Go("next", "name")
	g.TypeName("Ann", "scores")
	g.Tap("again")
	if asked := g.Watch(); len(asked) != 4 {
		t.Errorf("Ann is asked for %v", asked)
	}
}

func TestAFolderOfEachVersionBelongsToItsSavedName(t *testing.T) {
	for _, version := range []string{"v1", "v2", "v3"} {
		files := filesIn(t, "../store/testdata/"+version)
		wantStars := []int{0, 0, 0}
		if version == "v2" {
			files["glowpop.json"] = strings.Replace(files["glowpop.json"], `"bubbles-size"`, `"bubbles-stars":{"2":3},"bubbles-size"`, 1)
			delete(files, "glowpop.journal") // it belongs to the file as it was
			wantStars[1] = 3
		}
		card := ramdisk.New(files)
		g := playOn(t, card, shell.Config{})
		if g.State.Player != "player_2" {
			t.Errorf("in %s, the player is %s", version, g.State.Player)
		}
		g.ChangePlayer("Bo")
		mustHaveStars(t, g, 0, 0, 0)
		g.Go("bubbles", "bubbles/setup")
		g.App.Close()
		card.CopyIn(files) // a backup of the old folder goes to its own name too
		g = playOn(t, card, shell.Config{})
		g.Go("memory", "memory/menu")
		g.Go("back", "home")
		g.ChangePlayer("player_2")
		mustHaveStars(t, g, wantStars...)
		g.Go("bubbles", "bubbles/play")
		g.Go("back", "home")
		g.Tap("memory")
		if asked := g.Watch(); len(asked) != 6 {
			t.Errorf("in %s, Memory Master asks for %v", version, asked)
		}
	}
}

func TestABackupDoesNotChangeThePlayer(t *testing.T) {
	card := ramdisk.New(map[string]string{"state-a.jsonl": `{"key":"name","value":"Ann"}`})
	g := playOn(t, card, shell.Config{})
	g.Go("puzzles", "puzzles")
	card.CopyIn(map[string]string{"state-b.jsonl": `{"key":"name","revision":99,"value":"Bo"}`})
	g.Go("puzzle/1", "bubbles/play")
	g.ClearPuzzle()
	g.Go("back", "puzzles")
	g.Go("back", "home")
	if state := stateOn(t, card); g.State.Player != "Ann" || state.Player() != "Ann" {
		t.Errorf("%s is playing, and %s is saved", g.State.Player, state.Player())
	}
}

// A class has more results than stay in memory, and more players than keep their stars there.
func TestStarsAndHistoryComeBackFromTheArchive(t *testing.T) {
	var lines strings.Builder
	for i := range 3000 {
		fmt.Fprintf(&lines, `{"id":"g%d","order":%[1]d,"game":"puzzles","player":"P%d","entry":{"puzzle":%d,"stars":%d}}`+"\n", i, i/100, 1+i%9, 1+i/100%3)
	}
	card := ramdisk.New(map[string]string{"results.jsonl": lines.String(), "state.jsonl": `{"key":"name","value":"P1"}`})
	playOn(t, card, shell.Config{}).App.Close()
	g := playOn(t, card, shell.Config{})
	mustHaveStars(t, g, 2, 2, 2)
	g.ChangePlayer("P0")
	winStars(g, 2)
	g.App.Close()
	g = playOn(t, card, shell.Config{})
	mustHaveStars(t, g, 1, 3, 1)
	live, _ := store.Read(card, pilot.Parts(), nil)
	if games := gamesOf(g); games != 101 || len(live.Results) > 300 {
		t.Errorf("P0 has %d games, and %d results are in memory", games, len(live.Results))
	}
}

func TestAVisitWithSeveralPlayersIsForgotten(t *testing.T) {
	card := ramdisk.New(nil)
	g := playOn(t, card, shell.Config{Unattended: apptest.VisitTime})
	g.ChangePlayer("Ann")
	winStars(g, 1)
	g.Go("memory", "memory/menu")
	g.Tap("start")
	g.Answer(g.Watch()...)
	g.Type("Escape")
	g.Await("home")
	g.ChangePlayer("Bo")
	g.StartDuel(0)
	g.DuelMove()
	g.Await("attract")
	g.Pause(10 * time.Second)
	g.Go("next", "home")
	g.Go("player", "players")
	if g.State.Player != "Player" || len(g.State.Players) > 0 {
		t.Errorf("%s is playing, and the players are %v", g.State.Player, g.State.Players)
	}
	g.Go("back", "home")
	mustHaveStars(t, g, 0, 0, 0)
	mustHaveResults(t, card, "Ann:puzzles Ann:memory")
	for name, text := range card.Files() {
		if lower := strings.ToLower(text); strings.HasPrefix(name, "state") && (strings.Contains(lower, "ann") || strings.Contains(lower, "@")) {
			t.Errorf("%s has %s", name, text)
		}
	}
	g.ChangePlayer("Ann")
	mustHaveStars(t, g, 3, 0, 0)
}

func TestALateCardTakesNothingFromAnUnnamedPlayerAndLosesNothingOfItsOwn(t *testing.T) {
	annsCard := ramdisk.New(nil)
	g := playOn(t, annsCard, shell.Config{})
	g.ChangePlayer("Ann")
	g.StartDuel(2)
	g.DuelMove()
	annsScores := g.State.Scores
	g.App.Close()

	card := ramdisk.New(nil)
	g = playOn(t, card, shell.Config{})
	winStars(g, 1)
	g.StartDuel(0)
	card.Mount(annsCard.Files())
	for range 2 {
		g.DuelMove()
		g.Pause(10 * time.Second)
	}
	g.Go("back", "home")
	mustHaveStars(t, g, 3, 0, 0)
	g.ChangePlayer("Ann")
	mustHaveStars(t, g, 0, 0, 0)
	g.Go("duel", "duel/play")
	if !slices.Equal(g.State.Scores, annsScores) {
		t.Errorf("Ann's duel stands at %v, want %v", g.State.Scores, annsScores)
	}
}

func TestTheUnnamedPlayerOfAnotherFolderIsListed(t *testing.T) {
	other := ramdisk.New(nil)
	g := playOn(t, other, shell.Config{})
	winStars(g, 1)
	g.App.Close()
	card := ramdisk.New(map[string]string{"state.jsonl": `{"key":"name","value":"Ann"}`})
	card.CopyIn(other.Files())
	g = playOn(t, card, shell.Config{})
	mustHaveStars(t, g, 0, 0, 0)
	g.Go("player", "players")
	g.Go("player/1", "home")
	mustHaveStars(t, g, 3, 0, 0)
}

func TestMyNameTakesTheWholeHistory(t *testing.T) {
	g := apptest.Start(t, shell.Config{Language: "fr"})
	g.StartDuel(1)
	g.FinishRound()
	g.Go("next", "duel/play")
	g.FinishRound()
	g.Go("back", "home")
	g.Go("player", "players")
	g.Go("name", "name")
	g.TypeName("Mia", "home")
	if games := gamesOf(g); games != 1 || g.State.Player != "Mia" {
		t.Errorf("%s has %d games", g.State.Player, games)
	}
}

func TestAVisitorGetsOnlyTheirOwnUnnamedStars(t *testing.T) {
	g := playOn(t, ramdisk.New(nil), shell.Config{Unattended: apptest.VisitTime})
	winStars(g, 1)
	g.Await("attract")
	g.Go("next", "home")
	if games := gamesOf(g); games != 0 {
		t.Errorf("a new visitor has %d games", games)
	}
	winStars(g, 2)
	g.Go("bubbles", "name")
	g.TypeName("Mia", "bubbles/setup")
	g.Go("back", "home")
	mustHaveStars(t, g, 0, 3, 0)
}
