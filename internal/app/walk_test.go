package app_test

import (
	"slices"
	"strings"
	"time"

	"glowpop/internal/testrig/apptest"
	"glowpop/panel"
)

var someDay = time.Date(2030, 1, 31, 0, 0, 0, 0, time.UTC)

// endsTheWalk lists the zones that a walk leaves alone, because they quit or change what it measures.
var endsTheWalk = []string{"home quit", "settings rotation", "settings sleep", "settings steady", "settings large-text"}

// carefulMove chooses a zone and taps it.
func (m *monkey) carefulMove(g *apptest.Game) (screen string, zone panel.ID) {
	zone = m.prepareMove(g)
	screen = g.Screen
	g.Tap("%s", zone)
	return screen, zone
}

// prepareMove waits for the screen, sometimes plays well to get further, and chooses a zone.
func (m *monkey) prepareMove(g *apptest.Game) panel.ID {
	g.CatchUp()
	switch playWell := m.random.IntN(3) == 0; {
	case g.Screen == "memory/show" && playWell && g.Zones["new"] != [4]int{}: // a replay has no menu button
		g.Toggle(g.Watch()...)
		g.Await("memory/answer")
		return panel.Named("submit")
	case g.Screen == "journey/show" && playWell:
		for _, stop := range g.WatchRoute() { // it may have missed the start of the show
			if g.Screen == "journey/answer" {
				g.TapStops(stop)
			}
		}
	case g.Screen == "memory/help" && playWell:
		for g.State.Page < 5 {
			g.Await("memory/help")
			g.Tap("next")
			g.CatchUp()
		}
		g.Await("memory/help")
		return panel.Named("next")
	case g.Screen == "bubbles/play" && playWell:
		m.finishBubbles(g)
	case g.Screen == "bubbles/over" && playWell:
		g.Await("bubbles/over")
		return panel.Named("next")
	case g.Screen == "duel/play" && playWell:
		g.Await("duel/play", "duel/over")
		g.FinishRound()
	}
	if strings.HasSuffix(g.Screen, "/show") && m.random.IntN(3) == 0 {
		g.Pause(time.Second) // it is still running
		g.CatchUp()
	} else {
		g.Until("the screen to rest", func() bool { return !g.Busy })
	}
	for {
		if zone := m.leastTapped(g); !slices.Contains(endsTheWalk, g.Screen+" "+zone.Name) {
			return zone
		}
	}
}

func (m *monkey) finishBubbles(g *apptest.Game) {
	g.Until("the screen to rest", func() bool { return !g.Busy })
	if g.State.Mode == "puzzle" && g.State.Score == 0 {
		g.ClearPuzzle()
	} else if g.State.Mode != "puzzle" && g.Screen == "bubbles/play" && len(g.State.Rows) <= 12 {
		g.Finish()
	}
}

// leastTapped chooses a kind of zone, and then a zone of that kind. Kinds that it has tapped
// less often are more likely.
func (m *monkey) leastTapped(g *apptest.Game) panel.ID {
	zones := map[string][]panel.ID{}
	var kinds []string
	for _, zone := range g.App.Frame.Zones {
		kind := g.Screen + " " + zone.ID.Name
		if strings.HasPrefix(zone.ID.Name, "key/") && zone.ID.Name != "key/a" && zone.ID.Name != "key/1" {
			continue
		}
		if zones[kind] == nil {
			kinds = append(kinds, kind)
		}
		zones[kind], m.seen[kind] = append(zones[kind], zone.ID), true
	}
	kind := kinds[m.random.IntN(len(kinds))]
	least := slices.MinFunc(kinds, func(a, b string) int { return m.picked[a] - m.picked[b] })
	if m.random.IntN(2) == 0 || m.picked[least] == 0 {
		kind = least
	}
	m.picked[kind]++
	if kind == "bubbles/setup size" {
		return zones[kind][0] // a small game ends sooner
	}
	return zones[kind][m.random.IntN(len(zones[kind]))]
}
