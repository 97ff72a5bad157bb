package app

import (
	"time"

	"glowpop/engine/bubbles"
	"glowpop/engine/solver"
	"glowpop/internal/ui"
)

// bestMoveTime is how long each move of the best line is shown before it is made.
const bestMoveTime = 450 * time.Millisecond

// bubblesBest plays the best line that can be found for the deal just played.
type bubblesBest struct {
	*App
	cascade
	over   *bubblesOver
	game   *bubbles.Game
	best   *solver.Solution // nil while thinking
	played int
	paused bool
	due    time.Time
}

func (a *App) watchBestLine(over *bubblesOver) {
	game, _ := bubbles.NewGame(over.game.Deal())
	s := &bubblesBest{App: a, over: over, game: game}
	a.show(s)
	own, _ := over.game.History()
	a.solve(a.visit, game.Board(), own, 4*a.Think, func(best solver.Solution) {
		s.best, s.due = &best, a.now.Add(2*bestMoveTime)
		a.State.Watch(game.Deal())
		a.save()
	})
}

// coming returns the next move, which is zero if there is none.
func (s *bubblesBest) coming() bubbles.Cell {
	if s.best == nil || s.played == len(s.best.Moves) {
		return bubbles.Cell{}
	}
	return s.best.Moves[s.played]
}

func (s *bubblesBest) playing() bool { return !s.paused && s.coming() != bubbles.Cell{} }

func (s *bubblesBest) step() {
	if c := s.coming(); c != (bubbles.Cell{}) {
		_, s.cascade = s.pop(s.game, c)
		s.played, s.due = s.played+1, s.now.Add(popTime+fallTime+bestMoveTime)
	}
}

func (s *bubblesBest) advance() (time.Time, bool) {
	if s.playing() && !s.now.Before(s.due) {
		s.step()
	}
	next := s.cascade.advance(s.now)
	if s.playing() {
		next = sooner(next, s.due)
	}
	return next, s.best == nil || s.running()
}

func (s *bubblesBest) view(f *ui.Frame) {
	enabled := enabledIf(s.coming() != bubbles.Cell{})
	panel := ui.Panel{
		Figure: f.Number(s.game.Score()),
		Note:   f.Say("thinking"),
		Urgent: true,
		Actions: [3]ui.Button{
			{ID: ui.Named("next"), Label: f.Say("done"), Kind: ui.Primary},
			{ID: ui.Named("pause"), Label: f.Say("pause"), Icon: "icon-pause", Kind: enabled, Optional: true},
			{ID: ui.Named("step"), Label: f.Say("step"), Icon: "icon-next", Kind: enabled, Optional: true},
		},
		Pair: true,
	}
	if s.paused {
		panel.Actions[1].Label, panel.Actions[1].Icon = f.Say("play"), "icon-play"
	}
	if s.best != nil {
		panel.Caption, panel.Note = f.Say("best", s.best.Score), f.Say("best.yours", s.over.game.Score())
	}
	g := stageGrid(f, &panel, s.game.Deal().Size)
	g.viewNumbers(bubbles.Cell{})
	if s.running() {
		s.cascade.view(g, s.now)
		return
	}
	board := s.game.Board()
	group := board.Group(s.coming())
	g.viewGroup(&board, &group, ui.Bright)
	g.viewBubbles(&board, &group)
}

func (s *bubblesBest) tap(id ui.ID) {
	switch id.Name {
	case "pause":
		s.paused = !s.paused
	case "step":
		s.paused = true
		s.step()
	default:
		s.show(s.over)
	}
}

func (s *bubblesBest) describe() (string, facts) {
	board := s.game.Board()
	state := facts{"score": s.game.Score(), "rows": board.Rows(), "yours": s.over.game.Score(), "playing": s.playing()}
	if s.best != nil {
		state["best"] = s.best.Score
	}
	return "bubbles/best", state
}
