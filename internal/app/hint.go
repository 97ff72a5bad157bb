package app

import (
	"context"
	"runtime/debug"
	"slices"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/engine/solver"
)

// solverMemory keeps the whole program within reach of a 32 MB board.
const solverMemory = 3 << 20

// solve searches in the background, and calls found unless ctx has ended by then.
func (a *App) solve(ctx context.Context, board bubbles.Board, known []bubbles.Cell, think time.Duration, found func(solver.Solution)) {
	var best solver.Solution
	a.background(func() {
		best = solver.Solve(ctx, board, solver.Options{Time: think, Now: time.Now, Memory: solverMemory, Known: known})
	}, func() {
		if think > 0 {
			go debug.FreeOSMemory()
		}
		if ctx.Err() == nil {
			found(best)
		}
	})
}

// hinter remembers the best line, so that following hints never lowers the score they promise.
type hinter struct {
	line    []bubbles.Cell // a whole game, from the deal; empty until a hint is given
	shown   bubbles.Cell   // zero when no hint shows
	promise int
	cancel  context.CancelFunc // not nil while thinking
}

// forget hides the hint, and stops thinking about a position that is no more.
func (h *hinter) forget() {
	if h.cancel != nil {
		h.cancel()
	}
	h.shown, h.cancel = bubbles.Cell{}, nil
}

// rest returns what is left of the line if the game is on it. It compares positions, since a
// player may tap any bubble of a group.
func (h *hinter) rest(game *bubbles.Game) []bubbles.Cell {
	board, _ := game.Deal().Board()
	for i, c := range h.line {
		if board == game.Board() {
			return h.line[i:]
		}
		board.Pop(c)
	}
	return nil
}

func (s *bubblesPlay) askHint() {
	h := &s.hinter
	if h.cancel != nil {
		return
	}
	ctx, cancel := context.WithCancel(s.visit)
	h.cancel, s.remark = cancel, notice{}
	s.solve(ctx, s.game.Board(), h.rest(s.game), s.Think, func(best solver.Solution) {
		h.forget()
		moves, played := s.game.History()
		h.line, h.shown, h.promise = slices.Concat(moves[:played], best.Moves), best.Moves[0], s.game.Score()+best.Score
		s.keep()
	})
}
