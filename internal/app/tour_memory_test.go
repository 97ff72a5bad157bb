package app_test

import (
	"time"

	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

const memoryScreens = "memory/menu memory/help memory/show memory/answer memory/result"

func tourMemory(g *apptest.Game, visit func(name string)) {
	at := catchingUp(g, visit)
	g.Home()
	g.Go("memory", "memory/menu")
	at("memory-lesson")
	g.Toggle(4, 11, 17)
	at("memory-menu")
	g.Go("help", "memory/help")
	for _, page := range "12345" {
		at("memory-help-" + string(page))
		g.Tap("next")
		g.Rest()
	}
	g.Await("memory/menu")
	g.Tap("order")
	g.Tap("start")
	g.Until("a flash", func() bool { return g.Screen == "memory/show" && len(g.State.Lit) == 1 })
	visit("memory-show")
	g.Answer(g.Watch()...)
	at("memory-passed")
	asked := g.Watch()
	g.Toggle(asked[0], asked[2], asked[1], pilot.Unasked(asked))
	at("memory-answer")
	g.Go("submit", "memory/result")
	at("memory-failed")
	g.Go("next", "name")
	at("memory-name")
	g.Go("next", "scores")
	at("memory-first")
	g.Go("again", "memory/menu")
	g.Tap("last-pace")
	at("memory-last-pace")
	tourMemoryWin(g, at)
	g.Go("back", "home")
}

func tourMemoryWin(g *apptest.Game, at func(name string)) {
	g.Tap("start")
	for range 7 {
		g.Answer(g.Watch()...)
	}
	g.Type("Escape")
	g.Await("home")
	g.Tap("memory")
	at("memory-ready")
	asked := g.Watch()
	at("memory-give-up")
	g.Go("new", "question")
	at("memory-leave")
	g.Go("next", "memory/answer")
	g.Go("submit", "question")
	at("memory-none-lit")
	g.Go("next", "memory/answer")
	g.Toggle(asked[0])
	g.Go("submit", "question")
	at("memory-too-few")
	g.Go("next", "memory/answer")
	g.Go("new", "question")
	g.Go("yes", "memory/menu")
	at("memory-saved")
	g.Go("start", "question")
	at("memory-replace")
	g.Go("next", "memory/menu")
	g.Tap("resume")
	g.Toggle(g.Watch()...)
	g.Tap("submit")
	g.Pause(600 * time.Millisecond)
	at("memory-won")
	g.Go("next", "name")
	g.Go("next", "scores")
}
