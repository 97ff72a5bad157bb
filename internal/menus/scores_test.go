package menus_test

import (
	"testing"

	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

func TestTheHighScoresOpenAtTheFirstTableThatHasEntries(t *testing.T) {
	var stored pilot.Stored
	stored.Scores.Memory = []pilot.MemoryScore{{Name: "A", Levels: 2, IntervalMS: 1200, InOrder: true}}
	g := apptest.Start(t, shell.Config{State: stored.State()})
	g.Go("scores", "scores")
	if g.State.Game != "memory" || g.State.Table != 1 || g.State.Entries != 1 {
		t.Errorf("got %+v", g.State)
	}
}
