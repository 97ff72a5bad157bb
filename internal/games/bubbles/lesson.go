package bubbles

import (
	"glowpop/engine/bubbles"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

// These record that a player has made a move, and so needs no lesson.
const (
	movedInDeal   shell.Personal[bool] = "bubbles-moved"
	movedInPuzzle shell.Personal[bool] = "bubbles-puzzle-moved"
)

// lesson is a hand that shows a new player a first move. It is not a hint, so it marks no score.
type lesson struct {
	done shell.Personal[bool]
	cell bubbles.Cell // zero if no hand is shown
	hand ui.Hand
}

// newLesson shows the move that choose returns, unless the player has moved before.
func (s session) newLesson(done shell.Personal[bool], game *bubbles.Game, choose func(bubbles.Board) bubbles.Cell) lesson {
	l := lesson{done: done}
	if done.Get(s.host) || game.CanUndo() {
		return l
	}
	l.cell = choose(game.Board())
	if s.host.Settings().Animation {
		l.hand = ui.NewMovingHand(s.host.Now())
	}
	return l
}

// end is called for each move.
func (l *lesson) end(host *shell.Host) {
	l.done.Set(host, true)
	*l = lesson{done: l.done}
}

// biggestGroup returns a top cell of the biggest group, so that a hand below it stays on the board.
func biggestGroup(board bubbles.Board) (cell bubbles.Cell) {
	var biggest bubbles.Group
	for c := range board.All() {
		if group := board.Group(c); group.Size() > biggest.Size() {
			cell, biggest = c, group
		}
	}
	return cell
}
