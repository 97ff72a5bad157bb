// Package duel is the game of bubbles for two: its tile, its screens, its saved data and its rankings.
package duel

import (
	"fmt"
	"image"

	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/internal/ui/bubblegrid"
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
		Preload:  preload,
	}
}

func tiles(host *shell.Host) []shell.Tile {
	tile := shell.Tile{Zone: "duel", Title: "duel", Note: host.Words().Say("duel.about"), Picture: viewPicture}
	tile.Open = func() { showSetup(host) }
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

// preload returns an example of each screen, with each player's turn.
func preload(host *shell.Host) []shell.View {
	first := resume(host, savedGame{Deal: 1, Round: 1, Second: host.Player().ID})
	second := *first
	second.match.Turn = 1
	return []shell.View{newSetup(host).View, (&play{session: first}).View, (&play{session: &second}).View, (&over{session: first}).View}
}

// viewPicture draws two players, with some bubbles between them.
func viewPicture(f *ui.Frame, r image.Rectangle) {
	side := r.Dy() / 3
	bubblegrid.ViewPattern(f, ui.Centred(r, 2*side, 3*side).Min, side, "03", "14", "14")
	figure := (r.Dx() - 2*side) / 2
	f.Icon("icon-user", ui.Centred(ui.CutLeft(&r, figure), figure, figure), sides[0].face)
	f.Icon("icon-user", ui.Centred(ui.CutRight(&r, figure), figure, figure), sides[1].face)
}
