package bubbles

import (
	"image"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/rules/par"
	"glowpop/internal/rules/puzzle"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/internal/ui/bubblegrid"
)

// ending is what a mode adds to the end of a deal.
type ending struct {
	caption, detail, note string
	retry, next           func()
	trace                 func(*shell.TraceState)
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

func (s *gameOver) View(f *ui.Frame) {
	g, _ := bubblegrid.WithSidebar(f, &ui.Sidebar{
		Caption:  s.ending.caption,
		Headline: f.Number(s.deal.game.Score()),
		Detail:   s.ending.detail,
		Note:     s.ending.note,
		Urgent:   true,
		EndsGame: true,
		Actions: ui.Actions{
			{ID: ui.Named("best"), Label: f.Say("best.watch"), Icon: "icon-hint", Traits: ui.Costly},
			{ID: ui.Named("retry"), Label: f.Say("retry"), Icon: "icon-again"},
			{ID: ui.Named("next"), Label: f.Say("next"), Kind: ui.Primary},
		},
	}, sizeOf(s.deal.game))
	board := s.deal.game.Board()
	g.ViewNumbers(bubbles.Cell{})
	g.ViewBubbles(&board, nil)
	s.viewVerdict(f, g.RoomAbove(&board, f.Px(300), f.Px(230)), puzzle.Cleared(&board))
	s.celebration.View(f, g.Cells)
}

func (s *gameOver) viewVerdict(f *ui.Frame, r image.Rectangle, cleared bool) {
	f.Box(r, f.Px(18), ui.Raised)
	r = r.Inset(f.Px(ui.Gap))
	title := f.Say("over")
	if cleared {
		title = f.Say("cleared")
	}
	f.Text(ui.CutTop(&r, f.Px(32)), title, ui.Style{Size: ui.Body, Colour: ui.Bright})
	s.viewStars(f, ui.CutTop(&r, f.Px(72)), f.Px(56))
	if s.earned == 0 {
		f.Text(r, f.Say("par.coming"), ui.Style{Size: ui.Small, Colour: ui.Quiet})
		return
	}
	score, target := s.deal.game.Score(), s.deal.par.Score
	f.Text(ui.CutTop(&r, f.Px(32)), nextGoal(f, score, target), ui.Style{Size: ui.Body, Colour: ui.Accent})
	two, three := par.Thresholds(target)
	small := ui.Style{Size: ui.Small - 1, Colour: ui.Quiet}
	f.Text(ui.Row(r, 0, 3, 0), f.Say("par.two", two), small)
	f.Text(ui.Row(r, 1, 3, 0), f.Say("par.three", three), small)
	last, explained := ui.Row(r, 2, 3, 0), f.Say("par", target)+" · "+f.Say("par.about")
	if !f.Fits(last, explained) {
		explained = f.Say("par", target)
	}
	f.Text(last, explained, small)
}

func (s *gameOver) Tap(zone ui.ID) {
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

func (s *gameOver) Trace(state *shell.TraceState) string {
	traceGame(state, s.deal.game)
	s.ending.trace(state)
	if s.earned > 0 {
		state.Int("par", s.deal.par.Score)
		state.Int("stars", s.earned)
	}
	return "bubbles/over"
}
