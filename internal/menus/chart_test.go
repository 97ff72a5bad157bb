package menus

import (
	"slices"
	"testing"
)

func TestAChartKeepsTheBestOfAnyNumberOfGames(t *testing.T) {
	for _, games := range []int{1, 2, maxBars, maxBars + 1, 1000, 4999} {
		scores, best := slices.Repeat([]int{10}, games), games*2/3
		scores[best] = 5000
		var c chart
		c.setBars(scores)
		marked := c.bars[c.bestBar]
		if len(c.bars) > maxBars || c.bestBar != best/c.gamesPerBar || marked.best != 5000 || (marked.mean == 5000) != (c.gamesPerBar == 1) || c.gridStep() != 2000 {
			t.Errorf("%d games give %+v", games, c)
		}
	}
}
