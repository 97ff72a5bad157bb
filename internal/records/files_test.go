package records_test

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"glowpop/internal/records"
	"glowpop/internal/testrig/ramdisk"
)

const (
	soundFile = `{"version":4}
{"key":"a","stamp":1,"value":1}
{"key":"b","stamp":1,"value":2}
{"key":"b","stamp":2,"value":3}
[{"key":"c","stamp":1,"value":4},{"key":"d","stamp":1}]
{"key":"小","stamp":1,"value":5}
`
	soundText = "a=1 b=3 c=4 d= 小=5"
)

func TestTheLatestStampWinsInAnyOrder(t *testing.T) {
	versions := []records.Record{records.New("k", 1, 9), records.New("k", 1, 9).Removal(), records.New("k", 2, 3), records.New("k", 2, 4)}
	for i, a := range versions {
		for j, b := range versions {
			set := records.Set{}
			set.Add(a)
			set.Add(b)
			if want := versions[max(i, j)]; set["k"].Stamp != want.Stamp || string(set["k"].Value) != string(want.Value) {
				t.Errorf("%v and then %v give %v", a, b, set["k"])
			}
		}
	}
}

func TestANewRecordBeatsOneFromTheFutureEvenIfTheCacheLacksIt(t *testing.T) {
	card := ramdisk.New(map[string]string{"records-a.jsonl": `{"key":"cold","stamp":9000000000000,"value":1}`})
	start(t, card)
	p := start(t, card)
	p.put(0, "cold")
	if got := text(readAll(card.Files())); got != "cold=0" || p.fullReads > 0 {
		t.Errorf("it has %s, after %d full reads", got, p.fullReads)
	}
}

func TestAFileReadsTheSameHoweverItIsSavedAndWhateverItIsCalled(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(soundFile)
	for name, saved := range map[string]string{
		"records-a.jsonl":         "\ufeff" + soundFile,
		"Copy of records-a.jsonl": strings.NewReplacer("\n", "\r\n\r\n\t", ":", " : ").Replace(soundFile),
		"RECORDS-A.JSONL":         strings.TrimSpace(soundFile),
		"Ann_1234_upload.jsonl":   strings.NewReplacer("key", "KEY", "stamp", "Stamp", "version", "Version").Replace(soundFile),
		"mine (1).jsonl.doc":      utf16,
		"no-header.jsonl":         strings.NewReplacer(`{"version":4}`, "", `"a"`, `"\u0061"`, `"stamp":1}`, `"stamp":1,"value":null}`).Replace(soundFile),
	} {
		if p := start(t, ramdisk.New(map[string]string{name: saved})); text(p.set) != soundText || len(p.warnings) > 0 {
			t.Errorf("%s: got %s, with %v", name, text(p.set), p.warnings)
		}
	}
}

func TestTheFilesOfOtherProgramsAreLeftAsTheyAre(t *testing.T) {
	others := map[string]string{"trace.jsonl": `{"ms":1,"screen":"home"}`, "._records-a.jsonl": "\x00\x05", "config.json": `{"version":1}`, "cache-notes.doc": "a"}
	card := ramdisk.New(others)
	card.CopyIn(map[string]string{"records-a.jsonl": soundFile})
	p := start(t, card)
	card.CopyIn(map[string]string{"trace.jsonl": others["trace.jsonl"]})
	p.mustSave()
	for name, want := range others {
		if card.Files()[name] != want || len(p.warnings) > 0 || p.fullReads != 1 {
			t.Errorf("%s has %q, after %d reads with %q", name, card.Files()[name], p.fullReads, p.warnings)
		}
	}
}

func TestADamagedLineIsNamedAndKeptAndCostsOnlyItself(t *testing.T) {
	for _, c := range []struct{ old, new, message, lost, instead string }{
		{`:3}`, `:"many"}`, `line 4: it has the wrong kind`, "b=3", "b=2"},
		{`:3}`, `:3o}`, `line 4: there is more text`, "b=3", "b=2"},
		{`:3}`, `:-3}`, `line 4: it is negative`, "b=3", "b=2"},
		{`:3}`, `:}`, `line 4: invalid character`, "b=3", "b=2"},
		{`"stamp":2`, `"stmap":2`, `line 4: the field "stmap" is unknown`, "b=3", "b=2"},
		{`"stamp":2`, `"stamp":9223372036854775807`, `line 4: it needs`, "b=3", "b=2"},
		{`"key":"a",`, ``, `line 2: it needs`, "a=1 ", ""},
		{`:3}`, strings.Repeat("\x00", 2<<20), `line 4: it is longer than`, "b=3", "b=2"},
		{":5}\n", ":5", `line 6: it is cut short`, " 小=5", ""},
		{`"stamp":1}]`, `"stamp":1}`, `line 5: it is cut short`, "c=4 d= ", ""},
		{`{"version":4}`, `{"versoin":4}`, `line 1: the field "versoin"`, "", ""},
	} {
		damaged := strings.Replace(soundFile, c.old, c.new, 1)
		card := ramdisk.New(map[string]string{"records-a.jsonl": damaged})
		p := start(t, card)
		if len(p.warnings) != 1 || !strings.Contains(p.warnings[0], "records-a.jsonl is damaged ("+c.message) || !p.Status().Damaged {
			t.Errorf("%s: it said %q", c.message, p.warnings)
		}
		p = start(t, card)
		if got := text(p.set); got != strings.Replace(soundText, c.lost, c.instead, 1) || len(p.warnings) > 0 {
			t.Errorf("%s: the next start has %s, with %q", c.message, got, p.warnings)
		}
		if kept := namesIn(card, ".damaged"); len(kept) != 1 || card.Files()[kept[0]] != damaged {
			t.Errorf("%s: the files are %v", c.message, namesIn(card, ""))
		}
	}
}

// badSector is a card on which one file cannot be read.
type badSector struct {
	*ramdisk.Folder
	name string
	err  error
}

func (f badSector) Open(name string) (io.ReadCloser, error) {
	if name == f.name && f.err != nil {
		return nil, fmt.Errorf("%s: %w", name, f.err)
	}
	return f.Folder.Open(name)
}

func TestAFileThatIsUnreadableOrNewerIsLeftAloneAndSavingGoesOn(t *testing.T) {
	for _, c := range []struct {
		text       string
		read, want error
	}{{soundFile, fs.ErrPermission, fs.ErrPermission}, {soundFile, fs.ErrNotExist, fs.ErrNotExist}, {`{"version":5,"shape":"new"}`, nil, records.ErrNewer}} {
		card := badSector{ramdisk.New(map[string]string{"records-a.jsonl": c.text}), "records-a.jsonl", c.read}
		for range 2 { // each start says so
			p := start(t, card)
			for n := range 20 { // enough for the files to be combined
				p.put(n, "new")
				p.mustSave()
			}
			if !errors.Is(p.Status().LeftAlone, c.want) || len(p.warnings) != 1 || text(p.set) != "new=19" || card.Files()[card.name] != c.text {
				t.Errorf("%v: it has %s, with %q and %+v", c.want, text(p.set), p.warnings, p.Status())
			}
		}
	}
}

func TestAnOldFileIsKeptAndCountsOnceHoweverOftenItComes(t *testing.T) {
	old := map[string]string{"old.txt": "a 1\nb 2"}
	card := ramdisk.New(old)
	p := start(t, card)
	p.put(7, "a")
	card.CopyIn(old)
	p.mustSave()
	if kept := namesIn(card, "old.txt"); text(p.set) != "a=7 b=2" || len(kept) != 1 || !strings.Contains(kept[0], ".old-") || card.Files()[kept[0]] != old["old.txt"] {
		t.Errorf("it has %s, and kept %v", text(p.set), kept)
	}
}

func TestASharedFolderOnlyGetsNewFiles(t *testing.T) {
	files := busyFolder()
	card := ramdisk.New(files)
	p := &program{t: t, set: records.Set{}, DB: records.OpenShared(card, format, func(error) {})}
	p.mustSave()
	if !maps.Equal(card.Files(), files) || p.set["old"].Value == nil {
		t.Errorf("it read %s, and left %v", text(p.set), card.Files())
	}
	p.put(1, "a")
	p.mustSave()
	after := card.Files()
	maps.DeleteFunc(after, func(name, text string) bool { return files[name] == text })
	if len(card.Files()) != len(files)+1 || text(readAll(after)) != "a=1" {
		t.Errorf("it added %v", after)
	}
}

func TestTheCacheIsUsedOnlyWhileItMatchesTheFiles(t *testing.T) {
	for name, c := range map[string]struct {
		change    func(*program, *ramdisk.Folder)
		fullReads int
	}{
		"nothing":      {func(*program, *ramdisk.Folder) {}, 0},
		"a crash":      {func(p *program, _ *ramdisk.Folder) { p.put(2, "b") }, 0},
		"a later file": {func(p *program, _ *ramdisk.Folder) { p.put(2, "b"); p.mustSave() }, 0},
		"DropCache":    {func(p *program, _ *ramdisk.Folder) { p.DropCache(); p.put(2, "b") }, 1},
		"a new file":   {func(_ *program, f *ramdisk.Folder) { f.CopyIn(map[string]string{"records-b.jsonl": line("b", 1, 2)}) }, 1},
		"an edit":      {func(_ *program, f *ramdisk.Folder) { f.CopyIn(map[string]string{"records-a.jsonl": line("a", 1, 2)}) }, 1},
		"a lost file":  {func(_ *program, f *ramdisk.Folder) { f.Remove("records-a.jsonl") }, 1},
		"a spoilt cache": {func(_ *program, f *ramdisk.Folder) {
			f.CopyIn(map[string]string{namesIn(f, "cache")[0]: line("a", 1, 7)})
		}, 1},
	} {
		card := ramdisk.New(map[string]string{"records-a.jsonl": line("a", 1, 1), "records-z.jsonl": line("z", 1, 1)})
		c.change(start(t, card), card)
		want := text(readAll(card.Files()))
		if p := start(t, card); text(p.set) != want || p.fullReads != c.fullReads || len(p.warnings) > 0 {
			t.Errorf("after %s: it has %s, want %s, after %d full reads with %q", name, text(p.set), want, p.fullReads, p.warnings)
		}
	}
}

func TestFilesAreCombinedAndNoRecordIsDropped(t *testing.T) {
	card := ramdisk.New(nil)
	for i := range 40 {
		card.CopyIn(map[string]string{fmt.Sprintf("records-%d.jsonl", i): manyLines(fmt.Sprintf("cold%d-", i), 20+i%2*1000)})
	}
	p := start(t, card)
	for n := range 100 {
		p.put(n, fmt.Sprint("cold", n))
		p.mustSave()
	}
	isLarge := func(text string) bool { return len(text) > 800_000 }
	if files := card.Files(); len(readAll(files)) != 40*20+20*1000+100 || len(files) > 35 || !slices.ContainsFunc(slices.Collect(maps.Values(files)), isLarge) || p.fullReads != 1 {
		t.Errorf("%d records are in %d files, after %d full reads", len(readAll(files)), len(files), p.fullReads)
	}
}
