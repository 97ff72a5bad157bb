package store_test

import (
	"strings"
	"testing"

	"glowpop/internal/store"
	"glowpop/internal/testrig/ramdisk"
)

func TestACopyOfAGameCountsAgainOnlyIfItEndsDifferently(t *testing.T) {
	var state store.State
	finish := func(moves string) string {
		return state.Add(store.Result{ID: "same", Game: "taps", Entry: entry{5}, Moves: moves})
	}
	first, again, other := finish("aa"), finish("aa"), finish("ab")
	if first != "same" || again != "same" || other == "same" || len(state.Results) != 2 {
		t.Errorf("the ids are %s, %s and %s, for %d results", first, again, other, len(state.Results))
	}
}

func TestAnExportHasArchivedAndUnsavedResults(t *testing.T) {
	warn := func(err error) { t.Error(err) }
	folder := ramdisk.New(map[string]string{"archive-1.jsonl": `{"id":"old","game":"taps","entry":{"score":1}}`})
	kept, state, _ := store.Open(folder, parts, warn)
	folder.Before = func(string, string) error { return store.ErrBusy }
	state.ChoosePlayer("小明")
	state.Add(store.Result{ID: "new", Game: "taps", Entry: entry{2}})
	kept.Note(state)

	name, text := kept.Export()
	if !strings.HasPrefix(name, "results-小明-") {
		t.Errorf("its name is %s", name)
	}
	downloads := ramdisk.New(map[string]string{name: string(text), "Renamed.JSONL": string(text)})
	inFolder, _ := store.ReadAll(downloads, parts, warn)
	byItself, _ := store.ReadFile(downloads, "Renamed.JSONL", parts, warn)
	if len(inFolder.All()) != 2 || len(byItself.All()) != 2 {
		t.Errorf("it holds %s", text)
	}
}
