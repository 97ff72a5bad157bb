package app_test

import (
	"testing"

	"glowpop/internal/shell"
	"glowpop/internal/testrig/pilot"
	"glowpop/internal/testrig/ramdisk"
)

// The files in testdata/v3 are those of version 2, converted. They too stay as they are.
func TestFilesOfVersion3OpenWhole(t *testing.T) {
	card := ramdisk.New(filesIn(t, "../store/testdata/v3"))
	g := playOn(t, card, shell.Config{})
	g.Go("bubbles", "bubbles/play")
	if state := stateOn(t, card); g.State.Score != 374 || pilot.GamesIn(state) != 3 || len(state.Values) != 15 || state.Settings().Brightness != 75 {
		t.Errorf("the game resumes with a score of %d, and the values are %v", g.State.Score, state.Values)
	}
	mustHaveResults(t, card, "player_2:daily player_2:bubbles Player:bubbles Player:memory player_2:memory")
}
