package journey

import (
	"glowpop/internal/rules/journey"
	"glowpop/internal/shell"
)

// preload returns an example of each screen, with every kind of lamp and a lost life.
func preload(host *shell.Host) []shell.View {
	s := newSession(host)
	route := exampleRoute(s.graph)
	if len(route) == 0 {
		return nil
	}
	s.game = journey.Game{Route: route, Lives: journey.Lives - 1}
	mistake := marks{tapped: route[:2], wrong: route[:1], missed: route[2:3]}
	return []shell.View{
		s.newShow(intro{marks: mistake, length: mistakeTime, headline: "get-ready"}).View,
		(&answer{session: s, teaching: true}).View,
		s.newHelp(nil).View,
		(&result{session: s}).View,
	}
}
