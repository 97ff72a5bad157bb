package bubbles

import (
	"image"
	"slices"

	"glowpop/engine/bubbles"
	"glowpop/engine/solver"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// dealGame is a numbered deal that is played for points. The classic and daily modes share it.
type dealGame struct {
	session
	game  *bubbles.Game
	hints []bubbles.Cell // a whole game, so that following hints never lowers what they promise
	par   *dealPar
}

// resumeDeal continues a saved game, which must have been checked. With no history and a par of 0,
// it starts a new game.
func (s session) resumeDeal(deal bubbles.Deal, h history, par int) *dealGame {
	game, _ := bubbles.Resume(deal, h.Moves.Cells(), h.Played)
	return &dealGame{s, game, h.Hints.Cells(), s.startPar(deal, par)}
}

// again returns the same deal at its start.
func (d *dealGame) again() *dealGame {
	game, _ := bubbles.NewGame(d.game.Deal())
	return &dealGame{d.session, game, nil, d.par}
}

// leave goes home. It saves first, because par may have been found since the last move.
func (d *dealGame) leave(m mode) {
	m.save()
	d.goHome()
}

func (d *dealGame) goHome() {
	d.par.cancel()
	d.host.Home()
}

func (d *dealGame) over() bool {
	board := d.game.Board()
	return board.Over()
}

func (d *dealGame) findHint(found func(hint)) (cancel func()) {
	board, known := d.game.Board(), d.restOfHints()
	find := func(job *panel.Job) solver.Solution { return improve(job, board, known, d.options.HintTime) }
	return d.search(find, func(rest solver.Solution) {
		moves, played := d.game.History()
		whole := solver.Solution{Score: d.game.Score() + rest.Score, Moves: slices.Concat(moves[:played], rest.Moves)}
		d.hints = whole.Moves
		d.recordHelp(d.game.Deal(), whole)
		found(hint{move: rest.Moves[0], promise: whole.Score})
	})
}

// helped reports whether the solver has ever shown this player a move of this deal.
func (d *dealGame) helped() bool {
	return len(d.hints) > 0 || hinted.Has(d.host, markOf(d.game.Deal()))
}

// restOfHints returns the rest of the hints' line, if the game is still on it. It compares positions,
// because a player may tap any bubble of a group.
func (d *dealGame) restOfHints() []bubbles.Cell {
	board, _ := d.game.Deal().Board()
	for i, c := range d.hints {
		if board == d.game.Board() {
			return d.hints[i:]
		}
		board.Pop(c)
	}
	return nil
}

// scoreBar returns the part of the sidebar that is about points.
func (d *dealGame) scoreBar(f *panel.Frame) ui.Sidebar {
	bar := ui.Sidebar{Left: ui.HomeButton(), Headline: f.Number(d.game.Score())}
	if d.par.known() {
		bar.Note = nextGoal(f, d.game.Score(), d.par.Score)
	}
	return bar
}

func (d *dealGame) viewStars(f *panel.Frame, r image.Rectangle) {
	viewStarGauge(f, r, d.game.Score(), d.par.Score)
}

func (d *dealGame) prices() prices { return prices{} }

// playIn opens the deal in one of its modes.
func (d *dealGame) playIn(m mode) {
	d.play(d.game, m, d.newLesson(movedInDeal, d.game, biggestGroup))
}

// askToReplace asks before a game with some score is given up for another.
func (s session) askToReplace(score int, onYes func()) {
	s.host.Confirm(shell.Question{Title: "replace.title", Text: s.host.Words().Say("replace.bubbles", score),
		No: "replace.keep", Yes: "new", OnYes: onYes})
}
