package app_test

import (
	"strings"
	"testing"

	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/panel"
)

func TestBothGamesCanBePlayedByKeyboard(t *testing.T) {
	g := apptest.StartOn(t, "800x480:rgb565", apptest.ExactPanel, shell.Config{})
	g.Type("Enter")
	g.Await("home")
	g.Steer("memory")
	g.Await("memory/menu")
	g.Type("Enter")
	for _, v := range g.Watch() {
		g.Steer(panel.Named("vertex", v).String())
	}
	g.Steer("submit")
	if !g.State.Passed {
		t.Fatalf("got %+v", g.State)
	}
	g.Type("Escape")
	g.Steer("bubbles")
	g.Type("ShiftLeft+KeyA KeyB Space Period KeyX Backspace ShiftLeft+Minus Minus Numpad7 " + strings.Repeat("KeyZ ", 9) + "Enter")
	g.Await("question")
	g.Steer("yes")
	g.Await("bubbles/setup")
	if g.State.Name != "Ab_-7zzzzzzz" {
		t.Errorf("typed %q", g.State.Name)
	}
	g.Steer("size/12")
	g.Steer("start")
	for _, byNumber := range []bool{true, false, true} {
		c, size := g.Biggest()
		want := g.State.Score + size*size
		if byNumber {
			g.Type("Digit9 Escape " + apptest.Digits(c.Row) + "Space " + apptest.Digits(c.Column) + "Enter")
		} else {
			g.Steer(panel.Named("cell", c.Row, c.Column).String())
		}
		g.CatchUp()
		if g.State.Score != want {
			t.Fatalf("the score is %d, want %d", g.State.Score, want)
		}
	}
	g.Type("Digit9 Digit9 Space Digit1 Enter")
	g.Until("the remark", func() bool { return g.State.NoPop })
	g.Type("Tab")
	g.Until("Tab to leave the grid", func() bool { return g.Focus == "back" })
	g.Type("Escape")
	g.Await("home")
	g.Type("Escape Enter")
	g.Await("farewell")
}

func TestTheNewerWaysNeedOnlyFourArrowsAndOneButton(t *testing.T) {
	g := apptest.StartOn(t, "320x240:rgb565", apptest.ExactPanel, shell.Config{})
	steer := func(zones string) {
		for zone := range strings.FieldsSeq(zones) {
			g.Until("the screen to rest", func() bool { return !g.Busy })
			g.Steer(zone)
		}
	}
	g.Type("Enter")
	g.Await("home")
	steer("player new key/z key/o accents key/ë next player new key/b next player player/1")
	if g.Screen != "home" || g.State.Player != "Zoë" {
		t.Fatalf("%s is playing, on %s", g.State.Player, g.Screen)
	}
	steer("duel opponent/1 start")
	for range 2 {
		for g.Await("duel/play"); g.Screen == "duel/play"; g.Await("duel/play", "duel/over") {
			c, _ := g.Biggest()
			g.Steer(panel.Named("cell", c.Row, c.Column).String())
		}
		steer("next")
	}
	steer("back memory practice start")
	for range 10 {
		for _, v := range g.Watch() {
			steer(panel.Named("vertex", v).String())
		}
		steer("submit")
	}
	steer("next player progress")
	g.Await("progress")
	if g.State.Games != 2 {
		t.Errorf("Zoë has finished %d games", g.State.Games)
	}
}
