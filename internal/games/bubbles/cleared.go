package bubbles

import (
	"glowpop/internal/locale"
	"glowpop/internal/rules/puzzle"
	"glowpop/internal/ui"
	"glowpop/internal/ui/bubblegrid"
	"glowpop/panel"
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

func (s *cleared) View(f *panel.Frame) {
	next := panel.Button{ID: panel.Named("next"), Label: f.Say("puzzle.next"), Kind: panel.Primary}
	actions := ui.Actions{{ID: panel.Named("back"), Label: f.Say("puzzles.all")}, next}
	if s.isLast() {
		actions[0].Label, actions[0].Icon, actions[1].Label = "", "icon-back", f.Say("puzzles.all")
	}
	g, _ := bubblegrid.WithSidebar(f, &ui.Sidebar{
		Left:     panel.Button{ID: panel.Named("home"), Icon: "icon-home"},
		Right:    retryButton(f),
		Caption:  f.Say("puzzle", s.puzzle.number),
		Headline: f.Say("puzzle.cleared"),
		Detail:   f.Say("puzzle.score", s.puzzle.game.Score()),
		Actions:  actions,
	}, sizeOf(s.puzzle.game))
	rows := f.Rows(f.Inset(g.Cells, panel.Wide), panel.Gap, 2*panel.Giant, 2*f.LineHeight(panel.Body))
	s.viewStars(f, f.Fit(rows[0], 2*panel.ButtonWidth, panel.Share), f.Px(2*panel.Huge))
	f.Paragraph(rows[1], f.Say(starAdvice[s.earned]), panel.Style{})
	s.celebration.View(f, g.Cells)
}

// Preload implements panel.Preloader.
func (s *cleared) Preload(f *panel.Frame) { bubblegrid.Preload(f, s.nextSize) }

func (s *cleared) Tap(zone panel.ID) {
	switch {
	case zone.Name == "home":
		s.puzzle.host.Home()
	case zone.Name == "retry":
		s.puzzle.openPuzzle(s.puzzle.number)
	case zone.Name == "next" && !s.isLast():
		s.puzzle.openPuzzle(s.puzzle.number + 1)
	default:
		s.puzzle.pickPuzzle(s.puzzle.number)
	}
}

func (s *cleared) Trace(state *panel.TraceState) string {
	traceGame(state, s.puzzle.game)
	s.puzzle.trace(state)
	state.Int("rank", 0)
	state.Int("stars", s.earned)
	return "bubbles/over"
}

// puzzleSize returns the size of a puzzle's board. After the last puzzle, it returns that one's.
func puzzleSize(number int) int {
	board, _ := puzzle.Board(min(number, puzzle.Count))
	size, _ := board.Size()
	return size
}
