package bubbles

import (
	"time"

	"glowpop/engine/bubbles"
	"glowpop/engine/solver"
	"glowpop/internal/shell"
	"glowpop/internal/ui/bubblegrid"
	"glowpop/panel"
)

// previewTime returns how long a group of the best line is shown before it pops. A big one is the point
// of the line, so it is shown for longer.
func previewTime(bubbles int) time.Duration {
	return time.Duration(600+min(30*bubbles, 900)) * time.Millisecond
}

// bestLine plays the best line that can be found for the deal just played.
type bestLine struct {
	replay
	over   *gameOver
	score  int    // of the whole line; 0 during the search
	cancel func() // stops the search
	paused bool
	moves  int   // how many have been made
	yours  []int // the player's score after each number of moves, from 0
}

func (s *gameOver) watchBestLine() {
	d := s.deal
	b := &bestLine{replay: replay{host: d.host, game: d.again().game}, over: s, yours: runningScores(d.game)}
	b.cancel = d.findBestLine(func(best solver.Solution) {
		b.score, b.rest, b.due = best.Score, best.Moves, d.host.Now().Add(2*previewTime(0))
		d.recordHelp(d.game.Deal(), best)
	})
	d.host.Show(b)
}

func runningScores(game *bubbles.Game) []int {
	board, _ := game.Deal().Board() // it has been played
	moves, played := game.History()
	scores := []int{0}
	for i, c := range moves[:played] {
		scores = append(scores, scores[i]+bubbles.Points(board.Pop(c)))
	}
	return scores
}

// findBestLine starts from the best known line: the player's, par's, or one that a hint has promised.
// So its result never scores less than any of them.
func (d *dealGame) findBestLine(found func(solver.Solution)) (cancel func()) {
	deal, parLine := d.game.Deal(), d.par.Moves
	own, _ := d.game.History()
	lines := [][]bubbles.Cell{own, d.hints, shownLines.Get(d.host).of(deal).Moves.Cells()}
	return d.search(func(job *panel.Job) solver.Solution {
		if parLine == nil {
			parLine = d.findPar(job, deal).Moves
		}
		board, _ := deal.Board() // it has been played
		return improve(job, board, bestOf(job, deal, append(lines, parLine)), 4*d.options.HintTime)
	}, found)
}

// bestOf returns the line with the highest score. It ignores any that is not a whole game of the deal.
func bestOf(job *panel.Job, deal bubbles.Deal, lines [][]bubbles.Cell) (best []bubbles.Cell) {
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
func (s *bestLine) hasEnded() bool  { return !s.searching() && len(s.rest) == 0 }
func (s *bestLine) playing() bool   { return !s.paused && len(s.rest) > 0 }

func (s *bestLine) stepWithSound() {
	if len(s.rest) > 0 {
		popped := s.step()
		s.host.Play(shell.PopSound(popped))
		next := s.nextGroup()
		s.moves, s.due = s.moves+1, s.host.Now().Add(bubblegrid.AnimationTime+previewTime(next.Size()))
	}
}

func (s *bestLine) Advance(now time.Time) time.Time {
	if s.playing() && !now.Before(s.due) {
		s.stepWithSound()
	}
	next := s.animation.Advance(now)
	if s.playing() {
		next = panel.Sooner(next, s.due)
	}
	return next
}

func (s *bestLine) Interrupt() { s.animation.Stop() }

// yoursSoFar returns the player's score after as many moves as the best line has made. The player may
// have needed more moves, so at the end of the line it is the final score.
func (s *bestLine) yoursSoFar() int {
	last := len(s.yours) - 1
	if s.hasEnded() {
		return s.yours[last]
	}
	return s.yours[min(s.moves, last)]
}

func (s *bestLine) Tap(zone panel.ID) {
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

func (s *bestLine) Trace(state *panel.TraceState) string {
	traceGame(state, s.game)
	state.Int("yours", s.over.deal.game.Score())
	state.Int("yours_so_far", s.yoursSoFar())
	state.Bool("playing", s.playing())
	if !s.searching() {
		state.Int("best", s.score)
	}
	return "bubbles/best"
}
