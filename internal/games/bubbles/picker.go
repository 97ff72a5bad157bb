package bubbles

import (
	"image"
	"slices"

	"glowpop/engine/bubbles"
	"glowpop/internal/rules/puzzle"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/internal/ui/bubblegrid"
)

const (
	puzzlesPerPage = 10
	puzzlePages    = puzzle.Count / puzzlesPerPage
)

// picker shows a page of puzzles, each with a small picture and its stars.
type picker struct {
	session
	stars   puzzleStars
	current int // the highlighted puzzle
	page    int // from 0
	boards  [puzzlesPerPage]bubbles.Board
	started [puzzlesPerPage]bool // the puzzle has a saved game
	sizes   []int                // the different sizes of those boards
}

// pickerButton returns the button that leads from a puzzle to the picker.
func pickerButton() ui.Button { return ui.Button{ID: ui.Named("back"), Icon: "icon-back"} }

func (s session) pickPuzzle(current int) { s.host.Show(s.newPicker(current)) }

func (s session) newPicker(current int) *picker {
	p := &picker{session: s, stars: s.readStars(), current: current}
	p.turnTo((current - 1) / puzzlesPerPage)
	return p
}

func (s *picker) turnTo(page int) {
	s.page, s.sizes = page, nil
	for i := range s.boards {
		s.boards[i], _ = puzzle.Board(s.numberAt(i)) // every page is full
		s.started[i] = s.savedPuzzle(s.numberAt(i)).inProgress()
		if size, _ := s.boards[i].Size(); !slices.Contains(s.sizes, size) {
			s.sizes = append(s.sizes, size)
		}
	}
}

func (s *picker) numberAt(i int) int { return s.page*puzzlesPerPage + i + 1 }

func (s *picker) View(f *ui.Frame) {
	bubblegrid.Preload(f, s.sizes...)
	s.viewPage(f)
}

func (s *picker) viewPage(f *ui.Frame) {
	r, gap := f.PageOfPlayer(f.Say("puzzles"), f.Player), f.Px(ui.Gap)
	s.viewPaging(f, ui.CutBottom(&r, f.Px(ui.ButtonHeight)))
	ui.CutBottom(&r, gap)
	columns := puzzlesPerPage / 2
	if f.Portrait {
		columns = 2
	}
	// The page's largest board sets the bubble size for all of them, so that fewer sprites are needed.
	largest := slices.Max(s.sizes)
	f.Default = ui.Named("puzzle", s.numberAt(0))
	for i := range s.boards {
		tile := ui.Column(ui.Row(r, i/columns, puzzlesPerPage/columns, gap), i%columns, columns, gap)
		bubblegrid.ViewThumbnail(f, s.viewTile(f, tile, s.numberAt(i)), &s.boards[i], largest)
		if s.started[i] {
			viewResumeBadge(f, tile)
		}
	}
}

func (s *picker) viewPaging(f *ui.Frame, r image.Rectangle) {
	r = ui.Centred(r, f.Px(380), r.Dy())
	f.Button(ui.CutLeft(&r, f.Px(96)), ui.Button{ID: ui.Named("page/previous"), Icon: "icon-back", Traits: ui.Repeatable})
	f.Button(ui.CutRight(&r, f.Px(96)), ui.Button{ID: ui.Named("page/next"), Icon: "icon-next", Traits: ui.Repeatable})
	_, stars := s.stars.totals()
	f.Text(ui.Row(r, 0, 2, 0), f.Say("puzzles.page", s.page+1, puzzlePages), ui.Style{Size: ui.Body, Colour: ui.Bright})
	f.Text(ui.Row(r, 1, 2, 0), f.Say("puzzles.stars", stars, maxStars*puzzle.Count), ui.Style{Size: ui.Small, Colour: ui.Quiet})
}

// viewTile draws a puzzle's number and stars, and returns the room that is left for its board.
func (s *picker) viewTile(f *ui.Frame, r image.Rectangle, number int) image.Rectangle {
	id := ui.Named("puzzle", number)
	f.Tile(r, id, number == s.current)
	if number == s.current {
		f.Default = id
	}
	r = r.Inset(f.Px(7))
	star := f.Px(22)
	var label, stars image.Rectangle
	if f.Portrait {
		label = ui.CutRight(&r, r.Dx()/2)
		label = ui.Centred(label, label.Dx(), f.Px(60))
		stars = ui.CutBottom(&label, f.Px(28))
	} else {
		stars = ui.CutBottom(&r, f.Px(28))
		label = ui.CutLeft(&stars, max((stars.Dx()-maxStars*star)*3/4, f.Width("60", f.FontSize(ui.Body))))
	}
	f.Text(label, f.Number(number), ui.Style{Size: ui.Body, Colour: ui.Bright})
	viewStarRow(f, stars, star, s.stars[number])
	return r
}

// viewResumeBadge marks the corner of a tile.
func viewResumeBadge(f *ui.Frame, tile image.Rectangle) {
	radius := f.Px(14)
	badge := ui.Around(image.Pt(tile.Max.X-f.Px(19), tile.Min.Y+f.Px(19)), 2*radius)
	f.Box(badge, radius, ui.Accent)
	f.Icon("icon-play", badge.Inset(f.Px(5)), ui.Ink)
}

func (s *picker) Tap(zone ui.ID) {
	switch zone.Name {
	case "puzzle":
		s.openPuzzle(zone.A)
	case "page/next":
		s.turnTo(ui.TurnPage(s.page, puzzlePages, 1))
	case "page/previous":
		s.turnTo(ui.TurnPage(s.page, puzzlePages, -1))
	case "back":
		s.host.Home()
	}
}

func (s *picker) Trace(state *shell.TraceState) string {
	stars := make([]int, puzzlesPerPage)
	for i := range stars {
		stars[i] = s.stars[s.numberAt(i)]
	}
	state.Int("page", s.page+1)
	state.Ints("page_stars", stars...)
	return "puzzles"
}
