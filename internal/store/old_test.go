package store_test

import (
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strings"
	"testing"

	"glowpop/internal/store"
	"glowpop/internal/store/legacy"
	"glowpop/internal/testrig/ramdisk"
)

const oldFile = `{"version": 2, "stamp": "A-1",
  "settings": {"rotation": 180},
  "scores": {"Taps": [
      {"name":"a","score":9},
      {"name":"b","score":8},
      {"name":"b","score":8}],
    "chess": [{"name":"c","elo":1500}]},
  "games": {"taps": {"moves":2}},
  "progress": {"Chess": [1,2]}}`

const oldSummary = "a9 b8 b8; 180; 2 moves; [1,2]"

func TestOldFilesAreKeptAndAreMergedOnceHoweverOftenTheyArrive(t *testing.T) {
	files := map[string]string{"glowpop.json": oldFile, "glowpop.json.bak": oldFile}
	card := ramdisk.New(files)
	g := start(t, card)
	if got := summaryOf(start(t, card).state); got != oldSummary || len(g.warnings) > 0 {
		t.Errorf("got %s, with %q", got, g.warnings)
	}
	g.finish("d", 1)
	resaved := "\ufeff" + strings.NewReplacer("\n", "\r\n", `"name":"a","score":9`, `"Score":9, "NAME":"a"`).Replace(oldFile)
	for _, files := range []map[string]string{files, files} {
		card.CopyIn(files)
		g.mustSave()
	}
	if got := summaryOf(start(t, card).state); got != "a9 b8 b8 d1; 180; 0 moves; [1,2]" {
		t.Errorf("after the same files came again: %s", got)
	}
	kept := namesIn(card, "glowpop.")
	if len(kept) != 2 || card.Files()[kept[0]] != oldFile || !strings.Contains(kept[0], ".old-") {
		t.Errorf("the old files are %v", kept)
	}
	card.CopyIn(map[string]string{"glowpop.json": resaved})
	if n := len(start(t, card).state.Results); n != 5 {
		t.Errorf("with the unknown game's, there are %d results", n)
	}
}

func TestTheSecondCopyReplacesWhatTheFirstHasLost(t *testing.T) {
	for first, message := range map[string]string{
		"":            "line 1: unexpected end",
		oldFile[:100]: "line 4: unexpected end",
		strings.Replace(oldFile, `"scores"`, `"score"`, 1): `line 3: the key "score" is unknown`,
		strings.Replace(oldFile, `:9`, `:"many"`, 1):       `line 4: scores.taps: "score" has the wrong kind`,
		strings.Replace(oldFile, `180`, `45`, 1):           "line 2: settings.rotation: it must be",
		strings.Replace(oldFile, `:2}`, `:-2}`, 1):         "line 8: games.taps: too few moves",
	} {
		card := ramdisk.New(map[string]string{"glowpop.json": first, "glowpop.json.bak": oldFile})
		g := start(t, card)
		if got := summaryOf(g.state); got != oldSummary || len(g.warnings) != 1 || !strings.Contains(g.warnings[0], message) {
			t.Errorf("%s: got %s, with %q", message, got, g.warnings)
		}
		if !slices.Contains(slices.Collect(maps.Values(card.Files())), first) {
			t.Errorf("%s: the original is lost", message)
		}
	}
}

func TestASecondCopyAddsItsScoresOnlyIfItIsFromAnotherRun(t *testing.T) {
	for stamp, want := range map[string]string{"A-0": "a9 b8 b8", "B-7": "a9 b8 b8 z7"} {
		second := strings.NewReplacer("A-1", stamp, `"a","score":9`, `"z","score":7`).Replace(oldFile)
		mustRank(t, ramdisk.New(map[string]string{"glowpop.json": oldFile, "glowpop.json.bak": second}), want)
	}
}

func TestAJournalAppliesOnlyToItsOwnCopyAndUpToATornLine(t *testing.T) {
	journalFor := func(base string) (text string) {
		checksum := uint32(0)
		for _, line := range []string{`{"base":"` + legacy.Fingerprint(base) + `"}`,
			`{"changes":[{"in":"games","key":"taps","text":"{\"moves\":3}"}]}`,
			`{"changes":[{"in":"games","key":"taps","head":9,"text":"4","tail":1}]}`} {
			checksum = crc32.Update(checksum, crc32.IEEETable, []byte(line))
			text += fmt.Sprintf("%08x %s\n", checksum, line)
		}
		return text
	}
	for i, c := range []struct {
		files map[string]string
		moves int
	}{
		{map[string]string{"glowpop.json": oldFile, "glowpop.journal": journalFor(oldFile)}, 4},
		{map[string]string{"glowpop.json": oldFile, "glowpop.journal": strings.Replace(journalFor(oldFile), `"4"`, `"5"`, 1)}, 3},
		{map[string]string{"glowpop.json": oldFile, "glowpop.journal": journalFor("another")}, 2},
		{map[string]string{"glowpop.json": oldFile + " ", "glowpop.json.bak": oldFile, "glowpop.journal": journalFor(oldFile)}, 4},
		{map[string]string{"glowpop.journal": journalFor("")}, 4},
	} {
		if game, _ := store.Get[saved](&open(t, ramdisk.New(c.files)).state, savedKey); game.Moves != c.moves {
			t.Errorf("case %d has %d moves", i, game.Moves)
		}
	}
}
