package bubbles

import (
	"image"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/engine/solver"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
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

func (s *bestLine) View(f *panel.Frame) {
	f.Busy, f.KeepAwake = s.searching() || s.animation.Running(), s.playing()
	enabled := ui.EnabledIf(len(s.rest) > 0)
	bar := ui.Sidebar{
		Caption:  f.Say("best.watch"),
		Headline: f.Say("thinking"),
		Actions: ui.Actions{
			{ID: panel.Named("next"), Label: f.Say("done"), Kind: panel.Primary},
			{ID: panel.Named("pause"), Label: f.Say("pause"), Icon: "icon-pause", Kind: enabled, Optional: true},
			{ID: panel.Named("step"), Label: f.Say("step"), Icon: "icon-next", Kind: enabled, Optional: true, Traits: panel.Repeatable},
		},
		Pair:  true,
		Gauge: true, // the two scores are drawn there
	}
	if s.paused {
		bar.Actions[1].Label, bar.Actions[1].Icon = f.Say("play"), "icon-play"
	}
	if !s.searching() {
		bar.Caption, bar.Headline = f.Say("best", s.score), f.Say("best.move", s.moves)
		bar.Detail = f.Say("best.yours", s.over.deal.game.Score())
	}
	g, note := bubblegrid.WithSidebar(f, &bar, sizeOf(s.game))
	if !s.searching() {
		s.viewScores(f, note)
	}
	g.ViewNumbers(bubbles.Cell{})
	s.viewBoard(g, note)
}

// yoursSoFar returns the player's score after as many moves as the best line has made.
func (s *bestLine) yoursSoFar() int { return s.yours[min(s.moves, len(s.yours)-1)] }

// viewScores draws the two scores so far, side by side.
func (s *bestLine) viewScores(f *panel.Frame, r image.Rectangle) {
	places := f.Grid(f.Rows(r, 0, panel.Giant, panel.Share)[0], panel.Gap, 2, 1)
	view := func(place image.Rectangle, label string, score int, colour panel.Colour) {
		parts := f.Rows(place, 0, panel.Wide, panel.Share)
		if f.Portrait {
			parts = f.Grid(place, 0, 2, 1)
		}
		f.Text(parts[0], label, panel.Style{Size: panel.Small, Colour: panel.Quiet})
		f.Text(parts[1], f.Number(score), panel.Style{Size: panel.Large, Colour: colour})
	}
	view(places[0], f.Say("best.watch"), s.game.Score(), panel.Accent)
	view(places[1], f.Say("best.you"), s.yoursSoFar(), panel.Bright)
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
