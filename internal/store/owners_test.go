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
	g.state.ChoosePlayer(name)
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

func TestAGameBeatsItsOldBackupAfterItsKeyWasForgotten(t *testing.T) {
	card, key := ramdisk.New(nil), store.OwnedKey(savedKey, "Ann")
	g := start(t, card)
	g.choose("Ann")
	for moves := 1; moves < 20; moves++ {
		g.set(key, saved{Game: 1, Moves: moves})
	}
	backup := card.Files()
	g.set(key, nil)
	g.choose("Bo")
	g.choose("Ann")
	g.set(key, saved{Game: 2, Moves: 1})
	g.mustSave()
	card.CopyIn(backup)
	if game, _ := store.Get[saved](&start(t, card).state, key); game.Game != 2 {
		t.Errorf("%+v is saved", game)
	}
}

func TestAGameThatMovesToItsFirstNameSurvivesATornWrite(t *testing.T) {
	card := ramdisk.New(nil)
	g := start(t, card)
	g.set(store.OwnedKey(savedKey, store.Unnamed), saved{Moves: 1})
	g.mustSave()
	name := namesIn(card, "state")[0]
	before := len(card.Files()[name])
	g.state.MoveValues(store.Unnamed, "Zoë")
	g.Note(g.state)
	text := card.Files()[name]
	for end := before; end <= len(text); end++ {
		state := start(t, ramdisk.New(map[string]string{name: text[:end]})).state
		if !state.HasGames("Zoë") && !state.HasGames(store.Unnamed) || end == len(text) && state.HasGames(store.Unnamed) {
			t.Fatalf("cut after %q, the values are %v", text[before:end], state.Values)
		}
	}
}

func TestTheBestsFilesGetOnlyNewBests(t *testing.T) {
	card := ramdisk.New(nil)
	g := start(t, card)
	for i := range 2000 {
		g.state.Add(store.Result{ID: store.NewID(), Game: "stars", Player: store.Name(fmt.Sprint("p", i%30)), Entry: star{1, 2}})
		if i%10 == 0 {
			g.mustSave()
		}
	}
	lines := 0
	for _, name := range namesIn(card, "bests") {
		lines += strings.Count(card.Files()[name], `"game"`)
	}
	g.mustSave()
	if lines < 26 || lines > 30 || len(readAll(t, card).All()) != 2000 {
		t.Errorf("the bests files have %d results, and the folder %d", lines, len(readAll(t, card).All()))
	}
}

func TestWithoutAClockTheOrderOfPlayOutlastsClearingTheScores(t *testing.T) {
	card := ramdisk.New(nil)
	g := start(t, card)
	var ids []string
	for i := range 6 {
		g.set(savedKey, saved{Moves: 1})
		ids = append(ids, g.finish("a", 1))
		g.mustSave()
		if i == 3 {
			g.state.ClearScores(table)
			g.mustSave()
		}
	}
	if all := readAll(t, card).All(); !slices.EqualFunc(all, ids, func(r store.Result, id string) bool { return r.ID == id }) {
		t.Errorf("%v were played, but the order is %+v", ids, all)
	}
}
