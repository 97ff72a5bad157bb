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
	g.tap("A letter of a name", "key/é", "name")
	g.tap("A change of player", "next", "home")
	g.tap("Home to the daily deal", "daily", "bubbles/play")
	g.finish()
	g.tap("Back to home", "next", "home")
	g.tap("Opening Progress", "progress", "progress")
	g.tap("Back to home", "back", "home")
	g.tap("Home to the players", "player", "players")
	g.tap("Asking before a removal", "remove", "question")
	g.tap("Removing a player", "yes", "players", "home")
}

// duel plays a round against Hard.
func (g *game) duel() {
	g.tap("Home to Duel", "duel", "duel/setup")
	g.tap("Choosing an opponent", "opponent/3", "duel/setup")
	g.tap("Start of a duel", "start", "duel/play")
	for g.CatchUp(); g.Screen == "duel/play"; g.CatchUp() {
		before := used(g.process)
		g.tapAndWait(3*time.Second, "A pop in a duel", g.biggest(), "duel/play")
		g.count("One move of the strongest machine, with both pops", used(g.process)-before, moveTarget)
	}
	time.Sleep(betweenTaps)
	g.tapAndWait(60*time.Millisecond, "Start of a duel", "next", "duel/play")
	g.tap("Leaving while the machine searches", "back", "home")
}

func (g *game) comfort() {
	g.tap("Home to Settings", "settings", "settings")
	for _, zone := range []string{"large-text", "look", "look", "language"} {
		g.tap("Changing the setting "+zone, zone, "settings")
		time.Sleep(betweenTaps) // for the preloading
	}
	g.tap("Back to home", "back", "home")
	g.tap("Home to Memory Master", "memory", "memory/menu")
	g.tap("Choosing Practice", "practice", "memory/menu")
	g.tapAndWait(pressTime, "Start of Memory Master", "start", "memory/show")
	asked := g.Watch()
	g.Toggle(asked[0], pilot.Unasked(asked))
	g.submit()
}
