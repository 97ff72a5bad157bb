package duel

import (
	"image"

	"glowpop/engine/bubbles"
	"glowpop/internal/rules/duel"
	"glowpop/internal/ui"
	"glowpop/internal/ui/bubblegrid"
	"glowpop/panel"
)

// viewPicture draws two players, with some bubbles between them.
func viewPicture(f *panel.Frame, r image.Rectangle) {
	side := r.Dy() / 3
	bubblegrid.ViewPattern(f, panel.Centred(r, 2*side, 3*side).Min, side, "03", "14", "14")
	figures := f.Columns(r, 0, panel.Share, f.Units(2*side), panel.Share)
	f.Icon("icon-user", f.Square(figures[0], panel.Share), sides[0].face)
	f.Icon("icon-user", f.Square(figures[2], panel.Share), sides[1].face)
}

// frameWidth is that of the coloured frame around the grid.
const frameWidth panel.Length = 10

// placeGrid draws an empty grid, in a frame of one player's colour. The margin, in pixels, is for the numbers.
func placeGrid(f *panel.Frame, room image.Rectangle, turn, margin int) bubblegrid.Grid {
	g := bubblegrid.Place(f, room.Inset(f.Px(frameWidth+4)), duel.Size, margin)
	framed := image.Rectangle{g.Cells.Min.Sub(image.Pt(margin, margin)), g.Cells.Max}
	f.Outline(framed.Inset(-f.Px(frameWidth+2)), f.Px(frameWidth+13), f.Px(frameWidth), sides[turn].face)
	return g
}

// preloadGrid draws the grid and its pops, in the frame of each player.
func preloadGrid(f *panel.Frame) {
	room := ui.Split(f, 1, 1).Board
	for turn := range sides {
		g := placeGrid(f, room, turn, bubblegrid.NumberMargin(f))
		g.ViewNumbers(bubbles.Cell{})
		g.PreloadPops()
	}
}
