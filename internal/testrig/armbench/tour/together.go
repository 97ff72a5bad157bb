//go:build linux

package main

import (
	"time"

	"glowpop/internal/testrig/pilot"
)

func (g *game) players() {
	g.tap("Home to the players", "player", "players")
	g.tap("Home to the name", "new", "name")
	g.tap("A page of accented letters", "accents", "name")
	g.tap("A letter of a name", "key/ł", "name")
	g.tap("A change of player", "next", "home")
	g.tap("Home to the daily deal", "daily", "bubbles/play")
	g.finish()
	g.tap("Back to home", "next", "home")
	g.tap("Home to the players", "player", "players")
	g.tap("Opening Progress", "progress", "progress")
}

// duel plays a round against Hard. A move is counted from the end of the last pop until the machine shows its group.
func (g *game) duel() {
	g.tap("Home to Duel", "duel", "duel/setup")
	g.tap("Choosing an opponent", "opponent/3", "duel/setup")
	g.tap("Start of a duel", "start", "duel/play")
	const animation = 232 * time.Millisecond
	for g.CatchUp(); g.Screen == "duel/play"; g.CatchUp() {
		g.tapAndWait(3*time.Second, "A pop in a duel", g.biggest(), "duel/play")
		popped := g.trace.last
		g.Until("the machine's move", func() bool { return g.State.Choice != nil || g.Screen == "duel/over" })
		if g.Screen == "duel/play" {
			g.count("One move of the strongest machine", g.trace.last.Sub(popped)-animation, moveTarget)
		}
	}
	time.Sleep(betweenTaps)
	g.tapAndWait(60*time.Millisecond, "Start of a duel", "next", "duel/play")
	g.tap("Leaving while the machine searches", "back", "home")
}

func (g *game) comfort() {
	g.tap("Home to Settings", "settings", "settings")
	for _, zone := range []string{"large-text", "look", "look", "language"} {
		g.tap("Changing the look, the size of text or the language", zone, "settings")
		time.Sleep(betweenTaps) // for the preloading
	}
	g.tap("Back to home", "back", "home")
	g.tap("Home to Memory Master", "memory", "memory/menu")
	g.tap("Choosing Practice", "practice", "memory/menu")
	g.tapAndWait(pressTime, "Start of Memory Master", "start", "memory/show")
	g.Toggle(pilot.Unasked(g.Watch()))
	g.submit()
}
