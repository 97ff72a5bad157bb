package store_test

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"glowpop/internal/store"
	"glowpop/internal/testrig/ramdisk"
)

func TestWhatIsSavedOpensAgainFromARealFolder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "made", "yet")
	g := start(t, store.Disk(dir))
	g.finish("a", 5)
	g.set(savedKey, saved{Moves: 3})
	g.state.SetSettings(store.Settings{Rotation: new(0), Language: "zh"})
	g.mustSave()
	if _, _, err := store.Open(store.Disk(dir), parts, nil); !errors.Is(err, store.ErrBusy) {
		t.Errorf("a second program got %v", err)
	}
	if err := g.SaveCalibration("1 2 3"); err != nil {
		t.Error(err)
	}
	g.Close()

	g = start(t, store.Disk(dir))
	defer g.Close()
	game, _ := store.Get[saved](&g.state, savedKey)
	calibration, _ := os.ReadFile(filepath.Join(dir, store.CalibrationFile))
	if settings := g.state.Settings(); ranked(g.state.Results) != "a5" || game.Moves != 3 || settings.Language != "zh" || settings.Rotation == nil || string(calibration) != "1 2 3" {
		t.Errorf("got %+v, and the calibration %q", g.state, calibration)
	}
}

func TestStartingAndStoppingWritesNothing(t *testing.T) {
	card := ramdisk.New(nil)
	g := start(t, card)
	g.finish("a", 5)
	g.set(savedKey, saved{Moves: 3})
	g.mustSave()
	card.Before = func(operation, name string) error {
		t.Errorf("%s %s", operation, name)
		return nil
	}
	g.mustSave()
	start(t, card).mustSave()
}

func TestEachMoveSurvivesAKillAndTheStateFileStaysShort(t *testing.T) {
	card := ramdisk.New(nil)
	g := start(t, card)
	for moves := 1; moves <= 1500; moves++ {
		g.set(savedKey, saved{Moves: moves})
		if moves%100 != 0 {
			continue
		}
		if game, _ := store.Get[saved](&open(t, ramdisk.New(card.Files())).state, savedKey); game.Moves != moves {
			t.Fatalf("after %d moves, %d are saved", moves, game.Moves)
		}
		g.mustSave()
		if names := namesIn(card, ""); len(names) != 1 || len(card.Files()[names[0]]) > 33<<10 {
			t.Fatalf("after %d moves, the files are %v", moves, names)
		}
	}
}

func TestAVisitorsNameLeavesNoTraceInTheStateFile(t *testing.T) {
	card := ramdisk.New(nil)
	g := start(t, card)
	g.set(store.NameKey, "Ann")
	g.mustSave()
	g.state.RemoveVisitor()
	g.mustSave()
	for name, text := range card.Files() {
		if strings.Contains(text, "Ann") {
			t.Errorf("%s is %s", name, text)
		}
	}
}

func TestATieRanksBelowTheEarlierResultWithoutAClock(t *testing.T) {
	card := ramdisk.New(nil)
	for _, player := range strings.Fields("e d c b a") {
		g := start(t, card)
		g.finish(player, 1)
		g.mustSave()
	}
	mustRank(t, card, "e1 d1 c1 b1 a1")
}

func TestALateCardKeepsItsValuesUnlessThePlayerHasChangedThem(t *testing.T) {
	late := ramdisk.New(nil)
	g := start(t, late)
	for volume := range 5 {
		g.state.SetSettings(store.Settings{Volume: &volume, Language: "zh"})
	}
	g.set("progress.seen", seen(1))
	g.set(savedKey, saved{Game: 1, Moves: 1})
	g.finish("old", 5)
	g.set(savedKey, saved{Game: 2, Moves: 1})
	g.mustSave()

	card := ramdisk.New(nil)
	g = start(t, card)
	g.state.SetSettings(store.Settings{Volume: new(99)})
	g.set("progress.seen", seen(2))
	g.set(savedKey, saved{Game: 3, Moves: 1})
	g.finish("new", 3)
	g.mustSave()
	card.Mount(late.Files())
	for range 2 { // the second time, its files come back in a later run
		g.mustSave()
		g = start(t, card)
		game, _ := store.Get[saved](&g.state, savedKey)
		pages, _ := store.Get[seen](&g.state, "progress.seen")
		if s := g.state.Settings(); *s.Volume != 99 || s.Language != "zh" || pages != 3 || game.Game != 2 {
			t.Errorf("the volume is %d, with %+v, pages %d and %+v", *s.Volume, s, pages, game)
		}
		mustRank(t, card, "old5 new3")
		card.CopyIn(late.Files())
	}
}

func TestEverythingIsWrittenAgainIfTheFolderIsEmptied(t *testing.T) {
	card := ramdisk.New(nil)
	g := start(t, card)
	g.finish("a", 5)
	g.set("name", "Ann")
	g.mustSave()
	g = start(t, card)
	card.Mount(nil)
	g.mustSave()
	mustRank(t, card, "a5")
	if name, _ := store.Get[string](&start(t, card).state, "name"); name != "Ann" {
		t.Errorf("the name is %q", name)
	}
}

func TestAFileOfALaterVersionIsLeftAloneAndSavingResumesWithoutIt(t *testing.T) {
	for _, name := range []string{"state-x.jsonl", "results-x.jsonl", "glowpop.json"} {
		files := map[string]string{name: `{"version": 99, "scores": "in a new shape"}`}
		card := ramdisk.New(files)
		g := open(t, card)
		_ = g.save()
		g.finish("a", 5)
		if err := g.save(); err == nil || !strings.Contains(err.Error(), name+" is left alone") || !maps.Equal(card.Files(), files) {
			t.Errorf("saving gave %v, and left %v", err, card.Files())
		}
		card.Mount(nil)
		g.mustSave()
		mustRank(t, card, "a5")
	}
}

func TestDefaultDir(t *testing.T) {
	for _, c := range [][4]string{{"/s", "/x", "/h", "/s"}, {"", "/x", "/h", "/x/glowpop"}, {"", "", "/h", "/h/.local/state/glowpop"}, {"", "", "/", "/var/lib/glowpop"}, {"", "", "", "/var/lib/glowpop"}} {
		t.Setenv("STATE_DIRECTORY", c[0])
		t.Setenv("XDG_STATE_HOME", c[1])
		t.Setenv("HOME", c[2])
		if got := store.DefaultDir(); got != c[3] && runtime.GOOS != "windows" {
			t.Errorf("%q: got %s", c, got)
		}
	}
}
