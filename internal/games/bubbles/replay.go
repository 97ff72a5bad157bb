package bubbles

import (
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

// replay plays a list of moves by itself, and highlights each group before it pops.
type replay struct {
	host      *shell.Host
	game      *bubbles.Game
	rest      []bubbles.Cell // the moves that are left
	pace      time.Duration  // from one move to the next
	due       time.Time
	animation popAnimation
}

// step makes the next move, which must exist, and returns the number of popped bubbles.
func (r *replay) step() (popped int) {
	popped, r.animation = pop(r.host, r.game, r.rest[0])
	r.rest, r.due = r.rest[1:], r.host.Now().Add(r.pace)
	return popped
}

func (r *replay) viewBoard(g grid) {
	if r.animation.running() {
		r.animation.view(g, r.host.Now())
		return
	}
	g.preloadPops()
	board := r.game.Board()
	var nextGroup bubbles.Group
	if len(r.rest) > 0 {
		nextGroup = board.Group(r.rest[0])
	}
	g.viewGroup(&board, &nextGroup, ui.Bright)
	g.viewBubbles(&board, &nextGroup)
}
