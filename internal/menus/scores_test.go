package menus_test

import (
	"testing"

	"glowpop/internal/launch"
	"glowpop/internal/look"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

func TestTheHighScoresOpenAtTheFirstTableThatHasEntries(t *testing.T) {
	var stored pilot.Stored
	stored.Scores.Memory = []pilot.MemoryScore{{Name: "A", Levels: 2, IntervalMS: 1200, InOrder: true}}
	g := apptest.Start(t, shell.Config{Store: pilot.Open(stored.State())})
	g.Go("scores", "scores")
	if g.State.Game != "memory" || g.State.Table != 1 || g.State.Entries != 1 {
		t.Errorf("got %+v", g.State)
	}
}

func TestOnlyFirstPlaceIsCelebratedAndOnlyItsOwnTableIsHighlighted(t *testing.T) {
	sounds := &apptest.Heard{}
	g := apptest.Start(t, shell.Config{Config: launch.Config{Sound: sounds}})
	g.Deal(10)
	g.Finish()
	g.Go("retry", "bubbles/play")
	g.Finish()
	g.Go("next", "scores")
	highlighted := func() bool {
		return apptest.ColourDistance(g.Picture().At(250, 140), look.Night.Palette()[look.Accent]) == 0
	}
	own := highlighted()
	g.Tap("table/next")
	if g.State.Place != 2 || sounds.EndsWith(shell.RecordSound) || !own || highlighted() {
		t.Errorf("place %d is highlighted: %v, and in the next table: %v, after %v", g.State.Place, own, highlighted(), *sounds)
	}
}

func TestAnEmptyTableLeadsToItsGame(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("scores", "scores")
	g.Tap("memory")
	g.Go("play", "memory/menu")

	g = apptest.Start(t, shell.Config{Store: pilot.Open(apptest.FullTables())})
	g.Go("scores", "scores")
	if _, offered := g.Zones["play"]; offered {
		t.Error("the button covers a full table")
	}
}
