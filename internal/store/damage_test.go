package store_test

import (
	"fmt"
	"io"
	"io/fs"
	"maps"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"glowpop/internal/store"
	"glowpop/internal/testrig/ramdisk"
)

var soundFiles = map[string]string{
	"results-a.jsonl": `{"version":3}` + "\n" + resultLine("1", 1, "a", 9) + resultLine("2", 2, "b", 8) + resultLine("3", 3, "小明", 7),
	"state-a.jsonl": `{"version":3}
{"key":"settings.rotation","value":180}
{"key":"games.taps","id":"4","value":{"moves":1}}
{"key":"games.taps","id":"4","value":{"moves":2}}
{"key":"progress.chess","value":[1,2]}
`}

func summaryOf(state store.State) string {
	game, _ := store.Get[saved](&state, savedKey)
	return fmt.Sprintf("%s; %s; %d moves; %s", ranked(state.Results), state.Values["settings.rotation"].JSON, game.Moves, state.Values["progress.chess"].JSON)
}

const soundSummary = "a9 b8 小明7; 180; 2 moves; [1,2]"

func TestAFileReadsTheSameHoweverItIsSaved(t *testing.T) {
	for name, resave := range map[string]func(string) string{
		"BOM":        func(text string) string { return "\ufeff" + text },
		"CRLF":       strings.NewReplacer("\n", "\r\n\r\n\t", ":", " : ").Replace,
		"no newline": strings.TrimSpace,
		"capitals":   strings.NewReplacer("taps", "TAPS", "score", "Score", "key", "KEY", "rotation", "Rotation", "version", "Version").Replace,
		"UTF-16": func(text string) string {
			text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
			return text
		},
	} {
		card := ramdisk.New(nil)
		for file, text := range soundFiles {
			card.CopyIn(map[string]string{file: resave(text)})
		}
		g := start(t, card)
		g.set("name", "Ann")
		g.mustSave()
		again := start(t, card)
		if got := summaryOf(again.state); got != soundSummary || len(g.warnings)+len(again.warnings) > 0 {
			t.Errorf("%s: got %s, with %v", name, got, g.warnings)
		}
	}
}

func TestADamagedLineIsNamedAndKeptAndCostsOnlyItself(t *testing.T) {
	const results, state = "results-a.jsonl", "state-a.jsonl"
	for _, c := range []struct{ file, old, new, message, lost, instead string }{
		{results, `:8}`, `:"many"}`, `line 3: "score" has the wrong kind`, "b8 ", ""},
		{results, `:8}`, `:8o}`, `line 3: invalid character 'o'`, "b8 ", ""},
		{results, `"score":8`, `"scroe":8`, `line 3: the key "scroe" is unknown`, "b8 ", ""},
		{results, `"id":"2",`, ``, `line 3: it needs`, "b8 ", ""},
		{results, `:8}}`, `:8},"time":"2030-01-31T12:00:00+24:00"}`, `line 3: Time.MarshalText: timezone`, "b8 ", ""},
		{results, `:8}}`, `:8}}}`, `line 3: there is more text`, "b8 ", ""},
		{results, `:8}}`, strings.Repeat("\x00", 2<<20), `line 3: it is longer than`, "b8 ", ""},
		{results, ":7}}\n", ":7", `line 4: it is cut short`, " 小明7", ""},
		{results, `{"version":3}`, `[]`, `line 1: it has the wrong kind`, "", ""},
		{state, `180`, `45`, `line 2: settings.rotation: it must be 0, 90`, "180", ""},
		{state, `rotation`, `rotate`, `line 2: settings.rotate: the key "rotate" is unknown`, "180", ""},
		{state, `:2}`, `:-1}`, `line 4: games.taps: too few moves`, "2 moves", "1 moves"}, // its part's key has a capital letter
	} {
		files := maps.Clone(soundFiles)
		files[c.file] = strings.Replace(files[c.file], c.old, c.new, 1)
		card := ramdisk.New(files)
		g := start(t, card)
		if len(g.warnings) != 1 || !strings.Contains(g.warnings[0], c.file+" is damaged ("+c.message) || !g.FoundDamage() {
			t.Errorf("%s: it said %q", c.message, g.warnings)
		}
		g = start(t, card)
		if got := summaryOf(g.state); got != strings.Replace(soundSummary, c.lost, c.instead, 1) || len(g.warnings) > 0 {
			t.Errorf("%s: the next start has %s, with %q", c.message, got, g.warnings)
		}
		if card.Files()[c.file+".damaged"] != files[c.file] || len(namesIn(card, "archive")) > 0 {
			t.Errorf("%s: the files are %v", c.message, namesIn(card, ""))
		}
	}
}

// badSector is a card on which one file cannot be read.
type badSector struct {
	*ramdisk.Folder
	name string
}

func (f badSector) Open(name string) (io.ReadCloser, error) {
	if name == f.name {
		return nil, fmt.Errorf("%s: %w", name, fs.ErrPermission)
	}
	return f.Folder.Open(name)
}

func TestAFileThatCannotBeReadIsLeftAloneAndSavingGoesOn(t *testing.T) {
	for name := range soundFiles {
		card := ramdisk.New(soundFiles)
		g := start(t, badSector{card, name})
		g.set(savedKey, nil)
		for range 20 { // enough for the files to be combined
			g.finish("p", 0)
			g.mustSave()
		}
		if got := len(readAll(t, card).All()); got != 23 || card.Files()[name] != soundFiles[name] || len(g.warnings) != 1 {
			t.Errorf("%s: %d results, and the warnings %q", name, got, g.warnings)
		}
	}
}

func TestReadingChangesNothingAndMakesNamesPlain(t *testing.T) {
	files := map[string]string{"results.jsonl": "damaged\n" + `{"id":"1","game":"taps","player":"\u001b[2J\u009b\u202e\n高","entry":{"score":9}}`}
	card, warnings := ramdisk.New(files), 0
	s, err := store.Read(card, parts, func(error) { warnings++ })
	if err != nil || ranked(s.Results) != "?[2J???高9" || warnings != 1 || !maps.Equal(card.Files(), files) {
		t.Errorf("got %q and %v, with %d warnings", ranked(s.Results), err, warnings)
	}
}
