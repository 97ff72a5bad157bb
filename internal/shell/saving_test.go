package shell_test

import (
	"errors"
	"reflect"
	"sync"
	"testing"
	"time"

	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

// slowStore lets a save end only when told to.
type slowStore struct {
	pilot.FakeStore
	finish chan struct{}
}

func (s *slowStore) Save() error {
	if s.finish != nil {
		<-s.finish
	}
	return s.FakeStore.Save()
}

// finishOnASlowCard plays a game to its end. No save ends until the function is called.
func finishOnASlowCard(t *testing.T, c shell.Config) (g *apptest.Game, answer func()) {
	slow := &slowStore{}
	c.Store = slow
	g = apptest.Start(t, c)
	g.Deal(10)
	g.App.ManualJobs, slow.finish = true, make(chan struct{})
	answer = sync.OnceFunc(func() {
		close(slow.finish)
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
	g, answer := finishOnASlowCard(t, shell.Config{Warn: func(err error) { warnings = append(warnings, err) }})
	g.Until("the end screen", func() bool { return g.Screen == "bubbles/over" })
	if g.Notice != "not-kept" || len(warnings) != 1 {
		t.Errorf("notice %q, warnings %v", g.Notice, warnings)
	}
	answer()
	g.Until("the notice to go", func() bool { return g.Notice == "" })
}

func TestTheNoticeStaysUntilARetrySucceeds(t *testing.T) {
	var warnings []error
	g := apptest.Start(t, shell.Config{Warn: func(err error) { warnings = append(warnings, err) }})
	for spell := 1; spell <= 2; spell++ {
		g.Store.Err = errors.New("no space left on device")
		g.Deal(10)
		g.Finish()
		saves := g.Store.Saves
		g.Pause(10 * time.Minute)
		g.CatchUp()
		if tries := g.Store.Saves - saves; g.Notice != "not-kept" || len(warnings) != spell || g.State.Rank == 0 || tries < 10 || tries > 60 {
			t.Errorf("notice %q, warnings %v, rank %d, %d tries", g.Notice, warnings, g.State.Rank, tries)
		}
		g.Store.Err = nil
		g.Until("the notice to go", func() bool { return g.Notice == "" })
		if len(g.Stored().Scores.Bubbles) != spell {
			t.Error("the score was not saved once there was room")
		}
		g.Go("next", "scores")
		g.Go("back", "home")
	}
}

func TestThereIsOneMoreTryAtExit(t *testing.T) {
	g := apptest.Start(t, shell.Config{Warn: func(error) {}})
	g.Store.Err = errors.New("no space left on device")
	g.Deal(10)
	g.Finish()
	saves := g.Store.Saves
	g.Store.Err = nil
	g.App.Shell.Close()
	if len(g.Stored().Scores.Bubbles) != 1 || g.Store.Saves != saves+1 {
		t.Errorf("%d saves left %+v", g.Store.Saves-saves, g.Stored())
	}
}

// appendingStore needs a save after each change.
type appendingStore struct{ pilot.FakeStore }

func (s *appendingStore) Note(state store.State) store.Need {
	if reflect.DeepEqual(state, s.State) {
		return store.NeedsNothing
	}
	s.State = state
	return store.NeedsSaveLater
}

func TestMovesShareOneSyncWithinFiveSecondsAndThenAllIsStill(t *testing.T) {
	kept := &appendingStore{}
	g := apptest.Start(t, shell.Config{Store: kept, State: pilot.StateWith(store.Settings{NoAnimation: true})})
	g.Deal(10)
	g.Pause(time.Minute)
	saves, due := kept.Saves, g.App.Now.Add(5*time.Second)
	for range 3 {
		g.PopBiggest()
	}
	g.Pause(due.Sub(g.App.Now))
	if kept.Saves != saves+1 || !g.App.Deadline.IsZero() {
		t.Errorf("%d saves, and it wants waking at %v", kept.Saves-saves, g.App.Deadline)
	}
}

// noCalibrationStore can save all but the calibration.
type noCalibrationStore struct {
	pilot.FakeStore
	err error
}

func (s *noCalibrationStore) SaveCalibration(string) error { return s.err }

func TestACalibrationThatCannotBeWrittenDoesNotStopTheState(t *testing.T) {
	kept := &noCalibrationStore{err: errors.New("is a directory")}
	g := apptest.Start(t, shell.Config{Store: kept, Warn: func(error) {}})
	g.Go("settings", "settings")
	g.Go("calibrate", "calibrate")
	g.Calibrate(apptest.NoSkew)
	g.Go("confirm", "settings")
	saves := kept.Saves
	controls := shell.NewControls(g.App.Shell)
	controls.Players.Choose("Ann")
	controls.Calibrator.Keep(func(error) {})
	g.App.Send(nil)
	g.CatchUp()
	name := pilot.ValueIn(kept.State, "name")
	if name != `"Ann"` || kept.Saves != saves+1 || g.Notice != "not-kept" {
		t.Errorf("%d saves kept the name %q, with the notice %q", kept.Saves-saves, name, g.Notice)
	}
	kept.err = nil
	g.Until("the next try", func() bool { return g.Notice == "" })
}

func TestTheNoticeAboutRAMGoesWhenACardIsMounted(t *testing.T) {
	inRAM := true
	g := apptest.Start(t, shell.Config{DataInRAM: func() bool { return inRAM }})
	before := g.Notice
	inRAM = false
	g.Deal(10)
	if before != "not-kept" || g.Notice != "" {
		t.Errorf("the notice went from %q to %q", before, g.Notice)
	}
}
