package menus_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"glowpop/internal/launch"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

func TestThePlayersAreNewestFirstOnEveryPage(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	for _, name := range strings.Split("abcdefghij", "") {
		g.ChangePlayer(name)
	}
	g.Go("player", "players")
	g.Tap("page/next")
	g.Rest()
	g.Go("player/9", "home")
	player := g.State.Player
	g.Go("player", "players")
	if player != "A" || !slices.Equal(g.State.Players, strings.Split("AJIHGFEDCB", "")) {
		t.Errorf("%s is playing, and the players are %v", player, g.State.Players)
	}
}

func TestAccentedNamesCanBeEnteredByTouch(t *testing.T) {
	for _, name := range []string{"José", "Zoë", "Łukasz", "İpek", "Žofie", "Weiß"} {
		g := apptest.Start(t, shell.Config{})
		g.Go("player", "players")
		g.Go("new", "name")
		for _, letter := range name {
			key := "key/" + string(unicode.ToLower(letter))
			if letter == 'İ' {
				key = "key/İ"
			}
			for page := 0; !has(g, key) && page < 2; page++ {
				g.Tap("accents")
				g.Rest()
			}
			g.Tap("%s", key)
		}
		g.CatchUp()
		g.Go("next", "home")
		if g.State.Player != name {
			t.Errorf("typed %s, want %s", g.State.Player, name)
		}
	}
}

func TestProgressHasAChartForEachGameAndCountsStarsOnce(t *testing.T) {
	state := apptest.History("Ann", 40).With(apptest.History("Bo", 3)).With(pilot.StateOf(`"name":"Ann"`))
	g := apptest.Start(t, shell.Config{Store: pilot.Open(state)})
	g.OpenPuzzle(1)
	for _, then := range []string{"retry", "next", "back"} {
		g.ClearPuzzle()
		g.Go(then, "bubbles/play", "puzzles")
	}
	g.Go("back", "home")
	g.Go("player", "players")
	g.Go("progress", "progress")
	if s := g.State; s.Player != "Ann" || s.Games != 43 || s.Game != "puzzles" || s.Entries != 3 || s.Best != 6 {
		t.Errorf("got %+v", s)
	}
	g.Tap("chart/next")
	g.Until("the duels", func() bool { return g.State.Game == "duel" && g.State.Entries == 40 })
}

func TestProgressIsAtHomeAndKeepsSizesAndModesApart(t *testing.T) {
	var stored pilot.Stored
	stored.Scores.Bubbles = []pilot.BubblesScore{{Score: 9000, Size: 20, Deal: 1}, {Score: 700, Size: 10, Deal: 1}, {Score: 600, Size: 10, Deal: 2}}
	stored.Scores.Memory = []pilot.MemoryScore{{Levels: 8, IntervalMS: 1200}, {Levels: 3, IntervalMS: 1200, InOrder: true}}
	g := apptest.Start(t, shell.Config{Store: pilot.Open(stored.State())})
	g.Go("progress", "progress")
	var charts []string
	for range 4 {
		g.Go("chart/next", "progress")
		g.CatchUp()
		charts = append(charts, fmt.Sprint(g.State.Game, " ", g.State.Entries, " ", g.State.Best))
	}
	slices.Sort(charts)
	if want := []string{"bubbles 1 9000", "bubbles 2 700", "memory 1 3", "memory 1 8"}; !slices.Equal(charts, want) {
		t.Errorf("the charts are %q", charts)
	}
}

func TestTheListOfPlayersAsksWhoIsPlayingInChineseToo(t *testing.T) {
	g := apptest.Start(t, shell.Config{Config: launch.Config{Languages: []string{"zh"}}})
	g.Go("player", "players")
	if !g.Shows("谁来玩") || g.Shows("请输入名字") {
		t.Error("the title asks to type a name")
	}
}
