package journey_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"glowpop/assets"
	"glowpop/internal/launch"
	"glowpop/internal/results"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// savedJourney returns a state with a journey in progress.
func savedJourney(lives int, route ...int) pilot.State {
	text, _ := json.Marshal(map[string]any{"route": route, "lives": lives})
	return pilot.StateOf(`"games":{"journey":` + string(text) + `}`)
}

// travelling returns a game whose first round is about to be shown.
func travelling(t *testing.T, c shell.Config) *apptest.Game {
	g := apptest.Start(t, c)
	g.Tap("journey")
	g.CatchUp()
	return g
}

func mustHaveJourneyScores(g *apptest.Game, want string) {
	g.T.Helper()
	table, _ := json.Marshal(results.TopTens(g.Files().Look(), pilot.Parts())["journey"])
	if got := strings.TrimPrefix(string(table), "null"); got != want {
		g.T.Fatalf("the table is %s, and not %s", got, want)
	}
}

func TestAJourneyGrowsAlongTheRailsAndEndsInTheRanking(t *testing.T) {
	g, cities := travelling(t, shell.Config{}), assets.Cities("en")
	var last []int
	for length := 2; length <= 6; length++ {
		route := g.WatchRoute()
		if len(route) != length || g.State.Length != length || !slices.Equal(route[:len(last)], last) ||
			!slices.Contains(cities[route[length-2]].Neighbours, route[length-1]) {
			t.Fatalf("%v followed %v, with %+v", route, last, g.State)
		}
		g.TapStops(route...)
		last = route
	}
	for range 3 {
		g.Slip(g.WatchRoute())
	}
	g.Await("journey/result")
	mustHaveJourneyScores(g, `[{"name":"Player","length":6,"board":"25-textbook"}]`)
	g.Go("next", "name")
	g.Tap("key/z")
	g.Go("next", "scores")
	mustHaveJourneyScores(g, `[{"name":"Z","length":6,"board":"25-textbook"}]`)
	if g.State.Place != 1 || pilot.GamesIn(g.Files()) > 0 {
		t.Errorf("the place is %d, with %s still saved", g.State.Place, pilot.ValueIn(g.Files(), "games.journey"))
	}
	g.Tap("again")
	if route := g.WatchRoute(); len(route) != 2 || g.State.Lives != 3 {
		t.Errorf("the next journey starts with %v and %d lives", route, g.State.Lives)
	}
}

func TestASlipCostsALifeAndShowsTheRightStopAndTheRoundAgain(t *testing.T) {
	route, sounds := []int{8, 7, 8, 1}, &apptest.Heard{}
	g := travelling(t, shell.Config{Config: launch.Config{Sound: sounds}, Store: pilot.Open(savedJourney(3, route...))})
	g.WatchRoute()
	g.TapStops(8, 7)
	g.Slip(route)
	if g.State.Lives != 2 || !slices.Equal(g.State.Missed, []int{8}) || !slices.Equal(g.State.Wrong, []int{12}) {
		t.Errorf("the slip shows %+v", g.State)
	}
	if again := g.WatchRoute(); !slices.Equal(again, route) {
		t.Errorf("the round was shown again as %v", again)
	}
	g.TapStops(route...)
	g.Pause(time.Second)
	want := slices.Concat(apptest.LampNotes(route, route[:2]), apptest.Heard{panel.WrongSound}, apptest.LampNotes(route, route), apptest.Heard{panel.RightSound})
	if !slices.Equal(*sounds, want) {
		t.Errorf("heard %v, and not %v", *sounds, want)
	}
}

func TestNeitherADoubleTapNorAStrayEnterNorTheHelpCostsALife(t *testing.T) {
	g := travelling(t, shell.Config{Store: pilot.Open(savedJourney(3, 4, 11, 15))})
	g.Type("Enter")
	g.WatchRoute()
	g.Type("Enter")
	g.TapStops(4)
	for _, pause := range []time.Duration{130 * time.Millisecond, 2 * time.Second} {
		g.Pause(pause)
		g.Tap("vertex/4")
	}
	g.Go("help", "journey/help")
	g.Go("next", "journey/answer")
	g.TapStops(11, 15)
	if g.State.Lives != 3 || g.State.Length != 4 {
		t.Errorf("got %+v", g.State)
	}
}

func TestJourneyIsPlayedByFourArrowsAndOneButton(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Steer("journey")
	for _, v := range g.WatchRoute() {
		g.Steer(panel.Named("vertex", v).String())
	}
	for _, zone := range []string{"help", "next", "end", "yes", "next", "next"} {
		g.Steer(zone)
	}
	if g.Screen != "scores" || g.State.Place != 1 {
		t.Errorf("ended on %s, with %+v", g.Screen, g.State)
	}
}

func TestAJourneyFromAnotherMapIsRankedOnceAndANewOneStarts(t *testing.T) {
	for _, route := range [][]int{{0, 24, 3, 17}, {-1, 99, 3, 4}} {
		g := travelling(t, shell.Config{Store: pilot.Open(savedJourney(2, route...))})
		g = travelling(t, shell.Config{Store: pilot.Open(g.Files())})
		mustHaveJourneyScores(g, `[{"name":"Player","length":3}]`)
		if route := g.WatchRoute(); len(route) != 2 || g.State.Lives != 3 {
			t.Errorf("the new journey is %v, with %d lives", route, g.State.Lives)
		}
	}
}

func TestJourneyRunsOnTheThemesRails(t *testing.T) {
	theme := ui.BuiltInTheme()
	theme.Board = &ui.Board{ID: "25-other", Size: ui.PlainBoardSize}
	theme.Board.Cities = func(language string) []assets.City {
		cities := assets.Cities(language)
		for v := range cities {
			cities[v].Neighbours = []int{(v + 7) % 25}
		}
		return cities
	}
	g := travelling(t, shell.Config{Theme: theme})
	if route := g.WatchRoute(); (route[0]+7)%25 != route[1] && (route[1]+7)%25 != route[0] {
		t.Errorf("%v is no rail", route)
	}
}

func TestTheLightRunsBetweenFlashesUnlessAnimationIsOff(t *testing.T) {
	for _, still := range []bool{false, true} {
		state := savedJourney(3, 1, 8)
		state = state.With(pilot.StateWith(store.Settings{NoAnimation: still}))
		g := travelling(t, shell.Config{Store: pilot.Open(state)})
		g.Until("a flash", func() bool { return len(g.State.Lit) == 1 })
		g.Until("its end", func() bool { return len(g.State.Lit) == 0 })
		before := g.Picture()
		g.Pause(150 * time.Millisecond)
		if stood := bytes.Equal(before.Pix, g.Picture().Pix); stood != still {
			t.Errorf("with animation off %v, the picture stood still: %v", still, stood)
		}
	}
}

func TestJourneysFramesAllocateNothing(t *testing.T) {
	g := travelling(t, shell.Config{Store: pilot.Open(savedJourney(3, 1, 8, 10, 11, 15, 18))})
	g.Slip(g.WatchRoute()) // so that each sprite and phrase has been made
	g.Until("a flash", func() bool { return len(g.State.Lit) == 1 })
	g.App.SetTracing(false)
	frame := func() {
		g.App.Now = g.App.Deadline
		g.App.Send(nil)
	}
	if n := testing.AllocsPerRun(20, frame); n > 0 { // these come before the next flash, which saves the game
		t.Errorf("a frame allocates %v times", n)
	}
}

func TestAGameHasOneFreeReplayEvenAfterARestartARoundOrASlip(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Tap("journey")
	route := g.WatchRoute()
	g.TapStops(route[0])
	if g.State.Left != 1 {
		t.Errorf("%d stops are left", g.State.Left)
	}
	g.Tap("replay")
	if again := g.WatchRoute(); !slices.Equal(again, route) || g.State.Lives != 3 || g.State.Left != 2 {
		t.Errorf("the replay showed %v for %v, and left %+v", again, route, g.State)
	}

	g = apptest.Start(t, shell.Config{Store: pilot.Open(g.Files())})
	g.Go("journey", "journey/answer")
	for _, next := range []func(){func() { g.TapStops(route...) }, func() { g.Slip(route) }, func() {}} {
		if _, offered := g.Zones["replay"]; offered {
			t.Fatalf("there is a second replay, with %+v", g.State)
		}
		next()
		if g.Screen == "journey/show" {
			route = g.WatchRoute()
		}
	}
}

func TestAHandShowsTheFirstStopUntilThePlayerHasTappedOne(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Tap("journey")
	route := g.WatchRoute()
	if !slices.Equal(g.State.Hand, route[:1]) {
		t.Errorf("the hand is on %v, and the route is %v", g.State.Hand, route)
	}
	g.Slip(route)
	g.WatchRoute()
	if g.State.Hand != nil {
		t.Error("the hand stays")
	}
}
