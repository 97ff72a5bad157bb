package store_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"glowpop/internal/store"
	"glowpop/internal/testrig/ramdisk"
)

func (g *game) choose(name store.Name) {
	recent, _ := store.Get[store.Names](&g.state, store.PlayersKey)
	g.set(store.PlayersKey, recent.Merge(store.Names{name}))
	g.set(store.NameKey, name)
	g.mustSave()
}

func TestTheStateDoesNotGrowWithEveryPlayer(t *testing.T) {
	card := ramdisk.New(nil)
	g := start(t, card)
	for i := range 2 * store.MaxPlayers {
		name := store.Name(fmt.Sprint("P", i))
		g.choose(name)
		g.set(store.OwnedKey(savedKey, name), saved{Moves: 1})
		g.set(store.OwnedKey("games.other", name), saved{Moves: 1})
		g.set(store.OwnedKey("games.other", name), nil)
	}
	g.mustSave()
	state := start(t, card).state
	_, hasOldest := store.Get[saved](&state, store.OwnedKey(savedKey, "p100"))
	if len(state.Values) != store.MaxPlayers+3 || !hasOldest {
		t.Errorf("there are %d values, and the game of the oldest player is kept: %v", len(state.Values), hasOldest)
	}
}

func TestAnotherPlayersDamagedGameIsFound(t *testing.T) {
	g := start(t, ramdisk.New(map[string]string{"state.jsonl": `{"key":"games.taps@Ann","value":{"moves":-1}}`}))
	if len(g.warnings) != 1 || !strings.Contains(g.warnings[0], "too few moves") {
		t.Errorf("got %q", g.warnings)
	}
}

func TestTheArchiveGivesARenamedGameOnlyToItsLastName(t *testing.T) {
	renamed := strings.Replace(resultLine("a", 1, "Bo", 5), `"order"`, `"revision":1,"order"`, 1)
	g := start(t, ramdisk.New(map[string]string{
		"archive-1.jsonl": resultLine("a", 1, "Ann", 5) + resultLine("b", 2, "ANN", 6) + resultLine("c", 3, "Anna", 7),
		"archive-2.jsonl": renamed + resultLine("b", 2, "ANN", 6),
	}))
	for name, want := range map[store.Name]string{"Ann": "ANN6", "Bo": "Bo5"} {
		if got := ranked(g.Archived(store.Names{name}, func() bool { return true })); got != want {
			t.Errorf("%s has %q, want %q", name, got, want)
		}
	}
}

func TestStarsOutlastAFullArchiveAndAnImport(t *testing.T) {
	var lines strings.Builder
	for i := range 1200 {
		fmt.Fprintf(&lines, `{"id":"s%d","order":%[1]d,"game":"stars","player":"p%[1]d","entry":{"Puzzle":1,"Stars":2}}`+"\n", i)
	}
	card := ramdisk.New(map[string]string{"results.jsonl": lines.String() + manyResults(300), "archive-999999.jsonl": strings.Repeat(" ", 65<<20)})
	start(t, card)
	other := ramdisk.New(nil)
	store.Import(other, parts, readAll(t, card), nil)
	for _, folder := range []store.Folder{card, other} {
		g := start(t, folder)
		g.choose("P7")
		if !slices.ContainsFunc(g.state.EarlierBests, func(r store.Result) bool { return r.ID == "s7" }) || len(g.state.Results) > 20 {
			t.Errorf("the earlier bests are %v, and %d results are in memory", g.state.EarlierBests, len(g.state.Results))
		}
	}
}
