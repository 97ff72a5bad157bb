package app_test

import (
	"sync"
	"time"

	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
	"glowpop/internal/testrig/ramdisk"
)

const (
	playerScreens = "players players/join players/give progress progress/games"
	duelScreens   = "duel/setup duel/play duel/over"
)

// tourState adds a long history to the full tables, and more players than one page holds.
var tourState = sync.OnceValue(func() pilot.State {
	const players = `{"key":"players","value":["Guest-7","小明","WWWWWWWWWWWW","blue_fan","José","Zoë","Łukasz","Şirin","Dvořák"]}`
	old := apptest.FullTables().With(apptest.History("WWWWWWWWWWWW", 1000)).With(apptest.History("小明", 9)).With(pilot.State{"state.jsonl": players})
	// It is converted only once, because thousands of tours start with it.
	card := ramdisk.New(old)
	pilot.OpenOn(card, pilot.Parts()).SaveNow()
	return card.Files()
})

func tourPlayers(g *apptest.Game, visit func(name string)) {
	at := catchingUp(g, visit)
	g.Home()
	g.OpenPuzzle(1)
	g.ClearPuzzle()
	g.Go("back", "puzzles")
	g.Go("back", "home")
	g.Go("player", "players")
	at("players")
	g.Go("new", "name")
	g.Tap("accents")
	at("name-accents")
	g.Go("back", "players")
	g.Go("new", "name")
	g.TypeName("Mia", "question")
	at("name-yours")
	g.Go("next", "home")
	for _, c := range []struct{ name, shot string }{{"Mia", "none"}, {"Guest-7", "one"}, {"小明", "nine"}, {"WWWWWWWWWWWW", "thousand"}} {
		g.ChangePlayer(c.name)
		if c.shot == "thousand" {
			at("home-player")
		}
		g.Go("player", "players") // with a seventh tile, a narrow home has no button for Progress
		g.Go("progress", "progress")
		at("progress-" + c.shot)
		g.Go("back", "players")
		g.Go("back", "home")
	}
	g.Go("bubbles", "bubbles/setup")
	g.Go("name", "name")
	g.Tap("player/1")
	at("name-known")
	g.Go("back", "bubbles/setup")
	g.Go("back", "home")

	g.Go("player", "players")
	g.Go("progress", "progress")
	g.Go("give", "progress/games")
	at("give-games")
	g.Go("game/1", "players/give")
	g.Tap("player/2")
	at("give-player")
	g.Go("yes", "progress")
	g.Go("back", "players")
	at("players-named")
	g.Go("remove", "question")
	at("players-remove")
	g.Go("next", "players")
	g.Go("rename", "name")
	at("players-rename")
	g.TypeName("Mia", "question")
	at("players-taken")
	g.Go("next", "players")
	g.Go("join", "players/join")
	g.Tap("player/1")
	at("players-join")
}

func tourDuel(g *apptest.Game, visit func(name string)) {
	at := catchingUp(g, visit)
	g.Home()
	g.ChangePlayer("WWWWWWWWWWWW")
	g.Go("duel", "duel/setup")
	at("duel-setup")
	g.Go("name", "name")
	at("duel-name")
	g.Go("next", "duel/setup")
	g.Go("start", "duel/play")
	g.DuelMove()
	at("duel-play")
	g.FinishRound()
	at("duel-half")
	g.Go("next", "duel/play")
	g.DuelMove()
	g.FinishRound()
	at("duel-draw")
	g.Go("next", "duel/setup")
	for _, opponent := range "321" {
		g.Tap("opponent/%c", opponent)
		at("duel-setup-" + string(opponent))
	}
	g.Go("start", "duel/play")
	c, _ := g.Biggest()
	g.Tap("cell/%d/%d", c.Row, c.Column)
	g.Until("the machine's choice", func() bool { return g.State.Choice != nil })
	visit("duel-machine")
	g.Await("duel/play")
	g.FinishRound()
	g.Go("next", "duel/play")
	g.FinishRound()
	at("duel-won")
	g.Go("back", "home")
	g.Go("scores", "scores")
	if _, ok := g.Zones["duel"]; !ok { // a game has been added, as in the tutorial
		g.Tap("page/next")
		g.CatchUp()
	}
	g.Tap("duel")
	at("duel-scores")
}

func tourPractice(g *apptest.Game, visit func(name string)) {
	at := catchingUp(g, visit)
	g.Home()
	g.Go("memory", "memory/menu")
	g.Tap("practice")
	at("practice-menu")
	g.TapEach("nine")
	at("practice-nine")
	g.TapEach("nine")
	g.Tap("start")
	g.Answer(g.Watch()...)
	at("practice-right")
	g.Go("back", "home")
	at("practice-tile")
	g.Tap("memory")
	for round := 2; round <= 10; round++ {
		g.Answer(pilot.Unasked(g.Watch()))
		if round == 3 {
			at("practice-wrong")
		}
		if round < 10 {
			g.Tap("next")
		}
	}
	g.Pause(2 * time.Second)
	at("practice-over")
}
