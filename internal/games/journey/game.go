// Package journey is Journey: its tile, its screens, its saved data and its ranking.
package journey

import (
	"fmt"
	"image"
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
		Tiles:        tiles,
		Rankings:     rankings,
		Charts:       []shell.Chart{{Results: scores, Title: "journey", Unit: "unit.stops"}},
		NewDemo:      newDemo,
		ResetVisitor: resetVisitor,
		Preload:      preload,
	}
}

func tiles(host *shell.Host) []shell.Tile {
	tile := shell.Tile{Zone: "journey", Title: "journey", Note: host.Words().Say("journey.about"), Picture: viewPicture}
	tile.Open = func() { newSession(host).open() }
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
	rounds := firstRounds(4, citymap.Neighbours(host.Theme()), host.Random())
	return &citymap.Demo{Rounds: rounds, Route: true, Still: !host.Settings().Animation}
}

// firstRounds returns the routes of a game that is played without a mistake.
func firstRounds(n int, graph journey.Graph, random *rand.Rand) (routes [][]int) {
	game, err := journey.New(graph, random)
	for err == nil && len(routes) < n {
		if game.Tapped == 0 {
			routes = append(routes, game.Route)
		}
		game, _ = game.Tap(game.Next(), graph, random)
	}
	return routes
}

// viewPicture draws a light on its way from two lit stops to two dark ones.
func viewPicture(f *ui.Frame, r image.Rectangle) {
	const lit = 2
	stops := [...]image.Point{{8, 72}, {28, 28}, {70, 72}, {92, 28}} // in percent of r
	for i, p := range stops {
		stops[i] = r.Min.Add(image.Pt(r.Dx()*p.X/100, r.Dy()*p.Y/100))
	}
	light, width := stops[lit-1].Add(stops[lit].Sub(stops[lit-1]).Mul(3).Div(5)), max(2, f.Px(3))
	f.Line(stops[0], stops[1], width, ui.Accent)
	f.Line(stops[1], light, width, ui.Accent)
	f.Line(light, stops[2], width, ui.Rail)
	f.Line(stops[2], stops[3], width, ui.Rail)
	for i, at := range stops {
		sprite := ui.SpriteName("lamp-off")
		if i < lit {
			sprite = "lamp-on"
		}
		f.Picture(sprite, ui.Around(at, r.Dy()*2/3))
	}
	f.Picture("spark", ui.Around(light, r.Dy()*2/3))
}
