// Package duel is the game of bubbles for two: its tile, its screens, its saved data and its rankings.
package duel

import (
	"fmt"

	"glowpop/internal/locale"
	"glowpop/internal/shell"
)

// Game returns Duel.
func Game() *shell.Game {
	return &shell.Game{
		ID:       "duel",
		Title:    "duel",
		Parts:    []shell.Part{saved, scores, lastOpponent},
		Tiles:    tiles,
		Rankings: rankings,
		Charts:   []shell.Chart{{Results: scores, Title: "duel", Unit: "unit.points"}},
		NewDemo:  newDemo,
	}
}

func tiles(host *shell.Host) []shell.Tile {
	tile := shell.Tile{Zone: "duel", Title: "duel", Note: host.Words().Say("duel.about"), Picture: viewPicture}
	tile.Open, tile.Preload = func() { showSetup(host) }, preloadOpponents
	if game, ok := saved.Get(host); ok {
		s := resume(host, game)
		tile.Note, tile.Resumes, tile.Open = host.Words().SayWith("duel.against", s.nameOf(1)), true, s.show
	}
	return []shell.Tile{tile}
}

// rankings has the highest totals against each kind of opponent.
func rankings(data shell.Data, words *locale.Words) (rankings []shell.Ranking) {
	all := scores.Get(data)
	for class, heading := range []string{"against a person", "against Easy", "against Medium", "against Hard"} {
		ranking := shell.Ranking{Class: class, Title: words.Say(opponents[class].ranking), Heading: heading}
		for _, r := range all.Class(class) {
			e := r.Entry
			ranking.Rows = append(ranking.Rows, shell.Row{
				Name:   r.Player,
				Detail: words.Say("duel.totals", e.Score, e.Against),
				Score:  words.Number(e.Score),
				Text:   fmt.Sprintf("%6d  to %d  deal %d", e.Score, e.Against, e.Deal),
			})
		}
		rankings = append(rankings, ranking)
	}
	return rankings
}
