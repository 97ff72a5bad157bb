package bubbles

import (
	"glowpop/internal/locale"
	"glowpop/internal/rules/puzzle"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/internal/ui/bubblegrid"
)

// starAdvice says how to earn more stars, for each number of stars.
var starAdvice = [...]locale.Key{1: "puzzle.no-hint", 2: "puzzle.no-undo", 3: "puzzle.perfect"}

// cleared is the end of a puzzle.
type cleared struct {
	puzzle *puzzleGame
	starShow
	nextSize int // of the next puzzle
}

func (m *puzzleGame) showCleared(stars int) {
	m.host.Show(&cleared{m, startStars(m.host, stars, true), puzzleSize(m.number + 1)})
}

func (s *cleared) isLast() bool { return s.puzzle.number == puzzle.Count }

func (s *cleared) View(f *ui.Frame) {
	bubblegrid.Preload(f, s.nextSize)
	next := ui.Button{ID: ui.Named("next"), Label: f.Say("puzzle.next"), Kind: ui.Primary}
	if s.isLast() {
		next.Label = f.Say("puzzles.all")
	}
	g, _ := bubblegrid.WithSidebar(f, &ui.Sidebar{
		Left:     pickerButton(),
		Caption:  f.Say("puzzle", s.puzzle.number),
		Headline: f.Say("puzzle.cleared"),
		Detail:   f.Say("puzzle.score", s.puzzle.game.Score()),
		EndsGame: true,
		Actions:  ui.Actions{{ID: ui.Named("retry"), Label: f.Say("retry"), Icon: "icon-again"}, next},
	}, sizeOf(s.puzzle.game))
	r := ui.Centred(g.Cells, g.Cells.Dx()-f.Px(40), f.Px(210))
	s.viewStars(f, ui.CutTop(&r, f.Px(140)), f.Px(96))
	ui.CutTop(&r, f.Px(ui.Gap))
	f.Paragraph(r, f.Say(starAdvice[s.earned]), ui.Style{Size: ui.Body, Colour: ui.Bright})
	s.celebration.View(f, g.Cells)
}

func (s *cleared) Tap(zone ui.ID) {
	switch {
	case zone.Name == "retry":
		s.puzzle.openPuzzle(s.puzzle.number)
	case zone.Name == "next" && !s.isLast():
		s.puzzle.openPuzzle(s.puzzle.number + 1)
	default:
		s.puzzle.pickPuzzle(s.puzzle.number)
	}
}

func (s *cleared) Trace(state *shell.TraceState) string {
	traceGame(state, s.puzzle.game)
	s.puzzle.trace(state)
	state.Int("rank", 0)
	state.Int("stars", s.earned)
	return "bubbles/over"
}
