package bubbles

import (
	"image"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/rules/par"
	"glowpop/internal/rules/puzzle"
	"glowpop/internal/ui"
	"glowpop/internal/ui/bubblegrid"
	"glowpop/panel"
)

// ending is what a mode adds to the end of a deal.
type ending struct {
	caption, detail, note string
	retry, next           func()
	trace                 func(*panel.TraceState)
}

// gameOver is the end of a deal. It shows the last board, and compares the score with par.
type gameOver struct {
	deal   *dealGame
	ending ending
	starShow
}

func (d *dealGame) showOver(e ending) { d.host.Show(&gameOver{deal: d, ending: e}) }

func (s *gameOver) Advance(now time.Time) time.Time {
	if d := s.deal; s.earned == 0 && d.par.known() {
		s.starShow = startStars(d.host, par.Stars(d.game.Score(), d.par.Score), d.game.Score() > d.par.Score)
	}
	return s.starShow.Advance(now)
}

func (s *gameOver) View(f *panel.Frame) {
	g, _ := bubblegrid.WithSidebar(f, &ui.Sidebar{
		Caption:  s.ending.caption,
		Headline: f.Number(s.deal.game.Score()),
		Detail:   s.ending.detail,
		Note:     s.ending.note,
		Urgent:   true,
		EndsGame: true,
		Actions: ui.Actions{
			{ID: panel.Named("best"), Label: f.Say("best.watch"), Icon: "icon-hint", Traits: panel.Costly},
			{ID: panel.Named("retry"), Label: f.Say("retry"), Icon: "icon-again"},
			{ID: panel.Named("next"), Label: f.Say("next"), Kind: panel.Primary},
		},
	}, sizeOf(s.deal.game))
	board := s.deal.game.Board()
	g.ViewNumbers(bubbles.Cell{})
	g.ViewBubbles(&board, nil)
	s.viewVerdict(f, g.RoomAbove(&board, 2*panel.ButtonWidth-panel.Large, 4*panel.ButtonHeight+panel.Margin), puzzle.Cleared(&board))
	s.celebration.View(f, g.Cells)
}

func (s *gameOver) viewVerdict(f *panel.Frame, r image.Rectangle, cleared bool) {
	f.Box(r, f.Px(panel.Small), panel.Raised)
	rows := f.Rows(f.Inset(r, panel.Gap), 0, panel.Large, panel.Giant, panel.Large, panel.Share)
	title := f.Say("over")
	if cleared {
		title = f.Say("cleared")
	}
	f.Text(rows[0], title, panel.Style{})
	s.viewStars(f, rows[1], f.Px(panel.ButtonHeight))
	if s.earned == 0 {
		f.Text(rows[3], f.Say("par.coming"), panel.Style{Size: panel.Small, Colour: panel.Quiet})
		return
	}
	score, target := s.deal.game.Score(), s.deal.par.Score
	f.Text(rows[2], nextGoal(f, score, target), panel.Style{Colour: panel.Accent})
	two, three := par.Thresholds(target)
	lines, small := f.Grid(rows[3], 0, 1, 3), panel.Style{Size: panel.Small, Colour: panel.Quiet}
	f.Text(lines[0], f.Say("par.two", two), small)
	f.Text(lines[1], f.Say("par.three", three), small)
	last, explained := lines[2], f.Say("par", target)+" · "+f.Say("par.about")
	if !f.Fits(last, explained) {
		explained = f.Say("par", target)
	}
	f.Text(last, explained, small)
}

func (s *gameOver) Tap(zone panel.ID) {
	switch zone.Name {
	case "best":
		s.watchBestLine()
	case "retry":
		s.ending.retry()
	default:
		s.deal.par.cancel()
		s.ending.next()
	}
}

func (s *gameOver) Trace(state *panel.TraceState) string {
	traceGame(state, s.deal.game)
	s.ending.trace(state)
	if s.earned > 0 {
		state.Int("par", s.deal.par.Score)
		state.Int("stars", s.earned)
	}
	return "bubbles/over"
}
