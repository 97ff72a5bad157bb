package bubbles

import (
	"glowpop/engine/bubbles"
	"glowpop/internal/rules/daily"
	"glowpop/internal/rules/puzzle"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/internal/ui/bubblegrid"
)

// preload returns an example of each screen, and the grids that a tile on the home screen can open.
func preload(host *shell.Host) []shell.View {
	s := session{host: host}
	game, _ := bubbles.NewGame(bubbles.Deal{Size: bubbles.MinSize, Number: 1}) // that deal exists
	deal := &dealGame{session: s, game: game, par: &dealPar{}}
	firstPuzzle := &puzzleGame{session: s, number: 1, game: game}
	stars := starShow{earned: 2, shown: 2, enlarged: true}
	views := []shell.View{
		s.newSetup().View,
		(&play{host: host, game: game, mode: &classic{deal}}).View,
		(&play{host: host, game: game, mode: firstPuzzle, lesson: lesson{cell: bubbles.Cell{Row: 1, Column: 1}}}).View,
		bubblegrid.PreloadPopStyles,
		func(f *ui.Frame) { new(ui.Hand).View(f, f.Bounds().Max, f.Px(20), f.Bounds()) }, // the hand that points down
		(&gameOver{deal: deal, starShow: stars}).View,
		(&cleared{puzzle: firstPuzzle, starShow: stars, nextSize: bubbles.MinSize}).View,
	}
	for page := range puzzlePages {
		views = append(views, s.newPicker(1+page*puzzlesPerPage).viewPage)
	}
	sizes := []int{daily.Size}
	if save, ok := savedClassic.Get(host); ok {
		sizes = append(sizes, save.Size)
	}
	if save, ok := s.lastSavedPuzzle(); ok {
		sizes = append(sizes, puzzleSize(save.Puzzle))
	}
	return append(views, func(f *ui.Frame) { bubblegrid.Preload(f, sizes...) })
}

// puzzleSize returns the size of a puzzle's board. After the last puzzle, it returns that one's.
func puzzleSize(number int) int {
	board, _ := puzzle.Board(min(number, puzzle.Count))
	size, _ := board.Size()
	return size
}
