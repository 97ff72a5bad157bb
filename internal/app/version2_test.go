package app_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

// The files in testdata/v2 are those of a game that was killed. They too stay as they are.
func TestFilesOfVersion2OpenWhole(t *testing.T) {
	state, err := store.Read("../store/testdata/v2", pilot.Parts(), func(err error) { t.Error(err) })
	if err != nil {
		t.Fatal(err)
	}
	want := store.Settings{Language: "zh", Rotation: new(180), NoAnimation: true, SleepMinutes: 5, SleepBlack: true, Volume: new(40), Brightness: 75}
	if diff := cmp.Diff(want, state.Settings); diff != "" || !slices.Equal(state.Players, []store.Name{"player_2", "小明"}) {
		t.Errorf("the players are %q, and the settings differ: %s", state.Players, diff)
	}
	if scores := pilot.StoredIn(state).Scores; len(scores.Bubbles) != 2 || len(scores.Memory) != 2 || len(state.Games) != 3 || len(state.Progress) != 4 {
		t.Errorf("the scores are %+v, the games %s and the progress %s", scores, state.Games, state.Progress)
	}
	g := apptest.Start(t, shell.Config{State: state})
	g.Go("bubbles", "bubbles/play")
	if g.State.Score != 374 {
		t.Errorf("the moves in the journal give a score of %d", g.State.Score)
	}
}
