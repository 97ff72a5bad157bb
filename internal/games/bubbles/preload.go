package bubbles

import (
	"glowpop/engine/bubbles"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

// smallestPuzzle is the size of the first puzzle's board.
const smallestPuzzle = 5

// preload returns an example of each screen, and a grid of each size.
func preload(host *shell.Host) []shell.View {
	s := session{host: host}
	game, _ := bubbles.NewGame(bubbles.Deal{Size: bubbles.MinSize, Number: 1}) // that deal exists
	deal := &dealGame{session: s, game: game, par: &dealPar{}}
	puzzle := &puzzleGame{session: s, number: 1, game: game}
	stars := starShow{earned: 2, shown: 2, enlarged: true}
	views := []shell.View{
		s.newSetup().View,
		(&play{host: host, game: game, mode: &classic{deal, host.Player()}}).View,
		(&play{host: host, game: game, mode: puzzle}).View,
		(&gameOver{deal: deal, starShow: stars}).View,
		(&cleared{puzzle, stars}).View,
	}
	for page := range puzzlePages {
		views = append(views, s.newPicker(1+page*puzzlesPerPage).View)
	}
	for size := smallestPuzzle; size <= bubbles.MaxSize; size++ {
		views = append(views, func(f *ui.Frame) {
			g, _ := viewSidebarAndGrid(f, &ui.Sidebar{}, size)
			g.viewNumbers(bubbles.Cell{})
			g.viewBubbles(&bubbles.Board{})
		})
	}
	return views
}
