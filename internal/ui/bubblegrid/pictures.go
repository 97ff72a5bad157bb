package bubblegrid

import (
	"image"

	"glowpop/engine/bubbles"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// ViewHand draws a hand that points at a cell.
func (g Grid) ViewHand(hand *ui.Hand, c bubbles.Cell) {
	hand.View(g.Frame, panel.Middle(g.Cell(c)), max(g.side*6/10, g.Px(20)), g.Cells)
}

// ViewThumbnail draws a board at the scale at which one of the largest size would fill r.
func ViewThumbnail(f *panel.Frame, r image.Rectangle, board *bubbles.Board, largest int) {
	size, _ := board.Size()
	side := min(r.Dx(), r.Dy()) / largest
	g := Grid{Frame: f, size: size, side: side, Cells: panel.Centred(r, size*side, size*side)}
	g.ViewBubbles(board, nil)
}

// ViewPattern draws rows of bubbles from a corner. Each digit is a colour, and 0 is none.
func ViewPattern(f *panel.Frame, corner image.Point, side int, rows ...string) {
	for row, colours := range rows {
		for column, colour := range colours {
			if colour != '0' {
				cell := image.Rect(0, 0, side, side).Add(corner).Add(image.Pt(column, row).Mul(side))
				f.Picture(Sprites[colour-'0'], cell.Inset(side/24))
			}
		}
	}
}
