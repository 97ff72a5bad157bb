package app_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"glowpop/internal/app"
	"glowpop/internal/input"
	"glowpop/internal/records"
	"glowpop/internal/rules/puzzle"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
	"glowpop/internal/testrig/ramdisk"
)

// playOn starts the games on a card, with the real store.
func playOn(t *testing.T, card records.Folder, c shell.Config, options ...func(*app.Config)) *apptest.Game {
	var err error
	c.Store, err = store.Open(card, pilot.Parts(), func(err error) { t.Log(err) })
	if err != nil {
		t.Fatal(err)
	}
	g := apptest.StartOn(t, "320x240:rgb565", apptest.ExactPanel, c, options...)
	g.Home()
	return g
}

func stateOn(card *ramdisk.Folder) pilot.State { return card.Files() }

// mustHaveResults compares each result's player and game, in the order of play.
func mustHaveResults(t *testing.T, card *ramdisk.Folder, want string) {
	t.Helper()
	if got := stateOn(card).Played(); got != want {
		t.Fatalf("the results are %q, want %q", got, want)
	}
}

func importInto(t *testing.T, card *ramdisk.Folder, source pilot.State) {
	contents, err := store.Read(ramdisk.New(source), pilot.Parts(), func(err error) { t.Error(err) })
	if err == nil {
		target, _ := store.OpenForCommand(card, pilot.Parts(), func(err error) { t.Error(err) })
		_, err = target.Import(contents)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// eachMerge runs a test with each way of bringing files into a folder.
func eachMerge(t *testing.T, test func(t *testing.T, merge func(*ramdisk.Folder, pilot.State))) {
	t.Run("copy", func(t *testing.T) { test(t, func(card *ramdisk.Folder, files pilot.State) { card.CopyIn(files) }) })
	t.Run("import", func(t *testing.T) {
		test(t, func(card *ramdisk.Folder, files pilot.State) { importInto(t, card, files) })
	})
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
}

func TestASavedGameThatIsFinishedOnTwoClonesIsTwoResults(t *testing.T) {
	eachMerge(t, func(t *testing.T, merge func(*ramdisk.Folder, pilot.State)) {
		master, class := ramdisk.New(nil), ramdisk.New(nil)
		g := playOn(t, master, shell.Config{})
		g.Deal(10)
		g.PopBiggest()
		for range 2 { // with the very same moves
			clone := ramdisk.New(master.Files())
			g = playOn(t, clone, shell.Config{})
			g.Go("bubbles", "bubbles/play")
			g.Finish()
			merge(class, clone.Files())
		}
		merge(class, master.Files())
		mustHaveResults(t, class, "Player:bubbles Player:bubbles")
		if games := stateOn(class).SavedGames(); len(games) > 0 {
			t.Errorf("%+v is still saved", games)
		}
	})
}

func TestBothUnfinishedGamesOfOnePlayerAreKeptAndCanBeResumed(t *testing.T) {
	eachMerge(t, func(t *testing.T, merge func(*ramdisk.Folder, pilot.State)) {
		master := ramdisk.New(nil)
		g := playOn(t, master, shell.Config{})
		g.ChangePlayer("Ann")
		var cards []*ramdisk.Folder
		for _, size := range []int{10, 11} {
			cards = append(cards, ramdisk.New(master.Files()))
			g = playOn(t, cards[len(cards)-1], shell.Config{})
			g.Pause(time.Duration(size) * time.Minute)
			g.Deal(size)
			g.PopBiggest()
		}
		merge(cards[0], cards[1].Files())
		g = playOn(t, cards[0], shell.Config{})
		g.Go("bubbles", "bubbles/play")
		first := len(g.State.Rows)
		g.Finish()
		g.Go("next", "scores")
		g.Go("again", "bubbles/setup") // a new game must not replace the one that waits
		g.Go("start", "bubbles/play")
		finishClassic(g)
		g.Go("bubbles", "bubbles/play")
		if first != 11 || len(g.State.Rows) != 10 || g.State.Score == 0 {
			t.Errorf("it resumed size %d, and then %+v", first, g.State)
		}
	})
}

func TestABackupThatWasTakenWhileTheGameRanTakesNothingBack(t *testing.T) {
	for name, restore := range map[string]func(*apptest.Game, pilot.State){
		"while it runs": func(g *apptest.Game, backup pilot.State) { g.Card().CopyIn(backup); g.App.Close() },
		"after a stop":  func(g *apptest.Game, backup pilot.State) { g.App.Close(); g.Card().CopyIn(backup) },
		"after a kill":  func(g *apptest.Game, backup pilot.State) { g.Go("back", "home"); g.Card().CopyIn(backup) },
	} {
		card := ramdisk.New(nil)
		g := playOn(t, card, shell.Config{})
		g.ChangePlayer("Ann")
		g.Deal(10)
		g.PopBiggest()
		backup := card.Files()
		g.PopBiggest()
		g.Go("back", "home")
		g.Go("player", "players")
		g.Go("rename", "name")
		g.TypeName("Anna", "players")
		g.Go("back", "home")
		g.Go("bubbles", "bubbles/play")
		g.PopBiggest()
		score := g.State.Score
		restore(g, backup)
		g = playOn(t, ramdisk.New(card.Files()), shell.Config{})
		g.Go("bubbles", "bubbles/play")
		if g.State.Player != "Anna" || g.State.Score != score || pilot.GamesIn(g.Files()) != 1 {
			t.Errorf("%s: %s has %d points, want %d", name, g.State.Player, g.State.Score, score)
		}
	}
}

func TestWhatWasSwitchedOffOrClearedStaysSoAfterAnOlderBackup(t *testing.T) {
	eachMerge(t, func(t *testing.T, merge func(*ramdisk.Folder, pilot.State)) {
		card := ramdisk.New(pilot.StateOf(`"scores":{"bubbles":[{"name":"old","score":9,"size":10,"deal":1}]}`))
		oldFiles := card.Files()
		g := playOn(t, card, shell.Config{})
		g.Deal(10)
		finishClassic(g)
		g.Go("settings", "settings")
		g.Tap("sleep-black")
		g.Tap("steady")
		backup := card.Files()
		g.Rest()
		g.Go("sleep-black", "settings")
		g.Pause(time.Second)
		g.Go("steady", "settings")
		g.Pause(time.Second)
		g.Go("clear", "question")
		g.Go("yes", "settings")
		g.App.Close()
		merge(card, backup)
		merge(card, oldFiles)
		if state := stateOn(card); state.Settings().SleepBlack || state.Settings().Steady || !pilot.State(backup).Settings().Steady || len(pilot.StoredIn(state).Scores.Bubbles) > 0 {
			t.Errorf("the settings are %+v, and the scores %+v", state.Settings(), pilot.StoredIn(state).Scores)
		}

		// Another board's results were never cleared, however old they are.
		merge(card, pilot.StateOf(`"scores":{"bubbles":[{"name":"other","score":5,"size":10,"deal":1}]}`))
		if scores := pilot.StoredIn(stateOn(card)).Scores.Bubbles; len(scores) != 1 || scores[0].Name != "other" {
			t.Errorf("the scores are %+v", scores)
		}
	})
}

func TestImportChangesNeitherTheSettingsNorThePlayer(t *testing.T) {
	other := ramdisk.New(pilot.StateIn("../store/testdata/v3"))
	g := playOn(t, other, shell.Config{})
	g.ChangePlayer("Bo")
	g.Go("settings", "settings")
	g.Go("large-text", "settings")
	for _, source := range []pilot.State{other.Files(), pilot.StateIn("../store/testdata/v2"), pilot.StateOf(`"settings":{"look":"day"}`)} {
		for _, own := range []pilot.State{nil, pilot.StateOf(`"name":"Ann"`)} {
			card := ramdisk.New(own)
			importInto(t, card, source)
			after := stateOn(card).Look()
			if after.Settings() != (store.Settings{}) || after.Current().Name != own.Look().Current().Name {
				t.Errorf("%+v is playing, with %+v", after.Current(), after.Settings())
			}
		}
	}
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
	card.CopyIn(backup)
	g.App.Close()
	mustHaveResults(t, card, "bo:journey")
}

func TestALateCardsGameIsNotReplacedByAnUntouchedOne(t *testing.T) {
	day := shell.Config{Date: time.Date(2030, 1, 31, 0, 0, 0, 0, time.UTC)}
	start := pilot.StateOf(`"name":"Ann"`)
	late := ramdisk.New(start)
	g := playOn(t, late, day)
	g.Go("daily", "bubbles/play")
	g.PopBiggest()
	rows := g.State.Rows
	for _, wait := range []time.Duration{0, time.Minute} { // it is merged after the player leaves, or before
		card := ramdisk.New(start)
		g = playOn(t, card, day)
		g.Pause(time.Hour)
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
	for text, want := range map[string][2]string{"{": {"damaged", ""}, `{"version":5,"shape":"new"}`: {"newer", "newer"}} {
		g := playOn(t, ramdisk.New(map[string]string{"records-a.jsonl": text}), shell.Config{})
		first := g.Notice
		g.Pause(time.Minute)
		g.CatchUp()
		if got := [2]string{first, g.Notice}; got != want {
			t.Errorf("%s gave the notices %q", text, got)
		}
	}
}

func TestStartingAGameDoesNotRemoveOneThatCameDuringItsSetup(t *testing.T) {
	card := ramdisk.New(pilot.StateOf(`"name":"player_2"`))
	g := playOn(t, card, shell.Config{})
	g.Go("bubbles", "name")
	card.Mount(pilot.StateIn("../store/testdata/v3"))
	g.App.Send(input.DataChanged{})
	g.CatchUp()
	g.Go("next", "bubbles/setup")
	g.Go("start", "bubbles/play")
	if game := pilot.StoredIn(stateOn(card)).Games.Bubbles; game.Played != 3 {
		t.Errorf("the saved game is %+v", game)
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
	if results := stateOn(card).Results(); !results[0].Time.IsZero() || results[1].Time.Year() != 2031 {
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
	g := apptest.StartOn(t, "320x240:rgb565", apptest.ExactPanel, shell.Config{Store: pilot.OpenOn(card, pilot.Parts())})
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

func TestTheGameOnTheScreenNeverEndsOneThatIsMerged(t *testing.T) {
	card := ramdisk.New(pilot.StateOf(`"name":"Ann"`))
	g := playOn(t, card, shell.Config{})
	g.Go("memory", "memory/menu")
	g.Tap("start")
	card.CopyIn(pilot.StateOf(`"name":"Ann","games":{"memory":{"level":6,"interval_ms":800}}`))
	g.App.Send(input.DataChanged{})
	g.Await("memory/answer")
	g.Answer()
	if game := pilot.StoredIn(stateOn(card)).Games.Memory; game == nil || game.Level != 6 {
		t.Errorf("failing level 1 left %+v", game)
	}
}
