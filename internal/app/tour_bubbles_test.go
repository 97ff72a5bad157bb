package app_test

import (
	"time"

	"glowpop/internal/testrig/apptest"
)

const bubblesScreens = "bubbles/setup bubbles/deal bubbles/play bubbles/over bubbles/best daily/table puzzles"

func tourBubbles(g *apptest.Game, visit func(name string)) {
	at := catchingUp(g, visit)
	g.Home()
	g.Go("bubbles", "name")
	g.Go("next", "bubbles/setup")
	g.Tap("size/20")
	g.Go("deal", "bubbles/deal")
	for _, digit := range "204816" {
		g.Tap("key/%c", digit)
	}
	at("bubbles-deal")
	g.Go("next", "bubbles/setup")
	at("bubbles-setup")
	g.Go("start", "bubbles/play")
	at("bubbles-lesson")
	for range 12 {
		g.PopBiggest()
	}
	g.Await("bubbles/play")
	c, _ := g.Biggest()
	g.Pause(2 * time.Second)
	g.Put(0, g.Centre("cell/%d/%d", c.Row, c.Column))
	at("bubbles-preview")
	g.Lift(0)
	g.Tap("hint")
	g.Until("a hint", func() bool { return g.State.Hint != nil && !g.Busy })
	at("bubbles-hint")
	c, _ = g.Biggest()
	g.Put(0, g.Cell(c))
	at("bubbles-hint-preview")
	g.Put(0, g.Centre("undo")) // sliding off the board pops nothing
	g.Lift(0)
	g.Hold(g.Cell(c), 3600*time.Millisecond)
	at("holding")
	g.Put(0, g.Centre("undo"))
	g.Lift(0)
	g.Go("back", "home")
	g.Go("bubbles", "bubbles/play")
	g.Go("new", "question")
	at("question")
	g.Go("yes", "bubbles/setup")
	g.Tap("size/10")
	g.Go("start", "bubbles/play")
	g.PopBiggest()
	g.Await("bubbles/play")
	at("bubbles-play")
	g.Finish()
	at("bubbles-over")
	g.Go("best", "bubbles/best")
	for range 6 {
		g.Tap("step")
	}
	g.Pause(500 * time.Millisecond)
	at("bubbles-best")
	g.Tap("pause")
	g.Pause(time.Minute)
	at("bubbles-best-end")
	g.Go("next", "bubbles/over")
	g.Go("next", "scores")
	at("bubbles-ranked")
	g.Go("back", "home")
	tourDaily(g, at)
	tourPuzzles(g, at)
	tourHugePop(g, at)
}

func tourDaily(g *apptest.Game, at func(name string)) {
	g.Go("daily", "bubbles/play")
	g.PopBiggest()
	g.Await("bubbles/play")
	g.Pause(2 * time.Second)
	at("daily-play")
	for _, size := g.Biggest(); size < 8; _, size = g.Biggest() {
		g.PopBiggest()
	}
	g.PopBiggest()
	g.Pause(48 * time.Millisecond)
	at("daily-big-pop")
	g.Finish()
	at("daily-over")
	g.Go("table", "daily/table")
	at("daily-table")
	g.Go("back", "bubbles/over")
	g.Go("next", "home")
}

func tourPuzzles(g *apptest.Game, at func(name string)) {
	g.OpenPuzzle(1)
	at("puzzle-play")
	g.ClearPuzzle()
	at("puzzle-cleared")
	g.Go("back", "puzzles")
	at("puzzles")
	g.Tap("page/previous")
	at("puzzles-last")
	g.Go("puzzle/60", "bubbles/play")
	g.ReachDeadEnd()
	at("puzzle-dead-end")
	g.AskHint()
	at("puzzle-hint")
	g.Go("back", "puzzles")
	at("puzzles-started")
	g.Go("back", "home")
	at("puzzle-tiles")
}

func tourHugePop(g *apptest.Game, at func(name string)) {
	g.Go("bubbles", "bubbles/setup")
	g.Go("deal", "bubbles/deal")
	g.Type(apptest.Digits(598261) + "Enter") // its best line has a huge pop
	g.Await("bubbles/setup")
	g.Go("start", "bubbles/play")
	for _, size := g.Biggest(); size < 16; _, size = g.Biggest() {
		g.Await("bubbles/play")
		g.Pop(g.AskHint())
	}
	g.PopBiggest()
	g.Pause(48 * time.Millisecond)
	at("bubbles-huge-pop")
}
