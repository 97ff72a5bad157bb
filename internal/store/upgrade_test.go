package store_test

import (
	"fmt"
	"hash/crc32"
	"hash/crc64"
	"maps"
	"slices"
	"strings"
	"testing"

	"glowpop/internal/store"
	"glowpop/internal/testrig/ramdisk"
)

const version2 = `{"version": 2, "stamp": "A-1",
  "settings": {"rotation": 180},
  "scores": {"Taps": [
      {"name":"a","score":9},
      {"name":"b","score":8},
      {"name":"b","score":8}],
    "chess": [{"name":"c","elo":1500}]},
  "games": {"taps": {"moves":2}},
  "progress": {"Chess": [1,2]}}`

var version3 = map[string]string{
	"results-a.jsonl": `{"version":3}` + "\n" + oldResult("1", 1, "a", 9) + oldResult("2", 2, "b", 8) + oldResult("3", 3, "b", 8),
	"state-a.jsonl": `{"version":3}
{"key":"settings.rotation","value":180}
{"key":"games.taps@player","id":"4","value":{"moves":1}}
{"key":"games.taps@player","id":"4","revision":1,"value":{"moves":2}}
{"key":"progress.chess","value":[1,2]}
`}

const oldSummary = "a9 b8 b8; 180; 2 moves; [1,2]"

func (g *game) summary() string {
	rotation := ""
	if degrees := g.Settings().Rotation; degrees != nil {
		rotation = fmt.Sprint(*degrees)
	}
	g.ForgetOpenGames()
	return fmt.Sprintf("%s; %s; %d moves; %s", g.ranked(), rotation, g.savedGame().Moves, g.BoardValue("chess"))
}

func oldFolders() []map[string]string {
	return []map[string]string{{"glowpop.json": version2, "glowpop.json.bak": version2}, version3}
}

func TestOldFilesAreKeptAndAreMergedOnceHoweverOftenTheyArrive(t *testing.T) {
	for _, files := range oldFolders() {
		card := ramdisk.New(files)
		g := start(t, card)
		if got := g.summary(); got != oldSummary || len(g.warnings) > 0 {
			t.Errorf("got %s, with %q", got, g.warnings)
		}
		g.Finish(table, games, store.Ending{Entry: entry{1}})
		resave := strings.NewReplacer("\n", "\r\n\t", `"name":"a","score":9`, `"Score":9, "NAME":"a"`, "taps", "TAPS", "key", "KEY")
		for _, rename := range []func(string) string{strings.Clone, strings.ToUpper, func(name string) string { return "Copy of " + name }} {
			for name, text := range files {
				card.CopyIn(map[string]string{rename(name): text})
			}
			g.home()
		}
		for name, text := range files {
			card.CopyIn(map[string]string{name: "\ufeff" + resave.Replace(text)})
		}
		g.home()
		if got := start(t, card).summary(); got != "a9 b8 b8 Player1; 180; 0 moves; [1,2]" || len(g.warnings) > 0 {
			t.Errorf("after the same files came again: %s, with %q", got, g.warnings)
		}
		for name, text := range files {
			isKept := false
			for kept, keptText := range card.Files() {
				isKept = isKept || strings.HasPrefix(kept, name+".old-") && keptText == text
			}
			if !isKept || card.Files()[name] != "" {
				t.Errorf("%s has become %v", name, slices.Sorted(maps.Keys(card.Files())))
			}
		}
	}
}

func TestOldFilesOpenUnderOtherNamesAndOnACardThatCannotBeWritten(t *testing.T) {
	for _, files := range oldFolders() {
		for _, rename := range []func(string) string{strings.ToUpper, func(name string) string { return "Archive 12_Ann_" + name }} {
			card := ramdisk.New(nil)
			for name, text := range files {
				card.CopyIn(map[string]string{rename(name): text})
			}
			card.Before = func(string, string) error { return fmt.Errorf("read-only file system") }
			s, _ := store.Open(card, parts, func(err error) { t.Error(err) })
			firstRotation, err := s.Settings().Rotation, s.SaveNow()
			if got := (&game{Store: s}).summary(); got != oldSummary || err == nil || firstRotation == nil {
				t.Errorf("got %s, with %v; the first picture is turned by %v", got, err, firstRotation)
			}
		}
	}
}

func TestADamagedOldLineIsNamedAndCostsOnlyItself(t *testing.T) {
	const results, state = "results-a.jsonl", "state-a.jsonl"
	for _, c := range []struct{ file, old, new, message, lost, instead string }{
		{results, `:9}`, `:"many"}`, `"score" has the wrong kind`, "a9 ", ""},
		{results, `:9}`, `:9o}`, `line 2: invalid character 'o'`, "a9 ", ""},
		{results, `"score":9`, `"scroe":9`, `the field "scroe" is unknown`, "a9 ", ""},
		{results, `"id":"1",`, ``, `line 2: it needs`, "a9 ", ""},
		{results, `"a"`, `"` + strings.Repeat("a", 1_000_000) + `"`, `line 2: a name is longer than the limit of 100`, "a9 ", ""},
		{results, `:9}}`, `:9},"time":"2030-01-31T12:00:00+24:00"}`, `line 2: `, "a9 ", ""},
		{results, `{"version":3}`, `[]`, `line 1: it has the wrong kind`, "", ""},
		{state, `180`, `45`, `line 2: board/setting/rotation: it must be 0, 90`, "180", ""},
		{state, `rotation`, `rotate`, `line 2: board/setting/rotate: the field "rotate" is unknown`, "180", ""},
		{state, `:2}`, `:-1}`, `line 4: save/4: too few moves`, "2 moves", "1 moves"},
	} {
		files := maps.Clone(version3)
		files[c.file] = strings.Replace(files[c.file], c.old, c.new, 1)
		card := ramdisk.New(files)
		g := start(t, card)
		if len(g.warnings) != 1 || !strings.Contains(g.warnings[0], c.file+" is damaged (") || !strings.Contains(g.warnings[0], c.message) {
			t.Errorf("%s: it said %.300q", c.message, g.warnings)
		}
		g = start(t, card)
		if got := g.summary(); got != strings.Replace(oldSummary, c.lost, c.instead, 1) || len(g.warnings) > 0 || !slices.Contains(slices.Collect(maps.Values(card.Files())), files[c.file]) {
			t.Errorf("%s: the next start has %s, with %q", c.message, got, g.warnings)
		}
	}
}

func TestWhatVersion3HadEndedOrClearedStaysSoAfterItsOlderBackup(t *testing.T) {
	for name, later := range map[string]map[string]string{
		"finished":  {"results-b.jsonl": oldResult("4", 9, "Player", 0)},
		"abandoned": {"state-b.jsonl": `{"key":"games.taps@player","id":"4","revision":2}`},
		"replaced":  {"state-b.jsonl": `{"key":"games.taps@player","id":"4","revision":3,"value":{"game":7,"moves":0}}`},
	} {
		card := ramdisk.New(later)
		card.CopyIn(map[string]string{
			"archive-000001-b.jsonl": oldResult("1", 1, "a", 9),
			"results-c.jsonl":        strings.Replace(oldResult("2", 2, "c", 8), `"order"`, `"revision":1,"order"`, 1),
			"state-c.jsonl":          `{"key":"settings.rotation","revision":5}`,
		})
		start(t, card)
		card.CopyIn(version3)
		g := start(t, card)
		if got := g.summary(); got != "c8 b8; ; 0 moves; [1,2]" || (g.savedGame().Game == 7) != (name == "replaced") {
			t.Errorf("%s: got %s, with %+v", name, got, g.savedGame())
		}
	}
}

func TestTwoEndingsOfOneOldGameAreBothKept(t *testing.T) {
	g := start(t, ramdisk.New(map[string]string{"results-a.jsonl": oldResult("1", 1, "a", 9), "results-b.jsonl": oldResult("1", 1, "a", 7)}))
	if g.ranked() != "a9 a7" {
		t.Errorf("got %s", g.ranked())
	}
}

func TestEveryOldWordForAPlayerIsTheUnnamedOneAndLetterCaseMakesNoOther(t *testing.T) {
	text := `{"key":"players","value":["Ann"]}` + "\n"
	for i, name := range strings.Fields("Player 玩家 Jugador Joueur Spieler ann ANN") {
		text += oldResult(fmt.Sprint(i), i, name, 1)
	}
	g := start(t, ramdisk.New(map[string]string{"state.jsonl": text}))
	if got := g.ranked(); got != "Player1 Player1 Player1 Player1 Player1 Ann1 Ann1" || len(g.Recent()) != 2 || !g.HasPlayed("") || g.Current().Name != "" {
		t.Errorf("got %s, of %v, and %v is playing", got, g.Recent(), g.Current())
	}
}

func TestTheSecondCopyReplacesWhatTheFirstHasLost(t *testing.T) {
	for first, message := range map[string]string{
		"":             "line 1: unexpected end",
		version2[:100]: "line 4: unexpected end",
		strings.Replace(version2, `"scores"`, `"score"`, 1): `line 3: the key "score" is unknown`,
		strings.Replace(version2, `:9`, `:"many"`, 1):       `line 4: scores.taps: `,
		strings.Replace(version2, `180`, `45`, 1):           "line 2: settings.rotation: ",
		strings.Replace(version2, `:2}`, `:-2}`, 1):         "line 8: games.taps: ",
	} {
		card := ramdisk.New(map[string]string{"glowpop.json": first, "glowpop.json.bak": version2})
		g := start(t, card)
		if got := g.summary(); got != oldSummary || len(g.warnings) != 1 || !strings.Contains(g.warnings[0], message) {
			t.Errorf("%s: got %s, with %q", message, got, g.warnings)
		}
		if !slices.Contains(slices.Collect(maps.Values(card.Files())), first) {
			t.Errorf("%s: the original is lost", message)
		}
	}
}

func TestASecondCopyAddsItsScoresOnlyIfItIsFromAnotherRun(t *testing.T) {
	for stamp, want := range map[string]string{"A-0": "a9 b8 b8", "B-7": "a9 b8 b8 z7"} {
		second := strings.NewReplacer("A-1", stamp, `"a","score":9`, `"z","score":7`).Replace(version2)
		if got := start(t, ramdisk.New(map[string]string{"glowpop.json": version2, "glowpop.json.bak": second})).ranked(); got != want {
			t.Errorf("%s ranks %s", stamp, got)
		}
	}
}

func journalFor(base string) (text string) {
	checksum := uint32(0)
	for _, line := range []string{fmt.Sprintf(`{"base":"%x"}`, crc64.Checksum([]byte(base), crc64.MakeTable(crc64.ECMA))),
		`{"changes":[{"in":"games","key":"taps","text":"{\"moves\":3}"}]}`,
		`{"changes":[{"in":"games","key":"taps","head":9,"text":"4","tail":1}]}`} {
		checksum = crc32.Update(checksum, crc32.IEEETable, []byte(line))
		text += fmt.Sprintf("%08x %s\n", checksum, line)
	}
	return text
}

func TestAJournalAppliesOnlyToItsOwnCopyAndUpToATornLine(t *testing.T) {
	for i, c := range []struct {
		files map[string]string
		moves int
	}{
		{map[string]string{"glowpop.json": version2, "glowpop.journal": journalFor(version2)}, 4},
		{map[string]string{"glowpop.json": version2, "glowpop.journal": strings.Replace(journalFor(version2), `"4"`, `"5"`, 1)}, 3},
		{map[string]string{"glowpop.json": version2, "glowpop.journal": journalFor("another")}, 2},
		{map[string]string{"glowpop.json": version2 + " ", "glowpop.json.bak": version2, "glowpop.journal": journalFor(version2)}, 4},
		{map[string]string{"glowpop.journal": journalFor("")}, 4},
	} {
		if game := start(t, ramdisk.New(c.files)).savedGame(); game.Moves != c.moves {
			t.Errorf("case %d has %d moves", i, game.Moves)
		}
	}
}

func TestAKillDuringAnUpgradeLosesAndDoublesNothing(t *testing.T) {
	for _, files := range []map[string]string{{"glowpop.json": version2, "glowpop.json.bak": version2, "glowpop.journal": journalFor(version2)}, version3} {
		card := ramdisk.New(files)
		want := start(t, ramdisk.New(files)).summary()
		card.Before = func(operation, name string) error {
			g := start(t, ramdisk.New(card.Files()))
			got := g.summary()
			g.RemoveGame(games)
			g.ForgetOpenGames()
			if got != want || g.SavedGame(games) != nil {
				t.Errorf("before %s %s: got %s, and then %s", operation, name, got, g.SavedGame(games))
			}
			return nil
		}
		start(t, card)
	}
}
