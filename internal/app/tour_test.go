package app_test

import (
	"image"
	"time"

	"glowpop/internal/app"
	"glowpop/internal/testrig/apptest"
)

// A tour starts at the welcome with tourState, and calls visit at each thing worth looking at.
type tour func(g *apptest.Game, visit func(name string))

// tours visit every screen between them.
var tours = []tour{
	tourMenus,
	tourMemory,
	tourJourney,
	tourBubbles,
	tourPlayers,
	tourDuel,
	tourPractice,
}

const menuScreens = "welcome home name question settings calibrate scores farewell asleep"

// catchingUp returns a visit that first reads the trace so far.
func catchingUp(g *apptest.Game, visit func(name string)) func(name string) {
	return func(name string) {
		g.CatchUp()
		visit(name)
	}
}

func tourMenus(g *apptest.Game, visit func(name string)) {
	at := catchingUp(g, visit)
	g.Await("welcome")
	g.Pause(100 * time.Millisecond) // the first frame has no pictures
	at("welcome")
	g.Go("next", "home")
	at("home")

	g.Go("bubbles", "name")
	at("name")
	g.Tap("pinyin")
	g.TapKeys("zhang")
	g.Tap("candidate/0")
	g.TapKeys("w")
	at("name-pinyin")
	g.Go("back", "home")
	g.Deal(10)
	g.PopBiggest()
	g.Go("back", "home")
	at("home-resume")

	g.Go("scores", "scores")
	g.Tap("memory")
	at("scores")
	g.Go("back", "home")
	g.Go("settings", "settings")
	g.Tap("sleep")
	at("settings")
	g.Go("calibrate", "calibrate")
	at("calibrate")
	g.Calibrate(apptest.NoSkew)
	at("calibrate-confirm")
	g.Go("confirm", "settings")
	g.Go("clear", "question")
	g.Go("yes", "settings")
	g.Go("back", "home")
	g.Go("scores", "scores")
	at("scores-empty")
	g.Go("back", "home")
	for range 4 {
		g.Pause(time.Second)
		g.TapAt(image.Point{})
	}
	at("home-off-target")
	g.Go("quit", "farewell")
	at("farewell")
}

func tourUnattended(g *apptest.Game, visit func(name string)) {
	g.Home()
	visit("home-unattended")
	g.Await("still-there")
	visit("still-there")
	g.Await("attract")
	for _, game := range app.Games(app.Options{}) {
		if game.NewDemo == nil || game.Rankings == nil {
			continue
		}
		g.Until("its turn", func() bool { return g.State.Game == game.ID })
		g.Pause(4 * time.Second)
		visit("attract-" + game.ID)
	}
}
