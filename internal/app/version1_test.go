package app_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

// The files in testdata/v1 stay as they are, so that every later version is held to opening them.
func TestFilesOfVersion1OpenWhole(t *testing.T) {
	snapshot, err := store.Read(store.Disk("../store/testdata/v1"), pilot.Parts(), func(err error) { t.Error(err) })
	if err != nil {
		t.Fatal(err)
	}
	state := snapshot.State
	var want pilot.Stored
	want.Scores.Bubbles = []pilot.BubblesScore{{Name: "player_2", Score: 5210, Size: 20, Deal: 204816, Assisted: true}, {Name: "Player", Score: 648, Size: 10, Deal: 501958}}
	want.Scores.Memory = []pilot.MemoryScore{{Name: "Player", Levels: 8, IntervalMS: 1200}, {Name: "player_2", Levels: 3, IntervalMS: 400, InOrder: true}}
	want.Games.Bubbles = &pilot.BubblesGame{Player: "Player", Size: 10, Deal: 501958, Moves: [][2]int{{9, 1}, {7, 5}}, Played: 1, Hints: [][2]int{{9, 1}, {7, 5}, {1, 9}}}
	want.Games.Memory = &pilot.MemoryGame{Level: 4, IntervalMS: 800, InOrder: true}
	if diff := cmp.Diff(want, pilot.StoredIn(state)); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(store.Settings{Language: "zh", Rotation: new(180), NoAnimation: true, SleepMinutes: 5}, state.Settings()); diff != "" {
		t.Error(diff)
	}
	for key, want := range map[string]string{"name": `"player_2"`, "progress.bubbles-size": "10", "progress.memory-in-order": "true", "progress.bubbles-assisted": "[[20,204816]]"} {
		if got := pilot.ValueIn(state, key); got != want {
			t.Errorf("%s is %s, want %s", key, got, want)
		}
	}

	g := apptest.Start(t, shell.Config{State: state})
	g.Go("bubbles", "bubbles/play")
	if g.State.Score != 49 {
		t.Errorf("the saved game resumes with a score of %d", g.State.Score)
	}
	g.Tap("redo")
	g.Until("the undone move", func() bool { return g.State.Score > 49 })
}
