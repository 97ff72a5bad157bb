package shell

import (
	"strings"
	"time"

	"glowpop/internal/locale"
	"glowpop/internal/store"
)

// Chart describes one chart of the Progress screen.
type Chart struct {
	Results Part // a [Table] or [Bests]
	Title   locale.Key
	Unit    locale.Key // what the score counts, such as "Points"
	// Total draws the sum of the best scores of all the classes so far, and not each game's own score.
	Total bool
}

// Game returns the name under which the chart's results are stored.
func (c Chart) Game() string { return gameOf(c.Results) }

// History is one player's finished games, in the order of play.
type History struct{ results []store.Result }

// Len returns the number of games.
func (h History) Len() int { return len(h.results) }

// Point is one game in a chart.
type Point struct {
	Score int
	Time  time.Time // zero if the board had no clock
}

// Points returns the games that a chart draws.
func (h History) Points(chart Chart) (points []Point) {
	game, bests, total := chart.Game(), map[int]int{}, 0
	for _, r := range h.results {
		if r.Entry == nil || !strings.EqualFold(r.Game, game) {
			continue
		}
		score, class := r.Entry.RankingScore(), r.Entry.Class()
		if chart.Total {
			total += max(score-bests[class], 0)
			bests[class], score = max(bests[class], score), total
		}
		points = append(points, Point{score, r.Time})
	}
	return points
}

// ReadHistory reads the current player's games in the background, and then calls done.
func (c *Controls) ReadHistory(done func(History)) (cancel func()) {
	names, live, folder := Names{c.Players.owner(), c.Player()}, c.shell.saver.state.Results, c.shell.saver.store
	var all []store.Result
	return c.Background(func(job *Job) {
		all = store.Union(live, folder.Archived(names, func() bool {
			job.Yield()
			return job.Err() == nil
		}))
	}, func() { done(History{c.Players.own(all)}) })
}
