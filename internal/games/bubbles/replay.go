package bubbles

import (
	"image"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/shell"
)

// replay plays a list of moves by itself, and highlights each group before it pops.
type replay struct {
	host      *shell.Host
	game      *bubbles.Game
	rest      []bubbles.Cell // the moves that are left
	due       time.Time
	animation popAnimation
}

// step makes the next move, which must exist, and returns the number of popped bubbles.
func (r *replay) step() (popped int) {
	popped, r.animation = pop(r.host, r.game, r.rest[0])
	r.rest = r.rest[1:]
	return popped
}

// nextGroup returns the group that pops next. It is empty after the last move.
func (r *replay) nextGroup() bubbles.Group {
	if len(r.rest) == 0 {
		return bubbles.Group{}
	}
	board := r.game.Board()
	return board.Group(r.rest[0])
}

// viewBoard draws the board. The tag of the next group may use the spare rectangle, if that is not empty.
func (r *replay) viewBoard(g grid, spare image.Rectangle) {
	if r.animation.running() {
		r.animation.view(g, r.host.Now())
		return
	}
	g.preloadPops()
	board, next := r.game.Board(), r.nextGroup()
	g.viewBubbles(&board, nil)
	g.viewHint(&board, &next, false)
	if next.Size() > 0 && !spare.Empty() {
		g.viewPreview(&next, &next, r.rest[0], spare)
	}
}
