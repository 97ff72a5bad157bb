package menus_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"glowpop/internal/launch"
	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/panel"
)

var someDay = time.Date(2030, 1, 31, 0, 0, 0, 0, time.UTC)

// extraGames returns games called game1, game2 and so on, each with an empty ranking. Their tiles
// only lead home again.
func extraGames(n int, opened *string) (games []*shell.Game) {
	for i := 1; i <= n; i++ {
		id := fmt.Sprint("game", i)
		game := apptest.PlugIn(id, func(host *shell.Host) {
			*opened = id
			host.Home()
		})
		game.Rankings = func(shell.Data, *locale.Words) []shell.Ranking { return []shell.Ranking{{}} }
		games = append(games, game)
	}
	return games
}

func has(g *apptest.Game, zones ...string) bool {
	g.CatchUp()
	for _, zone := range zones {
		if _, ok := g.Zones[zone]; !ok {
			return false
		}
	}
	return true
}

// turnTo turns pages until a zone shows, and checks the layout of each.
func turnTo(t *testing.T, g *apptest.Game, zone string) {
	t.Helper()
	for range 5 {
		found := has(g, zone)
		for _, fault := range g.LayoutFaults() {
			t.Errorf("%s: %s", g.Screen, fault)
		}
		if found {
			return
		}
		g.Tap("page/next")
	}
	t.Fatalf("no page has %s", zone)
}

func TestEveryGameCanBeReachedAndTheTilesAreInTheOrderOfTheGames(t *testing.T) {
	for _, size := range []string{"320x240", "240x320", "800x480", "480x800"} {
		for _, extra := range []int{1, 2, 3, 9} {
			t.Run(fmt.Sprint(size, "+", extra), func(t *testing.T) {
				var opened string
				games := append(apptest.BuiltInGames(0), extraGames(extra, &opened)...)
				g := apptest.StartOn(t, size+":rgb565", apptest.ExactPanel, shell.Config{Date: someDay}, apptest.WithGames(games...))
				g.Home()
				if !has(g, "memory", "bubbles", "puzzles", "daily", "journey", "duel", "page/next") {
					t.Errorf("the first page has %v", g.Zones)
				}
				for _, game := range games[len(games)-extra:] {
					turnTo(t, g, game.ID)
					g.Tap("%s", game.ID)
					g.Pause(time.Second)
					if opened != game.ID || !has(g, game.ID) {
						t.Errorf("%s opened %s, and home came back on page %d", game.ID, opened, g.State.Page)
					}
				}
				g.Go("scores", "scores")
				for _, game := range games {
					turnTo(t, g, game.ID)
					g.Tap("%s", game.ID)
					g.Until("its scores", func() bool { return g.State.Game == game.ID })
				}
			})
		}
	}
}

func TestOneMoreGameFitsEveryLayout(t *testing.T) {
	for _, size := range apptest.Sizes("320x240 480x272 480x320 800x480 1024x600 320x320 1280x240") {
		apptest.EachLayout(t, size, func(t *testing.T, c shell.Config) {
			c.Date = someDay
			g := apptest.StartOn(t, size+":rgb565", apptest.ExactPanel, c, apptest.WithGames(append(apptest.BuiltInGames(0), extraGames(1, nil)...)...))
			g.Home()
			turnTo(t, g, "game1")
			g.Go("scores", "scores")
			turnTo(t, g, "game1")
		})
	}
}

func TestPagesGoRoundAndTheNextVisitorStartsOnTheFirst(t *testing.T) {
	g := apptest.Start(t, shell.Config{Config: launch.Config{Unattended: time.Minute}}, apptest.WithGames(extraGames(13, new(string))...))
	g.Tap("page/previous")
	g.CatchUp()
	last := g.State.Page
	g.Await("attract")
	g.Go("next", "home")
	if last != 3 || g.State.Page != 1 {
		t.Errorf("it went to page %d, and came back on page %d", last, g.State.Page)
	}
}

type endlessDemo struct{}

func (endlessDemo) Advance(now time.Time) time.Time    { return now.Add(time.Second) }
func (endlessDemo) View(*panel.Frame, image.Rectangle) {}

func TestAGameWithNoRankingIsLeftOutOfTheScoresAndTheAttractScreen(t *testing.T) {
	none, empty := apptest.PlugIn("none", nil), apptest.PlugIn("empty", nil)
	empty.Rankings = func(shell.Data, *locale.Words) []shell.Ranking { return nil }
	none.NewDemo = func(*shell.Host) shell.Demo { return endlessDemo{} }
	empty.NewDemo = none.NewDemo

	g := apptest.Start(t, shell.Config{Config: launch.Config{Unattended: time.Minute}}, apptest.WithGames(none, empty, apptest.BuiltInGames(0)[0]))
	g.Go("scores", "scores")
	if has(g, "none") || has(g, "empty") || g.State.Game != "memory" {
		t.Errorf("the scores of %s have %v", g.State.Game, g.Zones)
	}
	g.Await("attract")
	if g.State.Game != "memory" {
		t.Errorf("%s plays itself", g.State.Game)
	}

	g = apptest.Start(t, shell.Config{Config: launch.Config{Unattended: time.Minute}}, apptest.WithGames(none))
	offered := has(g, "scores")
	g.Await("attract")
	if offered || g.State.Game != "" || len(g.LayoutFaults()) > 0 {
		t.Errorf("alone, it has scores: %v, and the attract screen shows %q with %v", offered, g.State.Game, g.LayoutFaults())
	}
	g.Go("next", "home")
}

func TestATileOpensTheGameOfTheMomentWhenItIsTapped(t *testing.T) {
	g := apptest.StartOn(t, "800x480:rgb565", apptest.ExactPanel, shell.Config{})
	g.App.Now = someDay.Add(12 * time.Hour)
	g.Await("home")
	g.Pause(24 * time.Hour)
	g.Go("daily", "bubbles/play")
	if g.State.Day != g.App.Now.Format(time.DateOnly) {
		t.Errorf("on %v, it dealt %s", g.App.Now, g.State.Day)
	}
}
