package app_test

import (
	"os"
	"runtime"
	"testing"
	"time"

	"glowpop/assets"
	"glowpop/internal/launch"
	"glowpop/internal/locale"
	"glowpop/internal/records"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
	"glowpop/internal/testrig/ramdisk"
)

func TestNothingAVisitorDoesQuitsOrChangesTheSettings(t *testing.T) {
	m := newMonkey(3)
	g := apptest.StartOn(t, "320x240:rgb565", apptest.ExactPanel, shell.Config{Config: launch.Config{Unattended: apptest.VisitTime}, Store: pilot.Open(apptest.FullTables())})
	for move := range 1500 {
		m.move(g)
		if move%50 == 0 {
			g.Type("ControlLeft+KeyC")
		}
		g.CatchUp()
		if g.App.Quitting() || g.Screen == "settings" || g.Screen == "farewell" {
			t.Fatalf("move %d led to %s", move, g.Screen)
		}
	}
	if g.Files().Settings() != (store.Settings{}) || g.Files()["pointercal"] != "" || len(g.Stored().Scores.Memory) < 10 {
		t.Errorf("it saved %+v", g.Store)
	}
}

// footprint is what could grow: the live heap, the goroutines, the descriptors and the data folder.
type footprint struct{ heap, goroutines, descriptors, files, bytes int }

func footprintOf(dir string) footprint {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	descriptors, _ := os.ReadDir("/proc/self/fd")
	files, _ := os.ReadDir(dir)
	f := footprint{heap: int(memory.HeapAlloc), goroutines: runtime.NumGoroutine(), descriptors: len(descriptors), files: len(files)}
	for _, file := range files {
		if info, err := file.Info(); err == nil {
			f.bytes += int(info.Size())
		}
	}
	return f
}

// visit is one visitor, who may finish a game, walk away from one, or only poke about.
func visit(g *apptest.Game, m *monkey) {
	g.Go("next", "home")
	switch m.random.IntN(4) {
	case 0:
		g.Deal(10)
		g.Finish()
	case 1:
		g.Deal(10 + m.random.IntN(11))
		g.Tap("hint")
	case 2:
		g.Go("memory", "memory/menu")
		g.Tap("start")
		g.Answer(g.Watch()...)
		g.Answer(pilot.Unasked(g.Watch()))
	default:
		for range 40 {
			m.move(g)
		}
		for finger := range 4 {
			g.Lift(finger)
		}
	}
	g.Pause(10 * time.Minute)
	g.CatchUp()
}

func TestAWeekOfVisitorsLeavesOnlyTheRecordsGrowing(t *testing.T) {
	visitors := 12 // a day
	if *long {
		visitors = 100
	}
	dir, m := t.TempDir(), newMonkey(5)
	kept, err := store.Open(records.Disk(dir), pilot.Parts(), func(err error) { t.Error(err) })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(kept.Close)
	g := apptest.StartOn(t, "320x240:rgb565", apptest.ExactPanel, shell.Config{Config: launch.Config{Unattended: apptest.VisitTime, Overrides: launch.Overrides{Sleep: new(2 * time.Minute)}}, Store: kept})
	g.Await("asleep")
	var days []footprint
	for range 7 {
		for range visitors {
			visit(g, m)
		}
		g.Pause(24*time.Hour - time.Duration(visitors)*12*time.Minute)
		days = append(days, footprintOf(dir))
	}
	t.Logf("%+v", days)
	// Only the records keep growing, by a few lines for each visitor. See "Limits" in docs/data.md.
	const bytesPerVisitor, mostFiles = 512, 16 + 16 + 2 // small and medium files, the log and the cache
	early, last := days[2], days[6]                     // the caches of sprites and strings fill in the first days
	folderFits := last.files <= mostFiles && last.bytes-early.bytes <= 4*visitors*bytesPerVisitor
	if last.heap > early.heap+512<<10 || last.goroutines > early.goroutines+2 || last.descriptors > early.descriptors || !folderFits {
		t.Errorf("it grew from %+v to %+v", early, last)
	}
}

var lobby = shell.Config{Config: launch.Config{Unattended: apptest.VisitTime}}

func nextVisitor(g *apptest.Game) {
	g.Await("attract")
	g.Go("next", "home")
}

func TestAVisitorGetsNothingOfTheLastOneInAnyLanguage(t *testing.T) {
	for _, language := range locale.NewCatalog(assets.All()).Languages() {
		c := lobby
		c.Languages = []string{language}
		g := playOn(t, ramdisk.New(nil), c)
		for _, name := range []string{"", "", "Mia", "Mia"} {
			if name != "" {
				g.ChangePlayer(name)
			}
			mustHaveStars(t, g, 0, 0, 0)
			if games := gamesOf(g); games != 0 {
				t.Errorf("in %s, a new visitor has %d games", language, games)
			}
			winStars(g, 1)
			g.Deal(10)
			before := pilot.GamesIn(g.Files())
			nextVisitor(g)
			if before != 1 || pilot.GamesIn(g.Files()) != 0 {
				t.Errorf("in %s, %d saved games became %d", language, before, pilot.GamesIn(g.Files()))
			}
		}
	}
}

func TestAnUnattendedGameNeitherOffersNorTouchesTheBoardsPlayers(t *testing.T) {
	card := ramdisk.New(nil)
	g := playOn(t, card, shell.Config{})
	g.ChangePlayer("Ann")
	g.Deal(10)
	g.PopBiggest()
	score := g.State.Score
	g.App.Close()

	g = playOn(t, card, lobby)
	g.Go("player", "players")
	if _, mayRemove := g.Zones["remove"]; len(g.State.Players) > 0 || mayRemove {
		t.Errorf("a visitor gets %v, with %v", g.State.Players, g.Zones)
	}
	g.Go("new", "name")
	g.TypeName("Ann", "home")
	g.Deal(11)
	g.PopBiggest()
	nextVisitor(g)
	g.App.Close()

	g = playOn(t, card, shell.Config{})
	g.Go("bubbles", "bubbles/play")
	if g.State.Player != "Ann" || g.State.Score != score || pilot.GamesIn(g.Files()) != 1 {
		t.Errorf("%s has %d points, want %d", g.State.Player, g.State.Score, score)
	}
}

// passOneLevel starts at home and ends there, with Memory Master saved.
func passOneLevel(g *apptest.Game) {
	g.Go("memory", "memory/menu")
	g.Tap("start")
	g.Answer(g.Watch()...)
	g.Type("Escape")
	g.Await("home")
}

func TestEachPlayerOfAVisitIsRankedAndForgottenEvenAfterARestart(t *testing.T) {
	for _, restart := range []bool{false, true} {
		g := playOn(t, ramdisk.New(nil), lobby)
		g.ChangePlayer("Ann")
		winStars(g, 1)
		passOneLevel(g)
		g.ChangePlayer("Bo")
		passOneLevel(g)
		g.ChangePlayer("Ann")
		mustHaveStars(t, g, 3, 0, 0)
		g.StartDuel(0)
		g.DuelMove()
		if restart {
			g = playOn(t, ramdisk.New(g.Files()), lobby)
		} else {
			nextVisitor(g)
		}
		g.Go("player", "players")
		if g.State.Player != "Player" || len(g.State.Players) > 0 || pilot.GamesIn(g.Files()) > 0 {
			t.Errorf("%s is playing, among %v, with %+v", g.State.Player, g.State.Players, g.Files().SavedGames())
		}
		mustHaveResults(t, g.Card(), "Ann:puzzles Ann:memory Bo:memory")
	}
}

func TestAVisitorWhoHasBecomeARegularPlayerKeepsTheirGames(t *testing.T) {
	g := playOn(t, ramdisk.New(nil), lobby)
	g.ChangePlayer("Ann")
	g.App.Close()
	g = playOn(t, g.Card(), shell.Config{})
	g.ChangePlayer("Ann")
	passOneLevel(g)
	g.ChangePlayer("Bo")
	g.App.Close()
	g = playOn(t, g.Card(), lobby)
	if pilot.GamesIn(g.Files()) != 1 {
		t.Error("the game is gone")
	}
}

func TestAVisitorWhoFinishesNothingIsNotListed(t *testing.T) {
	g := playOn(t, ramdisk.New(nil), lobby)
	g.ChangePlayer("Mia")
	winStars(g, 1)
	g.ChangePlayer("Leo")
	g.Deal(10)
	g.PopBiggest()
	nextVisitor(g)
	if players := g.Files().Look().Recent(); len(players) != 1 || players[0].Name != "Mia" {
		t.Errorf("the players are %v", players)
	}
}

func TestVisitorsWithOneNameGetDifferentEmblems(t *testing.T) {
	g := playOn(t, ramdisk.New(nil), lobby)
	for range 2 {
		g.ChangePlayer("Mia")
		winStars(g, 1)
		nextVisitor(g)
	}
	if players := g.Files().Look().Recent(); len(players) != 2 || players[0].Emblem == players[1].Emblem {
		t.Errorf("the players are %v", players)
	}
}
