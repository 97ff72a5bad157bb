package app_test

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"glowpop/engine/bubbles"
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

// fullCard has full tables, every star, 40 days and 1000 assisted deals.
func fullCard() *ramdisk.Folder {
	text, moves := "", strings.Repeat("ab", 70)
	add := func(game, entry, moves string) {
		text += fmt.Sprintf(`{"id":"%013d","order":1798000000,"time":"2026-12-26T10:44:25Z","game":%q,"player":"WWWWWWWWWWWW","entry":%s,"moves":%q}`+"\n", len(text), game, entry, moves)
	}
	for i := range 110 {
		add("bubbles", fmt.Sprintf(`{"score":%d,"size":%d,"deal":999999,"assisted":false}`, 500-i, 10+i%11), moves)
	}
	for i := range 60 {
		add("puzzles", fmt.Sprintf(`{"puzzle":%d,"stars":3}`, i+1), moves[:30])
		add("daily", fmt.Sprintf(`{"day":"%d-01-01","score":700,"since":"%[1]d-01-01"}`, 2030+i%40), moves[:90])
		add("memory", fmt.Sprintf(`{"levels":8,"interval_ms":1200,"in_order":%v}`, i%2 == 0), "")
	}
	assisted := strings.Repeat(",[20,900000]", 1000)[1:]
	return ramdisk.New(map[string]string{"results-a.jsonl": text,
		"state-a.jsonl": `{"key":"settings.no_animation","value":true}` + "\n" + `{"key":"progress.bubbles-assisted","value":[` + assisted + "]}"})
}

func TestOneLargeGameWearsTheCardLittle(t *testing.T) {
	for _, c := range []struct {
		name          string
		hints, merges bool
	}{{name: "plain"}, {name: "a hint for every move", hints: true}, {name: "the results files are combined", merges: true}} {
		card := fullCard()
		for i := 0; c.merges && i < 15; i++ {
			card.CopyIn(map[string]string{fmt.Sprintf("results-%d.jsonl", i): ""})
		}
		g, moves := playOn(t, card, shell.Config{}), 0
		card.TakeWear()
		g.Deal(20)
		for cell, size := g.Biggest(); size > 0; cell, size = g.Biggest() {
			due := g.App.Now.Add(time.Second)
			if c.hints {
				g.Tap("hint")
				g.Until("a hint", func() bool { return g.State.Hint != nil })
				cell = bubbles.Cell{Row: g.State.Hint[0], Column: g.State.Hint[1]}
			}
			g.Pop(cell)
			moves++
			g.Pause(due.Sub(g.App.Now))
		}
		g.Await("bubbles/over")
		g.App.Close()
		wear := card.TakeWear()
		t.Logf("%s: %d moves, %+v", c.name, moves, wear)
		if wear.Syncs > 40 || wear.Bytes > 200_000 || g.State.Rank != 1 || len(card.Files()) > 3 {
			t.Errorf("that is too much, for rank %d, in %d files", g.State.Rank, len(card.Files()))
		}
	}
}
