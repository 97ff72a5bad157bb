package bubbles

import (
	"strings"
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
	// buttons adds to the sidebar, after Best line.
	buttons func(*panel.Frame, *ui.Sidebar)
	// tap acts on those buttons.
	tap   func(panel.ID)
	trace func(*panel.TraceState)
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
	bar := ui.Sidebar{
		Left:     ui.HomeButton(),
		Caption:  s.ending.caption,
		Headline: f.Number(s.deal.game.Score()),
		Detail:   s.ending.detail,
		Actions:  ui.Actions{{ID: panel.Named("best"), Label: f.Say("best.watch"), Icon: "icon-hint", Traits: panel.Costly}},
	}
	s.ending.buttons(f, &bar)
	g, room := bubblegrid.WithSidebar(f, &bar, sizeOf(s.deal.game))
	// The note goes on the card if the sidebar has no room for it.
	onCard := panel.Length(1+strings.Count(s.ending.note, "\n"))*f.LineHeight(panel.Body) + panel.Gap
	if f.Px(onCard) <= room.Dy() {
		f.Paragraph(room, s.ending.note, panel.Style{Size: ui.NoteSize(f), Colour: panel.Accent})
		onCard = 0
	}
	board := s.deal.game.Board()
	g.ViewNumbers(bubbles.Cell{})
	g.ViewBubbles(&board, nil)
	s.viewVerdict(g, &board, onCard)
	s.celebration.View(f, g.Cells)
}

func retryButton(f *panel.Frame) panel.Button {
	return panel.Button{ID: panel.Named("retry"), Label: f.Say("retry"), Icon: "icon-again"}
}

// viewVerdict draws a card over the empty part of the board. The height for the note may be 0.
func (s *gameOver) viewVerdict(g bubblegrid.Grid, board *bubbles.Board, note panel.Length) {
	f, line := g.Frame, g.LineHeight(panel.Body)
	r := g.RoomAbove(board, 2*panel.ButtonWidth-panel.Large+ui.If(f.LargeText, panel.Huge), 4*line+panel.Giant+note+3*panel.Gap)
	f.Box(r, f.Px(panel.Small), panel.Raised)
	rows := f.Rows(f.Inset(r, panel.Gap), 0, line, panel.Giant, line, panel.Gap, line, line, note)
	title := f.Say("over")
	if puzzle.Cleared(board) {
		title = f.Say("cleared")
	}
	f.Text(rows[0], title, panel.Style{})
	s.viewStars(f, rows[1], f.Px(panel.ButtonHeight))
	if note > 0 {
		f.Paragraph(f.Rows(rows[6], 0, panel.Gap, panel.Share)[1], s.ending.note, panel.Style{Colour: panel.Accent})
	}
	small := panel.Style{Size: panel.Small, Colour: panel.Quiet}
	if s.earned == 0 {
		f.Text(rows[4], f.Say("par.coming"), small)
		return
	}
	score, target := s.deal.game.Score(), s.deal.par.Score
	two, three := par.Thresholds(target)
	needs := [maxStars]string{f.Say("par.one"), f.Say("par.from", two), f.Say("par.from", three)}
	for i, place := range f.Grid(rows[2], 0, maxStars, 1) {
		f.Text(place, needs[i], small)
	}
	f.Text(rows[4], nextGoal(f, score, target), panel.Style{})
	explained := f.Say("par", target) + " · " + f.Say("par.about")
	if !f.Fits(rows[5], explained) {
		explained = f.Say("par", target)
	}
	f.Text(rows[5], explained, small)
}

func (s *gameOver) Tap(zone panel.ID) {
	switch zone.Name {
	case "best":
		s.watchBestLine()
	case "back":
		s.deal.goHome()
	default:
		s.ending.tap(zone)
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
