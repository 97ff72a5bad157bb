package bubbles

import (
	"image"
	"slices"

	"glowpop/engine/bubbles"
	"glowpop/internal/rules/puzzle"
	"glowpop/internal/ui"
	"glowpop/internal/ui/bubblegrid"
	"glowpop/panel"
)

const puzzlesPerPage = 10

// picker shows a page of puzzles, each with a small picture and its stars.
type picker struct {
	session
	stars   puzzleStars
	current int // the highlighted puzzle
	pages   panel.Pager
	boards  [puzzlesPerPage]bubbles.Board
	started [puzzlesPerPage]bool // the puzzle has a saved game
	sizes   []int                // the different sizes of those boards
}

func (s session) pickPuzzle(current int) { s.host.Show(s.newPicker(current)) }

func (s session) newPicker(current int) *picker {
	p := &picker{session: s, stars: s.readStars(), current: current}
	p.pages = panel.Pager{Items: puzzle.Count, PerPage: puzzlesPerPage, Page: (current - 1) / puzzlesPerPage}
	p.readPage()
	return p
}

func (s *picker) readPage() {
	s.sizes = nil
	for i := range s.boards {
		s.boards[i], _ = puzzle.Board(s.numberAt(i)) // every page is full
		s.started[i] = s.savedPuzzle(s.numberAt(i)).inProgress()
		if size, _ := s.boards[i].Size(); !slices.Contains(s.sizes, size) {
			s.sizes = append(s.sizes, size)
		}
	}
}

func (s *picker) numberAt(i int) int { return s.pages.Page*puzzlesPerPage + i + 1 }

func (s *picker) View(f *panel.Frame) {
	rows := f.Rows(ui.PageOfPlayer(f, f.Say("puzzles")), panel.Gap, panel.Share, panel.ButtonHeight)
	_, stars := s.stars.totals()
	lines := f.Grid(f.Pager(f.Fit(rows[1], 2*panel.ButtonWidth, panel.Share), &s.pages), 0, 1, 2)
	f.Text(lines[0], f.Say("puzzles.page", s.pages.Page+1, s.pages.Pages()), panel.Style{})
	f.Text(lines[1], f.Say("puzzles.stars", stars, maxStars*puzzle.Count), panel.Style{Size: panel.Small, Colour: panel.Quiet})

	columns := puzzlesPerPage / 2
	if f.Portrait {
		columns = 2
	}
	// The page's largest board sets the bubble size for all of them, so that fewer sprites are needed.
	largest := slices.Max(s.sizes)
	f.Default = panel.Named("puzzle", s.numberAt(0))
	for i, tile := range f.Grid(rows[0], panel.Gap, columns, puzzlesPerPage/columns) {
		bubblegrid.ViewThumbnail(f, s.viewTile(f, tile, s.numberAt(i)), &s.boards[i], largest)
		if s.started[i] {
			viewResumeBadge(f, tile)
		}
	}
}

// Preload implements panel.Preloader.
func (s *picker) Preload(f *panel.Frame) {
	for _, size := range s.sizes {
		bubblegrid.Preload(f, size)
	}
}

// viewTile draws a puzzle's number and stars, and returns the room that is left for its board.
func (s *picker) viewTile(f *panel.Frame, r image.Rectangle, number int) image.Rectangle {
	id := panel.Named("puzzle", number)
	f.Tile(r, id, number == s.current)
	if number == s.current {
		f.Default = id
	}
	parts := f.Rows(f.Inset(r, panel.Tight), 0, panel.Share, panel.Medium)
	label := f.Columns(parts[1], panel.Tight, f.TextWidth("60", panel.Body), maxStars*panel.Body)
	if f.Portrait {
		parts = f.Grid(f.Inset(r, panel.Tight), 0, 2, 1)
		label = f.Rows(parts[1], 0, panel.Large, panel.Medium)
	}
	f.Text(label[0], f.Number(number), panel.Style{})
	viewStarRow(f, label[1], f.Px(panel.Body), s.stars[number])
	return parts[0]
}

func (s *picker) Tap(zone panel.ID) {
	switch zone.Name {
	case "puzzle":
		s.openPuzzle(zone.A)
	case "page/next", "page/previous":
		s.pages.Tap(zone)
		s.readPage()
	case "back":
		s.host.Home()
	}
}

func (s *picker) Trace(state *panel.TraceState) string {
	stars := make([]int, puzzlesPerPage)
	for i := range stars {
		stars[i] = s.stars[s.numberAt(i)]
	}
	state.Int("page", s.pages.Page+1)
	state.Ints("page_stars", stars...)
	return "puzzles"
}
