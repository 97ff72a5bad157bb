package bubbles

import (
	"image"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/shell"
	"glowpop/internal/ui/bubblegrid"
)

// replay plays a list of moves by itself, and highlights each group before it pops.
type replay struct {
	host      *shell.Host
	game      *bubbles.Game
	rest      []bubbles.Cell // the moves that are left
	due       time.Time
	animation bubblegrid.Animation
}

// step makes the next move, which must exist, and returns the number of popped bubbles.
func (r *replay) step() (popped int) {
	popped, r.animation = pop(r.host, r.game, r.rest[0])
	r.rest = r.rest[1:]
	return popped
}

// nextMove returns the zero cell after the last move.
func (r *replay) nextMove() bubbles.Cell {
	if len(r.rest) == 0 {
		return bubbles.Cell{}
	}
	return r.rest[0]
}

// nextGroup returns the group that pops next. It is empty after the last move.
func (r *replay) nextGroup() bubbles.Group {
	board := r.game.Board()
	return board.Group(r.nextMove())
}

// viewBoard draws the board. The tag of the next group may use the spare rectangle, if that is not empty.
func (r *replay) viewBoard(g bubblegrid.Grid, spare image.Rectangle) {
	if r.animation.Running() {
		r.animation.View(g, r.host.Now())
		return
	}
	board := r.game.Board()
	g.ViewNextMove(&board, r.nextMove(), spare)
}

// pop makes a move, and returns the number of popped bubbles and their animation.
func pop(host *shell.Host, game *bubbles.Game, at bubbles.Cell) (int, bubblegrid.Animation) {
	before := game.Board()
	popped := game.Pop(at)
	if popped == 0 || !host.Settings().Animation {
		return popped, bubblegrid.Animation{}
	}
	return popped, bubblegrid.Animate(before, at, host.Now())
}
