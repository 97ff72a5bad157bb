package journey_test

import (
	"slices"
	"testing"
	"time"

	"glowpop/internal/input"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

// thereAndBack turns at a dead end.
var thereAndBack = []int{8, 1, 8, 10, 11}

// atAnswer returns a game in the first frame that asks for thereAndBack.
func atAnswer(t *testing.T, steady bool) *apptest.Game {
	state := pilot.StateOf(`"games":{"journey":{"route":[8,1,8,10,11],"lives":3}}`).With(pilot.StateWith(store.Settings{Steady: steady}))
	g := travelling(t, shell.Config{Store: pilot.Open(state)})
	g.Until("the answer", func() bool { return g.Screen == "journey/answer" })
	return g
}

func tapAfter(g *apptest.Game, pause time.Duration, v int) {
	g.Pause(pause)
	g.Put(0, g.Centre("vertex/%d", v))
	g.Lift(0)
	g.CatchUp()
}

func TestEveryRightTapCountsHoweverQuick(t *testing.T) {
	for _, steady := range []bool{false, true} {
		for _, first := range []time.Duration{0, 250 * time.Millisecond, 330 * time.Millisecond} {
			g := atAnswer(t, steady)
			tapAfter(g, first, thereAndBack[0])
			for _, v := range thereAndBack[1:4] {
				tapAfter(g, 140*time.Millisecond, v)
			}
			if g.State.Tapped != 4 || g.State.Lives != 3 {
				t.Errorf("steady %v, first tap after %v: %d are tapped, with %d lives", steady, first, g.State.Tapped, g.State.Lives)
			}
		}
	}
}

func TestTwoThumbsMayOverlapRightAfterTheShow(t *testing.T) {
	g := atAnswer(t, false)
	for i, v := range thereAndBack[:4] { // each thumb lands before the other lifts
		g.Pause(60 * time.Millisecond)
		g.Put(i%2, g.Centre("vertex/%d", v))
		g.Pause(20 * time.Millisecond)
		g.Lift(1 - i%2)
	}
	g.Lift(1)
	g.CatchUp()
	if g.State.Tapped != 4 {
		t.Errorf("%d are tapped", g.State.Tapped)
	}
}

func TestAfterTheFirstStopNoLampCanBeTriedForFree(t *testing.T) {
	for _, keys := range []int{0, 2} {
		g := atAnswer(t, false)
		for _, v := range []int{3, 4, thereAndBack[0]} {
			tapAfter(g, 200*time.Millisecond, v)
		}
		for range keys {
			g.App.Send(input.Power)
		}
		tapAfter(g, 200*time.Millisecond, 3)
		if g.State.Lives != 2 {
			t.Errorf("after %d presses of Power, %d lives are left", keys, g.State.Lives)
		}
	}
}

func TestAResumedAnswerInvitesNoTapThatItWouldIgnore(t *testing.T) {
	for _, steady := range []bool{false, true} {
		g := atAnswer(t, steady)
		g.Go("back", "home")
		g.Tap("journey")
		for waited := 0; !g.Shows("Your turn") && waited < 200; waited++ {
			g.Pause(10 * time.Millisecond)
		}
		g.CatchUp()
		if g.Busy || !g.Shows("Your turn") {
			t.Errorf("with steady %v, it invites a tap while one would be ignored", steady)
		}
	}
}

// waysOut leave a game, and come back to it.
var waysOut = map[string]func(*testing.T, *apptest.Game) *apptest.Game{
	"home": func(_ *testing.T, g *apptest.Game) *apptest.Game {
		g.Go("back", "home")
		g.Tap("journey")
		return g
	},
	"the help": func(_ *testing.T, g *apptest.Game) *apptest.Game {
		g.Go("help", "journey/help")
		g.Tap("next")
		return g
	},
	"a power cut": func(t *testing.T, g *apptest.Game) *apptest.Game {
		return travelling(t, shell.Config{Store: pilot.Open(g.Files())})
	},
}

func TestLeavingShowsNoStopAgain(t *testing.T) {
	for name, leave := range waysOut {
		g := atAnswer(t, false)
		g.TapStops(thereAndBack[:2]...)
		g = leave(t, g)
		g.CatchUp()
		if g.Screen != "journey/answer" || g.State.Tapped != 2 || g.State.Lives != 3 {
			t.Errorf("%s in an answer led to %s, with %d tapped", name, g.Screen, g.State.Tapped)
		}

		g = travelling(t, shell.Config{Store: pilot.Open(savedJourney(3, thereAndBack...))})
		g.Until("the fourth stop", func() bool { return slices.Equal(g.State.Lit, thereAndBack[3:4]) })
		g = leave(t, g)
		g.CatchUp()
		if rest := g.WatchRoute(); !slices.Equal(rest, thereAndBack[3:]) {
			t.Errorf("after %s in a show, it showed %v", name, rest)
		}
	}
}

func TestTheEndShowsTheRouteThatWasTravelled(t *testing.T) {
	g := atAnswer(t, false)
	g.Go("end", "question")
	g.Go("yes", "journey/result")
	// The fifth stop was never tapped back, and one city comes twice.
	if lit := g.Sprites("lamp-on"); !slices.Equal(g.State.Route, thereAndBack[:4]) || len(lit) != 3 || !g.Shows("to Xi'an") {
		t.Errorf("the route is %v, with %d lamps lit", g.State.Route, len(lit))
	}
	g.Go("back", "home")
}
