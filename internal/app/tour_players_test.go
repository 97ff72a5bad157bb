package app_test

import (
	"strings"
	"time"

	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

const (
	playerScreens = "players progress"
	duelScreens   = "duel/setup duel/play duel/over"
)

// tourState adds a long history to the full tables, and more players than one page holds.
func tourState() store.State {
	state := apptest.FullTables()
	state.Results = store.Union(state.Results, apptest.History("WWWWWWWWWWWW", 1000), apptest.History("小明", 9))
	names, _ := store.Get[shell.Names](&state, store.PlayersKey)
	for name := range strings.FieldsSeq("José Zoë Łukasz Şirin Dvořák") {
		names = append(names, shell.Name(name))
	}
	state.Set(store.PlayersKey, names)
	return state
}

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
	for _, c := range []struct{ name, shot string }{{"Guest-7", "one"}, {"小明", "nine"}, {"WWWWWWWWWWWW", "thousand"}, {"Mia", "none"}} {
		g.Go("back", "home")
		g.ChangePlayer(c.name)
		if c.shot == "thousand" {
			at("home-player")
		}
		g.Go("player", "players")
		g.Go("progress", "progress")
		for _, more := g.Zones["chart/next"]; more && c.shot != "one" && g.State.Game != "duel"; {
			g.Tap("chart/next")
			g.CatchUp()
		}
		at("progress-" + c.shot)
		g.Go("back", "players")
	}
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
