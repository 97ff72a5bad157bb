package memory

import (
	"errors"
	"fmt"
	"slices"

	"glowpop/engine/memory"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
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
		if v < 0 || v >= ui.MaxStops || slices.Contains(lamps[:i], v) {
			return errors.New("it needs different vertices from 0 to 39")
		}
	}
	return nil
}

// savedGame is a game in progress. Level is the first level that has not been passed.
type savedGame struct {
	Level      int  `json:"level"`
	IntervalMS int  `json:"interval_ms"`
	InOrder    bool `json:"in_order,omitempty"`
	shell.OnBoard
}

func (g savedGame) Check() error {
	if err := g.CheckBoard(); err != nil {
		return err
	}
	if g.Level < 1 || g.Level > levelsOn(g.OnBoard) || !validPace(g.IntervalMS) {
		return fmt.Errorf(`it needs a "level" from 1 to %d, and an "interval_ms" from 200 to 1200`, levelsOn(g.OnBoard))
	}
	return nil
}

// Untouched is described at shell.Saved.
func (g savedGame) Untouched() bool { return g.Level == 1 }

// score returns the entry for a game that ends here.
func (g savedGame) score() score {
	return score{Levels: g.Level - 1, IntervalMS: g.IntervalMS, InOrder: g.InOrder, OnBoard: g.OnBoard}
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
	shell.OnBoard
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
	if err := s.CheckBoard(); err != nil {
		return err
	}
	if s.Levels < 0 || s.Levels > levelsOn(s.OnBoard) || !validPace(s.IntervalMS) {
		return fmt.Errorf(`the entry needs "levels" up to %d, and an "interval_ms" from 200 to 1200`, levelsOn(s.OnBoard))
	}
	return nil
}

func levelsOn(board shell.OnBoard) int { return memory.Board(board.Stops()).Levels() }

// validPace is the same on every board.
func validPace(ms int) bool {
	const board = memory.Textbook
	return int64(ms) >= board.Interval(int(board)).Milliseconds() && int64(ms) <= board.Interval(0).Milliseconds()
}
