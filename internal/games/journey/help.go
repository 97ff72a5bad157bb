package journey

import (
	"math/rand/v2"
	"slices"

	"glowpop/internal/rules/journey"
	"glowpop/internal/ui"
	"glowpop/internal/ui/citymap"
	"glowpop/panel"
)

// help explains the game beside a route that is being tapped back.
type help struct {
	cities *citymap.Map
	route  []int
	done   func()
}

func (s *session) newHelp(done func()) *help {
	return &help{cities: s.helpMap, route: exampleRoute(s.graph), done: done}
}

// exampleRoute is always the same, and does not use the game's own random numbers.
func exampleRoute(graph journey.Graph) []int {
	rounds := firstRounds(3, graph, rand.New(rand.NewPCG(1, 1)))
	route := rounds[len(rounds)-1]
	slices.Reverse(route) // it then goes down on the built-in map, so the hand hides none of it
	return route
}

func (s *help) View(f *panel.Frame) {
	boardWidth, boardHeight := citymap.HelpShape(f)
	done := panel.Button{ID: panel.Named("next"), Label: f.Say("done"), Kind: panel.Primary}
	actions := ui.Actions{ui.Blank, done} // the game has Replay in the blank place
	if f.Portrait {
		actions = ui.Actions{done, ui.Blank}
	}
	room, _ := ui.DrawSidebar(f, boardWidth, boardHeight, &ui.Sidebar{
		Left:     panel.Button{ID: panel.Named("back"), Icon: "icon-close"},
		Caption:  f.Say("help"),
		Headline: f.Say("journey"),
		Note:     f.Say("journey.help"),
		Actions:  actions,
		Pair:     f.Portrait,
		NoPlayer: true,
	})
	last := len(s.route) - 1
	var l citymap.Lamps
	l.Light("lamp-on", s.route[:last])
	l.Count(s.route[:last])
	l[s.route[last]].Hand = &ui.Hand{}
	s.cities.View(f, room, &l, false)
	s.cities.ViewTrail(f, s.route)
}

func (s *help) Tap(panel.ID)                   { s.done() }
func (s *help) Trace(*panel.TraceState) string { return "journey/help" }
