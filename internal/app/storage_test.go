package app_test

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"glowpop/internal/app"
	"glowpop/internal/rules/puzzle"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
	"glowpop/internal/testrig/ramdisk"
)

// playOn starts the games on a card, with the real store.
func playOn(t *testing.T, card store.Folder, c shell.Config, options ...func(*app.Config)) *apptest.Game {
	var err error
	c.Store, c.State, err = store.Open(card, pilot.Parts(), func(err error) { t.Log(err) })
	if err != nil {
		t.Fatal(err)
	}
	g := apptest.StartOn(t, "320x240:rgb565", apptest.ExactPanel, c, options...)
	g.Home()
	return g
}

func stateOn(t *testing.T, card store.Folder) store.State {
	s, err := store.ReadAll(card, pilot.Parts(), func(err error) { t.Error(err) })
	if err != nil {
		t.Fatal(err)
	}
	return store.State{Values: s.Values, Results: s.All()}
}

// mustHaveResults compares each result's player and game, in the order of play.
func mustHaveResults(t *testing.T, card store.Folder, want string) {
	t.Helper()
	var got []string
	for _, r := range stateOn(t, card).Results {
		got = append(got, fmt.Sprintf("%s:%s", r.Player, r.Game))
	}
	if strings.Join(got, " ") != want {
		t.Fatalf("the results are %q, want %q", got, want)
	}
}

func filesIn(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	names, _ := fs.Glob(os.DirFS(dir), "*")
	for _, name := range names {
		text, _ := fs.ReadFile(os.DirFS(dir), name)
		files[name] = string(text)
	}
	if len(files) == 0 {
		t.Fatalf("%s is empty", dir)
	}
	return files
}

func finishClassic(g *apptest.Game) {
	g.Finish()
	g.Go("next", "scores")
	g.Go("back", "home")
}

func TestAnOlderBackupCostsNoScoreWhateverHappensNext(t *testing.T) {
	for name, next := range map[string]func(*apptest.Game){
		"stop": func(g *apptest.Game) { g.App.Close() },
		"kill": func(*apptest.Game) {},
		"play": func(g *apptest.Game) { g.Deal(10); g.Pause(time.Minute) },
	} {
		t.Run(name, func(t *testing.T) {
			card := ramdisk.New(nil)
			g := playOn(t, card, shell.Config{})
			g.Deal(10)
			finishClassic(g)
			backup := card.Files()
			g.Deal(11)
			finishClassic(g)
			card.CopyIn(backup)
			next(g)
			mustHaveResults(t, card, "Player:bubbles Player:bubbles")
		})
	}
}

func TestABackupFromTheMiddleOfAGameDoesNotBringItBack(t *testing.T) {
	card := ramdisk.New(nil)
	g := playOn(t, card, shell.Config{})
	g.Deal(10)
	g.PopBiggest()
	backup := card.Files()
	finishClassic(g)
	card.CopyIn(backup)
	g.App.Close()
	playOn(t, card, shell.Config{}).Go("bubbles", "name")

	// If the backup is finished on another board too, it is still one game.
	other := ramdisk.New(backup)
	g = playOn(t, other, shell.Config{})
	g.Go("bubbles", "bubbles/play")
	g.Finish()
	card.CopyIn(other.Files())
	mustHaveResults(t, card, "Player:bubbles")
}

func TestARecordIsListedOnlyUnderItsLastName(t *testing.T) {
	card := ramdisk.New(map[string]string{"glowpop.json": `{"version":2,"games":{"journey":{"route":[1,8,10,11],"lives":3}}}`})
	g := playOn(t, card, shell.Config{})
	g.Go("journey", "journey/answer")
	g.Go("end", "question")
	g.Go("yes", "journey/result")
	backup := card.Files()
	g.Go("next", "name")
	g.Type("KeyB KeyO Enter")
	g.Await("scores")
	name := pilot.ValueIn(stateOn(t, card), "name")
	card.CopyIn(backup)
	g.App.Close()
	if name == `"Player"` {
		t.Fatal("the name has not changed")
	}
	mustHaveResults(t, card, strings.Trim(name, `"`)+":journey")
}

func TestALateCardsGameIsNotReplacedByAnUntouchedOne(t *testing.T) {
	day := shell.Config{Date: time.Date(2030, 1, 31, 0, 0, 0, 0, time.UTC)}
	late := ramdisk.New(nil)
	g := playOn(t, late, day)
	g.Go("daily", "bubbles/play")
	g.PopBiggest()
	rows := g.State.Rows
	for _, wait := range []time.Duration{0, time.Minute} { // it is merged after the player leaves, or before
		card := ramdisk.New(nil)
		g = playOn(t, card, day)
		g.Go("daily", "bubbles/play")
		card.Mount(late.Files())
		g.Pause(wait)
		g.Go("back", "home")
		g.App.Close()
		g = playOn(t, card, day)
		g.Go("daily", "bubbles/play")
		if !slices.Equal(g.State.Rows, rows) {
			t.Errorf("after %v, the card's game is lost", wait)
		}
	}
}

func TestTheRankShownCountsABackupCopiedInDuringTheGame(t *testing.T) {
	card := ramdisk.New(nil)
	g := playOn(t, card, shell.Config{})
	g.Deal(10)
	card.CopyIn(map[string]string{"glowpop.json": `{"version":1,"scores":{"bubbles":[{"name":"old","score":9000,"size":10,"deal":1}]}}`})
	g.Finish()
	mustHaveResults(t, card, "old:bubbles Player:bubbles")
	if g.State.Rank != 2 {
		t.Errorf("the rank is %d", g.State.Rank)
	}
}

// A teacher may prepare one card, and copy it for the class.
func TestBoardsThatWereClonedGiveDifferentResults(t *testing.T) {
	master, class := ramdisk.New(nil), ramdisk.New(nil)
	g := playOn(t, master, shell.Config{})
	g.Deal(10)
	untouched := master.Files()
	g.PopBiggest()
	for i, files := range []map[string]string{untouched, untouched, master.Files(), master.Files()} {
		card := ramdisk.New(files)
		g = playOn(t, card, shell.Config{}) // with the same seed
		g.Go("bubbles", "bubbles/play")
		if i >= 2 {
			g.Go("new", "question")
			g.Go("yes", "name")
			g.Go("next", "bubbles/setup")
			g.Go("start", "bubbles/play")
		}
		g.Finish()
		class.CopyIn(card.Files())
	}
	mustHaveResults(t, class, strings.TrimSpace(strings.Repeat("Player:bubbles ", 4)))
}

func TestAVisitorsProgressIsRankedAndTheGameIsNotOfferedAgain(t *testing.T) {
	for _, restart := range []bool{false, true} {
		card, lobby := ramdisk.New(nil), shell.Config{Unattended: apptest.VisitTime}
		g := playOn(t, card, lobby)
		g.Deal(10)
		g.PopBiggest()
		card.CopyIn(map[string]string{"glowpop.json": `{"version":2,"games":{"memory":{"level":4,"interval_ms":800},"journey":{"route":[1,8,10,11],"lives":3}}}`})
		g.Pause(10 * time.Second)
		if restart {
			card = ramdisk.New(card.Files())
			g = playOn(t, card, lobby)
		} else {
			g.Await("attract")
			g.Go("next", "home")
		}
		mustHaveResults(t, card, "Player:memory Player:journey")
		g.Go("bubbles", "name")
		if state := stateOn(t, card); pilot.GamesIn(state) > 0 || pilot.StoredIn(state).Scores.Memory[0].Levels != 3 {
			t.Errorf("it kept %+v", pilot.StoredIn(state))
		}
	}
}

func TestClearingTheScoresKeepsTheStarsAndTheLog(t *testing.T) {
	card := ramdisk.New(nil)
	g := playOn(t, card, shell.Config{})
	g.Deal(10)
	finishClassic(g)
	g.OpenPuzzle(1)
	for _, c := range puzzle.Solution(1) {
		g.Pop(c)
	}
	g.Await("bubbles/over")
	g = playOn(t, card, shell.Config{})
	g.Go("settings", "settings")
	g.Go("clear", "question")
	g.Go("yes", "settings")
	g = playOn(t, card, shell.Config{})
	g.Go("puzzles", "puzzles")
	stars := g.State.PageStars[0]
	g.Go("back", "home")
	g.Go("scores", "scores")
	if stars != 3 || g.State.Entries != 0 {
		t.Errorf("there are %d stars and %d scores", stars, g.State.Entries)
	}
	mustHaveResults(t, card, "Player:bubbles Player:puzzles")
}

func TestThePlayerIsToldOfDamageForAWhileAndOfANewerFileForGood(t *testing.T) {
	for text, want := range map[string][2]string{"{": {"damaged", ""}, `{"version":4,"shape":"new"}`: {"not-kept", "not-kept"}} {
		g := playOn(t, ramdisk.New(map[string]string{"results-a.jsonl": text}), shell.Config{Warn: func(error) {}})
		first := g.Notice
		g.Pause(time.Minute)
		g.CatchUp()
		if got := [2]string{first, g.Notice}; got != want {
			t.Errorf("%s gave the notices %q", text, got)
		}
	}
}

func TestStartingAGameDoesNotRemoveOneThatCameDuringItsSetup(t *testing.T) {
	card := ramdisk.New(nil)
	g := playOn(t, card, shell.Config{})
	g.Go("bubbles", "name")
	files := filesIn(t, "../store/testdata/v3")
	for name, text := range files {
		files[name] = strings.ReplaceAll(text, "player_2", "Player")
	}
	card.Mount(files)
	g.Go("next", "bubbles/setup")
	g.Go("start", "bubbles/play")
	if game := pilot.StoredIn(stateOn(t, card)).Games.Bubbles; game.Played != 3 {
		t.Errorf("the saved game is %+v", game)
	}
}

func TestARestartedDailyDealAndAnotherPuzzleAreNewGames(t *testing.T) {
	card := ramdisk.New(nil)
	g := playOn(t, card, shell.Config{Date: time.Date(2030, 1, 31, 0, 0, 0, 0, time.UTC)})
	ids := map[string]bool{}
	move := func(key string) {
		g.PopBiggest()
		ids[stateOn(t, card).Values[store.OwnedKey(key, store.Unnamed)].ID] = true
	}
	g.Go("daily", "bubbles/play")
	move("games.bubbles-daily")
	g.Go("new", "question")
	g.Go("yes", "bubbles/play")
	move("games.bubbles-daily")
	g.Go("back", "home")
	g.OpenPuzzle(9)
	move("games.bubbles-puzzle-9")
	g.Go("back", "puzzles")
	g.Go("puzzle/10", "bubbles/play")
	move("games.bubbles-puzzle-10")
	if len(ids) != 4 {
		t.Errorf("the ids are %v", ids)
	}
}

func TestAResultHasATimeOnlyIfTheClockIsSet(t *testing.T) {
	card := ramdisk.New(nil)
	g := playOn(t, card, shell.Config{}) // in the year 2001
	for range 2 {
		g.Deal(10)
		finishClassic(g)
		g.Pause(30 * 365 * 24 * time.Hour)
	}
	if results := stateOn(t, card).Results; !results[0].Time.IsZero() || results[1].Time.Year() != 2031 {
		t.Errorf("the times are %v and %v", results[0].Time, results[1].Time)
	}
}

// slowListing lets the results be read only when told to.
type slowListing struct {
	*ramdisk.Folder
	ready chan struct{}
}

func (f *slowListing) List() ([]string, error) {
	if f.ready != nil {
		<-f.ready
	}
	return f.Folder.List()
}

func TestHomeWaitsForTheResults(t *testing.T) {
	card := &slowListing{Folder: fullCard()}
	kept, state, _ := store.Open(card, pilot.Parts(), nil)
	g := apptest.StartOn(t, "320x240:rgb565", apptest.ExactPanel, shell.Config{Store: kept, State: state})
	g.App.ManualJobs, card.ready = true, make(chan struct{})
	g.Pause(5 * time.Second)
	g.CatchUp()
	screen, notice := g.Screen, g.Notice
	close(card.ready)
	g.App.ManualJobs = false
	g.App.Send(nil)
	g.Await("home")
	if screen != "welcome" || notice != "saving" {
		t.Errorf("meanwhile, it showed %s with the notice %q", screen, notice)
	}
}

func TestTheGameOnTheScreenDoesNotTakeTheIDOfOneThatIsMerged(t *testing.T) {
	const other = `{"key":"games.%s","revision":99,"id":"other","value":%s}`
	card := ramdisk.New(nil)
	g := playOn(t, card, shell.Config{})
	g.Go("memory", "memory/menu")
	g.Tap("start")
	card.Mount(map[string]string{"state.jsonl": fmt.Sprintf(other, "memory", `{"level":6,"interval_ms":800}`)})
	g.Pause(time.Minute)
	g.CatchUp()
	g.Go("submit", "memory/result")
	if state := stateOn(t, card); state.Results[0].ID == "other" || state.GameID("games.memory@player") != "other" {
		t.Errorf("failing level 1 left %+v", state)
	}

	card = ramdisk.New(nil)
	g = playOn(t, card, shell.Config{})
	g.Deal(10)
	card.CopyIn(map[string]string{"state.jsonl": fmt.Sprintf(other, "bubbles", `{"size":10,"deal":501958,"moves":"ia","played":1}`)})
	g.Pause(time.Minute)
	g.Finish()
	if id := stateOn(t, card).Results[0].ID; id == "other" {
		t.Error("the result would hide the other board's")
	}
}
