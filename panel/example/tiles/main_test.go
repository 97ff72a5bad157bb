package main

import (
	"image"
	"slices"
	"testing"

	"glowpop/panel"
	"glowpop/panel/paneltest"
)

func TestHowARowSlides(t *testing.T) {
	for row, want := range map[[side]int][side]int{{0, 2, 0, 2}: {4}, {2, 2, 2, 2}: {4, 4}, {2, 2, 4, 0}: {4, 4}, {4, 2, 2, 8}: {4, 4, 8}, {2, 4, 8, 16}: {2, 4, 8, 16}} {
		if after, _ := (board{Tiles: [side][side]int{row}}).slide(image.Pt(-1, 0)); after.Tiles[0] != want {
			t.Errorf("%v became %v, want %v", row, after.Tiles[0], want)
		}
	}
}

func TestAGameIsSwipedToItsEndAndItsScoreIsKept(t *testing.T) {
	for language, size := range map[string]image.Point{"en": {320, 240}, "zh": {240, 320}} {
		run := paneltest.Start(t, app, paneltest.Options{Size: size, Language: language})
		for i := 0; run.State("over") == false; i++ {
			run.Swipe("board", []image.Point{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}[i%4])
			if i == 2000 {
				t.Fatal("the game does not end")
			}
		}
		score := run.State("score")
		run.Tap("new")
		run.Tap("undo")
		if run.State("score") != score || !slices.Contains(run.Sounds(), panel.WrongSound) {
			t.Errorf("the old game came back with %v, want %v", run.State("score"), score)
		}
		run.Tap("new")
		run.Restart()
		if run.State("best") != score || score == 0.0 || run.State("score") != 0.0 || slices.Contains(run.Texts(), "Best") != (language == "en") {
			t.Errorf("after a game of %v, the screen shows %q", score, run.Texts())
		}
	}
}
