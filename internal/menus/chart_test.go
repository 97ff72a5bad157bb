package menus

import (
	"testing"

	"glowpop/internal/shell"
)

func TestAChartKeepsTheBestOfAnyNumberOfGames(t *testing.T) {
	for _, games := range []int{1, 2, maxBars, maxBars + 1, 1000, 4999} {
		points := make([]shell.Point, games)
		for i := range points {
			points[i].Score = 10
		}
		best := games * 2 / 3
		points[best].Score = 5000
		c := newChart(shell.Chart{}, points)
		marked := c.bars[c.bestBar]
		if len(c.bars) > maxBars || c.bestBar != best/c.gamesPerBar || marked.best != 5000 || (marked.mean == 5000) != (c.gamesPerBar == 1) || c.gridStep() != 2000 {
			t.Errorf("%d games give %+v", games, c)
		}
	}
}
