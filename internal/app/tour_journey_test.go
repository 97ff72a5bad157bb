package app_test

import (
	"time"

	"glowpop/internal/testrig/apptest"
)

const journeyScreens = "journey/show journey/answer journey/help journey/result"

func tourJourney(g *apptest.Game, visit func(name string)) {
	at := catchingUp(g, visit)
	g.Home()
	g.Tap("journey")
	at("journey-ready")
	g.Go("help", "journey/help")
	at("journey-help")
	g.Tap("next")
	first := g.WatchRoute()
	at("journey-lesson")
	g.TapStops(first...)
	at("journey-grown")
	g.TapStops(g.WatchRoute()...)
	g.Until("a flash", func() bool { return len(g.State.Lit) == 1 })
	g.Pause(550 * time.Millisecond)
	visit("journey-show")
	route := g.WatchRoute()
	g.TapStops(route[:3]...)
	at("journey-answer")
	g.Go("end", "question")
	at("journey-end")
	g.Go("next", "journey/answer")
	g.Slip(route)
	at("journey-slip")
	for range 3 {
		g.TapStops(g.WatchRoute()...)
	}
	g.Slip(g.WatchRoute())
	route = g.WatchRoute()
	g.TapStops(route[:2]...)
	g.Slip(route)
	g.Await("journey/result")
	at("journey-result")
	g.Go("next", "name")
	g.Go("next", "scores")
	at("journey-first")
	g.Go("back", "home")
}
