package bubbles

import (
	"time"

	"glowpop/engine/bubbles"
	"glowpop/engine/solver"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

// bestMoveTime is how long each move of the best line is shown before it is made.
const bestMoveTime = 450 * time.Millisecond

// bestLine plays the best line that can be found for the deal just played.
type bestLine struct {
	replay
	over   *gameOver
	score  int    // of the whole line; 0 during the search
	cancel func() // stops the search
	paused bool
}

func (s *gameOver) watchBestLine() {
	d := s.deal
	b := &bestLine{replay: replay{host: d.host, game: d.again().game, pace: animationTime + bestMoveTime}, over: s}
	b.cancel = d.findBestLine(func(best solver.Solution) {
		b.score, b.rest, b.due = best.Score, best.Moves, d.host.Now().Add(2*bestMoveTime)
		d.recordHelp(d.game.Deal(), best)
	})
	d.host.Show(b)
}

// findBestLine starts from the best known line: the player's, par's, or one that a hint has promised.
// So its result never scores less than any of them.
func (d *dealGame) findBestLine(found func(solver.Solution)) (cancel func()) {
	deal, parLine := d.game.Deal(), d.par.Moves
	own, _ := d.game.History()
	lines := [][]bubbles.Cell{own, d.hints, shownLines.Get(d.host).of(deal).Moves.cells()}
	return d.search(func(job *shell.Job) solver.Solution {
		if parLine == nil {
			parLine = d.findPar(job, deal).Moves
		}
		board, _ := deal.Board() // it has been played
		return improve(job, board, bestOf(job, deal, append(lines, parLine)), 4*d.options.HintTime)
	}, found)
}

// bestOf returns the line with the highest score. It ignores any that is not a whole game of the deal.
func bestOf(job *shell.Job, deal bubbles.Deal, lines [][]bubbles.Cell) (best []bubbles.Cell) {
	bestScore := 0
	for _, moves := range lines {
		board, _ := deal.Board()
		score, legal := 0, true
		for _, c := range moves {
			job.Yield()
			popped := board.Pop(c)
			score, legal = score+bubbles.Points(popped), legal && popped > 0
		}
		if legal && board.Over() && score > bestScore {
			best, bestScore = moves, score
		}
	}
	return best
}

func (s *bestLine) searching() bool { return s.score == 0 }
func (s *bestLine) playing() bool   { return !s.paused && len(s.rest) > 0 }

func (s *bestLine) stepWithSound() {
	if len(s.rest) > 0 {
		popped := s.step()
		s.host.Play(shell.PopSound(popped))
	}
}

func (s *bestLine) Advance(now time.Time) time.Time {
	if s.playing() && !now.Before(s.due) {
		s.stepWithSound()
	}
	next := s.animation.advance(now)
	if s.playing() {
		next = shell.Sooner(next, s.due)
	}
	return next
}

func (s *bestLine) Interrupt() { s.animation.stop() }

func (s *bestLine) View(f *ui.Frame) {
	f.Busy, f.KeepAwake = s.searching() || s.animation.running(), s.playing()
	enabled := ui.EnabledIf(len(s.rest) > 0)
	bar := ui.Sidebar{
		Headline: f.Number(s.game.Score()),
		Note:     f.Say("thinking"),
		Urgent:   true,
		Actions: [3]ui.Button{
			{ID: ui.Named("next"), Label: f.Say("done"), Kind: ui.Primary},
			{ID: ui.Named("pause"), Label: f.Say("pause"), Icon: "icon-pause", Kind: enabled, Optional: true},
			{ID: ui.Named("step"), Label: f.Say("step"), Icon: "icon-next", Kind: enabled, Optional: true},
		},
		Pair: true,
	}
	if s.paused {
		bar.Actions[1].Label, bar.Actions[1].Icon = f.Say("play"), "icon-play"
	}
	if !s.searching() {
		bar.Caption, bar.Note = f.Say("best", s.score), f.Say("best.yours", s.over.deal.game.Score())
	}
	g, _ := viewSidebarAndGrid(f, &bar, sizeOf(s.game))
	g.viewNumbers(bubbles.Cell{})
	s.viewBoard(g)
}

func (s *bestLine) Tap(zone ui.ID) {
	switch zone.Name {
	case "pause":
		s.paused = !s.paused
	case "step":
		s.paused = true
		s.stepWithSound()
	default:
		s.cancel()
		s.host.Show(s.over)
	}
}

func (s *bestLine) Trace(state *shell.TraceState) string {
	traceGame(state, s.game)
	state.Int("yours", s.over.deal.game.Score())
	state.Bool("playing", s.playing())
	if !s.searching() {
		state.Int("best", s.score)
	}
	return "bubbles/best"
}
