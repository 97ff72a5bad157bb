package memory

import (
	"errors"
	"slices"

	"glowpop/engine/memory"
	"glowpop/internal/shell"
)

// These are the parts that the game saves.
const (
	saved    shell.Saved[savedGame]    = "memory"
	scores   shell.Table[score]        = "memory"
	inOrder  shell.Progress[bool]      = "memory-in-order" // the mode last chosen
	lastPace shell.Progress[paceLamps] = "memory-pace"
)

// paceLamps are the lamps that were lit when a game was last started.
type paceLamps []int

func (lamps paceLamps) Check() error {
	for i, v := range lamps {
		if v < 0 || v >= memory.Vertices || slices.Contains(lamps[:i], v) {
			return errors.New("it needs different vertices from 0 to 24")
		}
	}
	return nil
}

// savedGame is a game in progress. Level is the first level that has not been passed.
type savedGame struct {
	Level      int  `json:"level"`
	IntervalMS int  `json:"interval_ms"`
	InOrder    bool `json:"in_order,omitempty"`
}

func (g savedGame) Check() error {
	if g.Level < 1 || g.Level > memory.Levels || !validPace(g.IntervalMS) {
		return errors.New(`it needs a "level" from 1 to 8, and an "interval_ms" from 200 to 1200`)
	}
	return nil
}

// Untouched is described at shell.Saved.
func (g savedGame) Untouched() bool { return g.Level == 1 }

// score returns the entry for a game that ends here.
func (g savedGame) score() score {
	return score{Levels: g.Level - 1, IntervalMS: g.IntervalMS, InOrder: g.InOrder}
}

// abandon ends the saved game, if there is one. Its passed levels are ranked.
func abandon(host *shell.Host) {
	if game, ok := saved.Get(host); ok && !game.Untouched() {
		scores.Finish(host, saved, game.score())
	}
}

// score is a finished game. Class 0 is any order, and class 1 in order.
type score struct {
	Levels     int  `json:"levels"`
	IntervalMS int  `json:"interval_ms"`
	InOrder    bool `json:"in_order"`
}

func (s score) Beats(other score) bool {
	return s.Levels > other.Levels || s.Levels == other.Levels && s.IntervalMS < other.IntervalMS
}

func (s score) RankingScore() int { return s.Levels }

func (s score) Class() int {
	if s.InOrder {
		return 1
	}
	return 0
}

func (s score) Check() error {
	if s.Levels < 0 || s.Levels > memory.Levels || !validPace(s.IntervalMS) {
		return errors.New(`the entry needs "levels" up to 8, and an "interval_ms" from 200 to 1200`)
	}
	return nil
}

func validPace(ms int) bool {
	return int64(ms) >= memory.Interval(memory.Vertices).Milliseconds() && int64(ms) <= memory.Interval(0).Milliseconds()
}
