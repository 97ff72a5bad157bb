package shell_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"glowpop/internal/launch"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
	"glowpop/internal/testrig/ramdisk"
)

// finishOnASlowCard plays a game to its end. No sync ends until the function is called.
func finishOnASlowCard(t *testing.T, c shell.Config) (g *apptest.Game, answer func()) {
	g = apptest.Start(t, c)
	g.Deal(10)
	finish := make(chan struct{})
	g.App.ManualJobs, g.Card().Before = true, func(operation, _ string) error {
		if operation == "sync" {
			<-finish
		}
		return nil
	}
	answer = sync.OnceFunc(func() {
		close(finish)
		g.App.ManualJobs = false
		g.App.Send(nil)
	})
	t.Cleanup(answer)
	for c, size := g.Biggest(); size > 0; c, size = g.Biggest() {
		g.Pop(c)
	}
	return g, answer
}

func TestPlayDoesNotWaitForTheDiskButARankDoesAndSaysSo(t *testing.T) {
	g, answer := finishOnASlowCard(t, shell.Config{})
	g.Pause(10 * time.Second)
	g.CatchUp()
	if g.Screen != "bubbles/play" || !g.Busy || g.Notice != "saving" {
		t.Errorf("with nothing saved, the screen is %s with notice %q", g.Screen, g.Notice)
	}
	answer()
	g.Await("bubbles/over")
	if g.Notice != "" {
		t.Errorf("the notice is still %q", g.Notice)
	}
}

func TestACardThatHangsDoesNotHoldTheEndScreen(t *testing.T) {
	var warnings []error
	g, answer := finishOnASlowCard(t, shell.Config{Config: launch.Config{Warn: func(err error) { warnings = append(warnings, err) }}})
	g.Until("the end screen", func() bool { return g.Screen == "bubbles/over" })
	if g.Notice != "not-kept" || len(warnings) != 1 {
		t.Errorf("notice %q, warnings %v", g.Notice, warnings)
	}
	answer()
	g.Until("the notice to go", func() bool { return g.Notice == "" })
}

// fill makes the card refuse new text, and counts the tries.
func fill(card *ramdisk.Folder) (tries *int) {
	tries = new(int)
	card.Before = func(operation, _ string) error {
		if operation != "write" {
			return nil
		}
		*tries++
		return errors.New("no space left on device")
	}
	return tries
}

func TestTheNoticeStaysUntilARetrySucceeds(t *testing.T) {
	var warnings []error
	g := apptest.Start(t, shell.Config{Config: launch.Config{Warn: func(err error) { warnings = append(warnings, err) }}})
	for spell := 1; spell <= 2; spell++ {
		tries := fill(g.Card())
		g.Deal(10)
		g.Finish()
		*tries = 0
		g.Pause(10 * time.Minute)
		g.CatchUp()
		if g.Notice != "not-kept" || len(warnings) != spell || g.State.Rank == 0 || *tries < 10 || *tries > 60 {
			t.Errorf("notice %q, warnings %v, rank %d, %d tries", g.Notice, warnings, g.State.Rank, *tries)
		}
		g.Card().Before = nil
		g.Until("the notice to go", func() bool { return g.Notice == "" })
		if len(g.Stored().Scores.Bubbles) != spell {
			t.Error("the score was not saved once there was room")
		}
		g.Go("next", "scores")
		g.Go("back", "home")
	}
}

func TestThereIsOneMoreTryAtExit(t *testing.T) {
	g := apptest.Start(t, shell.Config{Config: launch.Config{Warn: func(error) {}}})
	fill(g.Card())
	g.Deal(10)
	g.Finish()
	g.Card().Before = nil
	before := len(g.Stored().Scores.Bubbles)
	g.App.Loop.Close()
	if before != 0 || len(g.Stored().Scores.Bubbles) != 1 {
		t.Errorf("it went from %d scores to %+v", before, g.Stored())
	}
}

func TestMovesShareOneSyncWithinFiveSecondsAndThenAllIsStill(t *testing.T) {
	g := apptest.Start(t, shell.Config{Store: pilot.Open(pilot.StateWith(store.Settings{NoAnimation: true}))})
	g.Deal(10)
	g.Pause(time.Minute)
	g.Card().TakeWear()
	due := g.App.Now.Add(5 * time.Second)
	for range 3 {
		g.PopBiggest()
	}
	g.Pause(due.Sub(g.App.Now))
	kept := pilot.StoredIn(g.Card().AfterPowerCut(rand.New(rand.NewPCG(1, 1)))).Games.Bubbles
	if wear := g.Card().TakeWear(); wear.Syncs != 1 || kept.Played != 3 || !g.App.Deadline.IsZero() {
		t.Errorf("%+v kept %+v, and it wants waking at %v", wear, kept, g.App.Deadline)
	}
}

func TestACalibrationThatCannotBeWrittenDoesNotStopTheRecords(t *testing.T) {
	g := apptest.Start(t, shell.Config{Config: launch.Config{Warn: func(error) {}}})
	g.Card().Before = func(_, name string) error {
		if strings.HasPrefix(name, launch.CalibrationFile) {
			return errors.New("is a directory")
		}
		return nil
	}
	g.Go("settings", "settings")
	g.Go("calibrate", "calibrate")
	g.Calibrate(apptest.NoSkew)
	g.Go("confirm", "settings")
	g.Go("back", "home")
	g.ChangePlayer("Ann")
	if player := g.Files().Look().Current(); player.Name != "Ann" || g.Notice != "not-kept" {
		t.Errorf("it kept %+v, with the notice %q", player, g.Notice)
	}
	g.Card().Before = nil
	g.Until("the next try", func() bool { return g.Notice == "" })
}

func TestTheFolderIsReadOnlyAfterTheFirstPicture(t *testing.T) {
	g := apptest.StartOn(t, "320x240:rgb565", apptest.ExactPanel, shell.Config{Store: pilot.Open(apptest.FullTables())})
	early := g.Card().Writes()
	g.Pause(30 * time.Millisecond)
	if g.Card().Writes() == early || len(g.Store.RankedGames()) == 0 {
		t.Errorf("the folder had %d writes at the first picture, and %d after it", early, g.Card().Writes())
	}
}

func TestTheNoticeAboutRAMGoesWhenACardIsMounted(t *testing.T) {
	inRAM := true
	g := apptest.Start(t, shell.Config{Config: launch.Config{DataInRAM: func() bool { return inRAM }}})
	before := g.Notice
	inRAM = false
	g.ChangePlayer("Ann")
	if before != "not-kept" || g.Notice != "" {
		t.Errorf("the notice went from %q to %q", before, g.Notice)
	}
}
