package bubbles

import (
	"image"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/rules/par"
	"glowpop/internal/rules/puzzle"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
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
	g, _ := viewSidebarAndGrid(f, &ui.Sidebar{
		Caption:  s.ending.caption,
		Headline: f.Number(s.deal.game.Score()),
		Detail:   s.ending.detail,
		Note:     s.ending.note,
		Urgent:   true,
		Actions: [3]ui.Button{
			{ID: ui.Named("best"), Label: f.Say("best.watch"), Icon: "icon-hint"},
			{ID: ui.Named("retry"), Label: f.Say("retry"), Icon: "icon-again"},
			{ID: ui.Named("next"), Label: f.Say("next"), Kind: ui.Primary},
		},
	}, sizeOf(s.deal.game))
	board := s.deal.game.Board()
	g.viewNumbers(bubbles.Cell{})
	g.viewBubbles(&board)
	s.viewVerdict(f, g.roomAbove(&board, f.Px(280), f.Px(186)), puzzle.Cleared(&board))
	s.celebration.View(f, g.cells)
}

// roomAbove returns a place for a panel. The remaining bubbles are at the bottom right, so the panel
// goes at the top. It moves left of the middle only if it would hide a bubble.
func (g grid) roomAbove(board *bubbles.Board, width, height int) image.Rectangle {
	within := g.cells.Inset(g.Px(ui.Gap))
	r := ui.Centred(ui.CutTop(&within, height), width, height)
	for c := range board.All() {
		if cell := g.cell(c); cell.Overlaps(r) {
			r = r.Sub(image.Pt(min(r.Max.X-cell.Min.X+g.Px(4), r.Min.X-within.Min.X), 0))
		}
	}
	return r
}

func (s *gameOver) viewVerdict(f *ui.Frame, r image.Rectangle, cleared bool) {
	f.Box(r, f.Px(18), ui.Raised)
	r = r.Inset(f.Px(ui.Gap))
	title := f.Say("over")
	if cleared {
		title = f.Say("cleared")
	}
	f.Text(ui.CutTop(&r, f.Px(32)), title, ui.Style{Size: ui.Body, Colour: ui.Bright})
	s.viewStars(f, ui.CutTop(&r, f.Px(78)), f.Px(60))
	if s.earned == 0 {
		f.Text(r, f.Say("par.coming"), ui.Style{Size: ui.Small, Colour: ui.Quiet})
		return
	}
	f.Text(ui.CutTop(&r, f.Px(30)), f.Say("par", s.deal.par.Score), ui.Style{Size: ui.Body, Colour: ui.Bright})
	advice, colour := s.advice(f)
	f.Text(r, advice, ui.Style{Size: ui.Small, Colour: colour})
}

// advice says what to aim for next.
func (s *gameOver) advice(f *ui.Frame) (string, ui.Colour) {
	score, target := s.deal.game.Score(), s.deal.par.Score
	two, three := par.Thresholds(target)
	switch {
	case score > target:
		return f.Say("par.beaten", score-target), ui.Accent
	case score == target:
		return f.Say("par.met"), ui.Accent
	case score >= three:
		return f.Say("par.short", target-score), ui.Quiet
	case score >= two:
		return f.Say("par.three", three), ui.Quiet
	}
	return f.Say("par.two", two), ui.Quiet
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
