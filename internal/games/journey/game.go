// Package journey is Journey: its tile, its screens, its saved data and its ranking.
package journey

import (
	"fmt"
	"math/rand/v2"

	"glowpop/internal/locale"
	"glowpop/internal/rules/journey"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/internal/ui/citymap"
)

// Game returns Journey.
func Game() *shell.Game {
	return &shell.Game{
		ID:           "journey",
		Title:        "journey",
		Parts:        []shell.Part{saved, scores, lessonDone},
		CanPlayOn:    func(board *ui.Board) bool { return journey.Graph(board.Neighbours()).HasRails() },
		Tiles:        tiles,
		Rankings:     rankings,
		Charts:       []shell.Chart{{Results: scores, Title: "journey", Unit: "unit.stops"}},
		NewDemo:      newDemo,
		ResetVisitor: resetVisitor,
	}
}

func tiles(host *shell.Host) []shell.Tile {
	s := newSession(host)
	tile := shell.Tile{Zone: "journey", Title: "journey", Note: host.Words().Say("journey.about"), Picture: viewPicture}
	tile.Open, tile.Preload = s.open, s.cities.Preload
	if game, ok := saved.Get(host); ok {
		tile.Note, tile.Resumes = host.Words().Say("journey.resume", len(game.Route)), true
	}
	return []shell.Tile{tile}
}

func rankings(data shell.Data, words *locale.Words) []shell.Ranking {
	ranking := shell.Ranking{Title: words.Say("journey.longest")}
	for _, r := range scores.Get(data) {
		e := r.Entry
		ranking.Rows = append(ranking.Rows, shell.Row{Name: r.Player, Score: words.Say("journey.stops", e.Length), Text: fmt.Sprintf("%3d stops", e.Length)})
	}
	return []shell.Ranking{ranking}
}

// newDemo plays the first four rounds.
func newDemo(host *shell.Host) shell.Demo {
	s := newSession(host)
	return &citymap.Demo{Map: s.cities, Rounds: firstRounds(4, s.graph, host.Random()), Route: true, Still: !host.Settings().Animation}
}

// firstRounds returns the routes of a game that is played without a mistake.
func firstRounds(n int, graph journey.Graph, random *rand.Rand) (routes [][]int) {
	game := journey.New(graph, random)
	for len(routes) < n {
		if game.Tapped == 0 {
			routes = append(routes, game.Route)
		}
		game, _ = game.Tap(game.Next(), graph, random)
	}
	return routes
}
