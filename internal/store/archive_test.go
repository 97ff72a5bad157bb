package store_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"glowpop/internal/store"
	"glowpop/internal/testrig/ramdisk"
)

const topTen = "p9 p9 p9 p9 p9 p9 p9 p9 p9 p9"

func manyResults(n int) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(resultLine(fmt.Sprint("many", i), i, "p", i%10))
	}
	return text.String()
}

func TestALongTimeInALobbyKeepsEverythingAndFewResultsInMemory(t *testing.T) {
	card := ramdisk.New(map[string]string{"results-a.jsonl": `{"id":"s","game":"stars","entry":{"Puzzle":7,"Stars":1}}` + "\n" + `{"id":"c","game":"chess","entry":{}}`})
	g := start(t, card)
	for i := range 500 {
		g.finish("p", i%10)
		g.mustSave()
		if files := namesIn(card, ".jsonl"); len(g.state.Results) > 230 || len(files) > 20 {
			t.Fatalf("after %d games, there are %d results in memory, and the files %v", i, len(g.state.Results), files)
		}
	}
	mustRank(t, card, topTen)
	s := readAll(t, card)
	hasChess := slices.ContainsFunc(s.Results, func(r store.Result) bool { return r.Game == "chess" })
	if len(s.Results)+len(s.Archived) != 502 || len(s.All()) != 502 || len(stars.Shown(s.Results)) != 1 || !hasChess {
		t.Errorf("%d results are in use, and %d are archived", len(s.Results), len(s.Archived))
	}
}

func TestAHugeResultsFileIsNotReadAtTheStartNorHeldInMemory(t *testing.T) {
	card := ramdisk.New(map[string]string{"results.jsonl": manyResults(5000)})
	first := open(t, card)
	g := start(t, card)
	if s := readAll(t, card); len(first.state.Results) > 0 || len(g.state.Results) > 210 || len(s.Results) > 210 || len(s.All()) != 5000 {
		t.Errorf("%d results are in memory, and %d in the folder", len(g.state.Results), len(s.All()))
	}
	mustRank(t, card, topTen)
}

func TestTheOldestOfTheArchiveMakesRoom(t *testing.T) {
	large := strings.Repeat(" ", 22<<20)
	card := ramdisk.New(map[string]string{"archive-000001-z.jsonl": large, "archive-000002-a.jsonl": large, "archive-000003-b.jsonl": large, "results.jsonl": manyResults(1001)})
	start(t, card)
	if names := namesIn(card, "archive-"); len(names) != 3 || names[0] != "archive-000002-a.jsonl" || !strings.HasPrefix(names[2], "archive-000004-") {
		t.Errorf("the archive is %v", names)
	}
	mustRank(t, card, topTen)
}

func TestAGameWhoseResultIsArchivedDoesNotComeBack(t *testing.T) {
	card := ramdisk.New(nil)
	g := start(t, card)
	g.set(savedKey, saved{Moves: 1})
	backup := card.Files()
	g.finish("a", 5)
	g.set(savedKey, saved{Moves: 2})
	g.finish("b", 3)
	g.mustSave()
	g.state.ClearScores(table)
	g.mustSave()
	card.CopyIn(backup)
	if game, ok := store.Get[saved](&start(t, card).state, savedKey); ok || len(readAll(t, card).Archived) != 2 {
		t.Errorf("%+v is saved", game)
	}
	mustRank(t, card, "")
}

func TestOnlyTheClassesThatWerePlayedLastAreShown(t *testing.T) {
	var state store.State
	for _, s := range []star{{1, 3}, {9, 1}, {1, 2}, {5, 1}} {
		state.Add(store.Result{ID: store.NewID(), Game: "stars", Entry: s})
	}
	recent := stars
	recent.MaxClasses = 2
	if shown := recent.Shown(state.Results); len(shown) != 2 || shown[0].Entry != (star{1, 3}) || shown[1].Entry != (star{5, 1}) {
		t.Errorf("got %+v", shown)
	}
}

func TestAnImportKeepsOwnValuesAndASecondAddsNothing(t *testing.T) {
	source := ramdisk.New(map[string]string{"results.jsonl": manyResults(300), "archive-1.jsonl": resultLine("cleared", 1, "q", 99),
		"state.jsonl": `{"key":"name","revision":9,"value":"Bo"}` + "\n" + `{"key":"settings.volume","value":5}`})
	card := ramdisk.New(nil)
	g := start(t, card)
	g.set("name", "Ann")
	g.mustSave()
	g = start(t, card)
	for _, want := range []int{301, 0} {
		before := card.Files()
		added, err := store.Import(card, parts, readAll(t, source), nil)
		if err != nil || added != want || want == 0 && !maps.Equal(before, card.Files()) {
			t.Errorf("it added %d, want %d (%v)", added, want, err)
		}
		g.mustSave()
	}
	if name, _ := store.Get[string](&g.state, "name"); name != "Ann" || *g.state.Settings().Volume != 5 || ranked(g.state.Results) != topTen {
		t.Errorf("%s has %s", name, ranked(g.state.Results))
	}
}

func TestClearedScoresStayClearedWhenOtherFilesHaveJustArrived(t *testing.T) {
	card := ramdisk.New(soundFiles)
	g := start(t, card)
	card.CopyIn(map[string]string{"results-new.jsonl": resultLine("new", 1, "n", 1)})
	g.state.ClearScores(table)
	g.mustSave()
	mustRank(t, card, "n1")
}

func TestClearedScoresStayClearedIfRemovingTheirFileFailsOnce(t *testing.T) {
	card := ramdisk.New(soundFiles)
	g := start(t, card)
	card.Before = func(operation, _ string) error {
		if operation != "remove" {
			return nil
		}
		card.Before = nil
		return errors.New("input/output error")
	}
	g.state.ClearScores(table)
	if g.save() == nil {
		t.Error("the failure was not reported")
	}
	g.mustSave()
	mustRank(t, card, "")
}
