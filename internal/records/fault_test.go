package records_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"glowpop/internal/records"
	"glowpop/internal/testrig/ramdisk"
)

// busyFolder needs every kind of work at its next save: a file to convert, files to combine, a damaged
// file to set aside, a key to take out, and a log to close.
func busyFolder() map[string]string {
	files := map[string]string{"old.txt": "old 1\nsecret 2", "records-torn.jsonl": line("torn", 1, 1) + "{", "records-a-log.jsonl": line("logged", 1, 1)}
	for i := range 17 {
		files[fmt.Sprintf("records-%d.jsonl", i)] = line(fmt.Sprint("cold", i), 1, 1)
	}
	return files
}

func hasBusyRecords(set records.Set) bool {
	all := text(set)
	return strings.Count(all, "cold") == 17 && strings.Contains(all, "old=1") && strings.Contains(all, "torn=1") && strings.Contains(all, "logged=1")
}

// On the real clock, the checks could be so slow that Flush takes the card for stalled.
func TestAPowerCutOrAKillAtAnyMomentLosesNothingAndSplitsNoChange(t *testing.T) {
	synctest.Test(t, cutAtEveryMoment)
}

func cutAtEveryMoment(t *testing.T) {
	card, random := ramdisk.New(busyFolder()), rand.New(rand.NewPCG(1, 2))
	flushed, safe, moments := 0, 0, 0
	card.Before = func(operation, name string) error {
		moments++
		for i := range 8 {
			files, least := card.AfterPowerCut(random), safe
			if i == 0 {
				files, least = card.Files(), flushed
			}
			// The next start, with any cache that is left, must agree with the files.
			all, started := readAll(files), start(t, ramdisk.New(files)).set
			for _, set := range []records.Set{all, started} {
				a, b := records.Decode[int](set["a"].Value), records.Decode[int](set["b"].Value)
				if a != b || a < least || !hasBusyRecords(all) {
					t.Fatalf("before %s %s, change %d must be there, in %s", operation, name, least, text(set))
				}
			}
		}
		return nil
	}
	p := start(t, card)
	for n := 1; n <= 40; n++ {
		p.put(n, "a", "b")
		flushed = n
		if n%2 == 0 {
			p.mustSave()
		} else if err := p.Sync(); err != nil {
			t.Fatal(err)
		}
		safe = n
	}
	if moments < 200 || p.fullReads != 1 {
		t.Errorf("there were %d moments, and %d full reads", moments, p.fullReads)
	}
}

func TestEachOperationFailsInTurnAndThenAllIsSaved(t *testing.T) {
	for first, failed := 0, true; failed; first++ {
		card, count := ramdisk.New(busyFolder()), 0
		failed = false
		card.Before = func(operation, _ string) error {
			count++
			if count <= first || operation == "remove" && count > first+1 { // a full disk can still remove files
				return nil
			}
			failed = true
			return errors.New("no space left on device")
		}
		p := open(t, card)
		_ = p.save()
		p.put(5, "a")
		var sizes [3]int
		for i := range sizes {
			_ = p.save()
			sizes[i] = len(card.Files())
		}
		if sizes[2] > sizes[1] || p.set["old"].Value == nil {
			t.Fatalf("from operation %d: the tries leave %v files, and read %s", first, sizes, text(p.set))
		}
		card.Before = nil
		p.mustSave()
		files := card.AfterPowerCut(rand.New(rand.NewPCG(1, 2)))
		if set := readAll(files); !hasBusyRecords(set) || string(set["a"].Value) != "5" || len(p.warnings) != 1 || strings.Contains(fmt.Sprint(card.Files()), "secret") {
			t.Fatalf("from operation %d: it has %v, after %q", first, files, p.warnings)
		}
	}
}

func TestChangesAndFilesThatComeDuringASlowSaveAreKept(t *testing.T) {
	card := ramdisk.New(busyFolder())
	p, n := open(t, card), 0
	card.Before = func(operation, _ string) error {
		if operation == "sync" {
			n++
			p.put(n, "moves")
			card.CopyIn(map[string]string{fmt.Sprintf("records-new%d.jsonl", n): line(fmt.Sprint("new", n), 1, 1)})
		}
		return nil
	}
	p.mustSave()
	card.Before = nil
	for _, set := range []records.Set{readAll(card.Files()), start(t, ramdisk.New(card.Files())).set} {
		if n < 3 || records.Decode[int](set["moves"].Value) != n || strings.Count(text(set), "new") != n {
			t.Errorf("after %d syncs, it has %s", n, text(set))
		}
	}
}

func TestAFileThatGrowsAfterItWasReadIsNotRemoved(t *testing.T) {
	card := ramdisk.New(busyFolder())
	card.Before = func(operation, _ string) error {
		if operation == "remove" {
			card.Before = nil
			card.CopyIn(map[string]string{"records-0.jsonl": line("cold0", 1, 1) + line("late", 1, 1)})
		}
		return nil
	}
	p := start(t, card)
	p.mustSave()
	if p.set["late"].Value == nil || !hasBusyRecords(readAll(card.Files())) {
		t.Errorf("it has %s", text(readAll(card.Files())))
	}
}

func TestAStalledCardHoldsUpOnlyOneChange(t *testing.T) {
	card, answer := ramdisk.New(nil), make(chan struct{})
	p := start(t, card)
	card.Before = func(string, string) error {
		<-answer
		return nil
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		for n := 1; n <= 1000; n++ { // at half a second each, these would take too long
			p.put(n, "a")
		}
	}()
	select {
	case <-done:
	case <-time.After(time.Minute):
		t.Fatal("the changes wait for the card")
	}
	close(answer)
	p.mustSave()
	if got := text(readAll(card.Files())); got != "a=1000" {
		t.Errorf("it has %s", got)
	}
}

func TestABackupOfTheLogTakesNothingBack(t *testing.T) {
	for name, restore := range map[string]func(*program, *ramdisk.Folder, map[string]string){
		"before a sync": func(p *program, card *ramdisk.Folder, backup map[string]string) { card.CopyIn(backup); p.Sync() },
		"after a save":  func(p *program, card *ramdisk.Folder, backup map[string]string) { p.mustSave(); card.CopyIn(backup) },
		"after a crash and a start": func(p *program, card *ramdisk.Folder, backup map[string]string) {
			start(t, card)
			card.CopyIn(backup)
		},
	} {
		card := ramdisk.New(map[string]string{"records-a.jsonl": line("a", 1, 0)})
		p := start(t, card)
		p.put(1, "a")
		backup := card.Files()
		p.put(2, "a")
		restore(p, card, backup)
		if got := text(start(t, ramdisk.New(card.AfterPowerCut(rand.New(rand.NewPCG(1, 2))))).set); got != "a=2" {
			t.Errorf("%s: it has %s", name, got)
		}
	}
}

func TestAFolderThatIsReplacedLosesNothingOfEither(t *testing.T) {
	for name, takeAway := range map[string]func(dir string) error{
		"hidden":  func(dir string) error { return os.Rename(dir, dir+".hidden") },
		"removed": os.RemoveAll,
	} {
		dir := filepath.Join(t.TempDir(), "data")
		earlier := start(t, records.Disk(dir))
		earlier.put(1, "earlier")
		earlier.mustSave()
		earlier.Close()
		p := start(t, records.Disk(dir))
		defer p.Close()
		p.put(1, "saved")
		p.mustSave()
		p.put(1, "logged")
		if err := errors.Join(takeAway(dir), records.WriteFile(records.Disk(dir), "records-card.jsonl", []byte(line("card", 1, 1)))); err != nil {
			t.Fatal(err)
		}
		p.mustSave()
		if want := map[string]string{"hidden": "card=1 earlier=1 logged=1 saved=1", "removed": "card=1 logged=1 saved=1"}[name]; text(p.set) != want {
			t.Errorf("%s: it has %s", name, text(p.set))
		}
		if _, err := records.Open(records.Disk(dir), format, nil); !errors.Is(err, records.ErrBusy) {
			t.Errorf("%s: a second program gets %v", name, err)
		}
	}
}

func TestTwoProgramsWithoutALockLoseNothing(t *testing.T) {
	card := ramdisk.New(nil)
	tabs, random := []*program{start(t, card), start(t, card)}, rand.New(rand.NewPCG(1, 2))
	for n := range 300 {
		p := tabs[random.IntN(2)]
		p.put(n, fmt.Sprint("k", n))
		if random.IntN(3) == 0 {
			p.mustSave()
		}
		if got := len(readAll(card.Files())); got != n+1 {
			t.Fatalf("%d of %d keys are there", got, n+1)
		}
	}
	if len(tabs[0].warnings)+len(tabs[1].warnings) > 0 || len(card.Files()) > 40 {
		t.Errorf("there are %d files, after %q and %q", len(card.Files()), tabs[0].warnings, tabs[1].warnings)
	}
}

func TestAFileThatIsStillBeingCopiedInIsReadToItsEnd(t *testing.T) {
	dir := t.TempDir()
	p := start(t, records.Disk(dir))
	file, _ := os.Create(dir + "/records-backup.jsonl")
	defer file.Close()
	for _, part := range []string{`{"key":"a","stamp":1,"value":1}` + "\n" + `{"key":"b","st`, `amp":1,"value":2}`} {
		file.WriteString(part)
		p.mustSave()
	}
	if len(p.set) != 2 {
		t.Errorf("it has %v", p.set)
	}
}
