package store_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"glowpop/internal/store"
	"glowpop/internal/testrig/ramdisk"
)

// busyFolder needs every kind of work at its next save: old files to convert, results files to
// combine, results to archive and a damaged file to set aside.
func busyFolder() map[string]string {
	files := map[string]string{"glowpop.json": oldFile, "results-many.jsonl": manyResults(220), "results-torn.jsonl": resultLine("t", 1, "t", 1) + "{"}
	for i := range 16 {
		files[fmt.Sprintf("results-%d.jsonl", i)] = resultLine(fmt.Sprint("few", i), i, "p", 1)
	}
	return files
}

const busyResults = 4 + 220 + 1 + 16

func TestAPowerCutOrAKillAtAnyMomentLosesNoResult(t *testing.T) {
	card, random := ramdisk.New(busyFolder()), rand.New(rand.NewPCG(1, 2))
	noted, safe, moments := 0, 0, 0 // games that are finished, and saved
	card.Before = func(operation, name string) error {
		moments++
		for files, games := range map[*ramdisk.Folder]int{ramdisk.New(card.Files()): noted, ramdisk.New(card.AfterPowerCut(random)): safe} {
			s := readAll(t, files)
			game, isSaved := store.Get[saved](&s.State, savedKey)
			finished := len(s.All()) - busyResults
			// The first game is the old file's, which is either saved or finished.
			if finished < games || finished == 0 && game.Moves != 2 || finished > 0 && isSaved && game.Game < finished || s.Settings().Rotation == nil {
				t.Fatalf("before %s %s: %d of %d games are there, and %+v is saved", operation, name, finished, games, game)
			}
		}
		return nil
	}
	g := start(t, card)
	for i := 1; i <= 2; i++ {
		g.finish("a", 50)
		noted++
		g.mustSave()
		safe++
		g.set(savedKey, saved{Game: i, Moves: 1})
	}
	if moments < 40 {
		t.Errorf("there were only %d moments", moments)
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
		g := open(t, card)
		_ = g.save()
		g.finish("a", 50)
		g.set("name", "Ann")
		var sizes [3]int
		var err error
		for i := range sizes {
			err = g.save()
			sizes[i] = len(card.Files())
		}
		if sizes[2] > sizes[1] {
			t.Fatalf("from operation %d: each try leaves more files, %v", first, sizes)
		}
		if err != nil {
			card.Before = nil
			g.mustSave()
		}
		s := readAll(t, ramdisk.New(card.AfterPowerCut(rand.New(rand.NewPCG(1, 2)))))
		if name, _ := store.Get[string](&s.State, "name"); name != "Ann" || len(s.All()) != busyResults+1 || len(g.warnings) != 1 {
			t.Fatalf("from operation %d: %q has %d results, after %q", first, name, len(s.All()), g.warnings)
		}
	}
}

func TestMovesAndABackupThatComeDuringASlowSaveAreKept(t *testing.T) {
	card := ramdisk.New(nil)
	g := start(t, card)
	g.finish("a", 5)
	moves := 0
	card.Before = func(operation, _ string) error {
		if operation == "sync" && moves < 2 {
			moves++
			g.set(savedKey, saved{Moves: moves})
			card.CopyIn(map[string]string{fmt.Sprintf("results-%d.jsonl", moves): resultLine(fmt.Sprint(moves), 1, "b", moves)})
		}
		return nil
	}
	g.mustSave()
	mustRank(t, card, "a5 b2 b1")
	if game, _ := store.Get[saved](&open(t, card).state, savedKey); game.Moves != 2 {
		t.Errorf("%d moves are saved", game.Moves)
	}
}

func TestAFileThatGrowsAfterItWasReadIsNotRemoved(t *testing.T) {
	files := busyFolder()
	card := ramdisk.New(files)
	card.Before = func(operation, _ string) error {
		if operation == "remove" {
			card.Before = nil
			card.CopyIn(map[string]string{"results-torn.jsonl": resultLine("t", 1, "t", 1) + resultLine("u", 1, "u", 99)})
		}
		return nil
	}
	start(t, card).mustSave()
	if n := len(readAll(t, card).All()); n != busyResults+1 || maps.Equal(files, card.Files()) {
		t.Errorf("there are %d results", n)
	}
}

func TestAStalledCardHoldsUpOnlyOneMove(t *testing.T) {
	card, answer := ramdisk.New(nil), make(chan struct{})
	g := start(t, card)
	card.Before = func(string, string) error {
		<-answer
		return nil
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		for moves := 1; moves <= 1000; moves++ { // at half a second each, these would take too long
			g.set(savedKey, saved{Moves: moves})
		}
	}()
	select {
	case <-done:
	case <-time.After(time.Minute):
		t.Fatal("the moves wait for the card")
	}
	close(answer)
	g.mustSave()
	if game, _ := store.Get[saved](&open(t, card).state, savedKey); game.Moves != 1000 {
		t.Errorf("%d moves are saved", game.Moves)
	}
}

func TestSavedMovesSurviveAPowerCutEvenAfterABackupHasCutTheirFileShort(t *testing.T) {
	card, random := ramdisk.New(nil), rand.New(rand.NewPCG(1, 2))
	g := start(t, card)
	var backup map[string]string
	for moves := 1; moves <= 5; moves++ {
		g.set(savedKey, saved{Moves: moves})
		switch moves {
		case 1:
			backup = card.Files()
		case 5:
			card.CopyIn(backup)
		}
		g.mustSave()
		if game, _ := store.Get[saved](&open(t, ramdisk.New(card.AfterPowerCut(random))).state, savedKey); game.Moves != moves {
			t.Errorf("of %d moves, %d are on the card", moves, game.Moves)
		}
	}
}

func TestACardThatIsNearlyFullDoesNotFillUpWithFailedTries(t *testing.T) {
	card := ramdisk.New(map[string]string{"results.jsonl": manyResults(1100)})
	card.Before = func(operation, name string) error {
		if operation == "write" && strings.HasPrefix(name, "results") {
			return errors.New("no space left on device")
		}
		return nil
	}
	if err := open(t, card).save(); err == nil || len(card.Files()) != 1 {
		t.Errorf("%v left %v", err, namesIn(card, ""))
	}
}
