package bubbles

import (
	"image"

	"glowpop/engine/bubbles"
	"glowpop/internal/ui"
)

var bubbleSprites = [...]ui.SpriteName{bubbles.Red: "bubble-red", bubbles.Yellow: "bubble-yellow", bubbles.Green: "bubble-green", bubbles.Blue: "bubble-blue"}

// grid is where the cells are on the screen.
type grid struct {
	*ui.Frame
	size   int
	side   int // of a cell
	cells  image.Rectangle
	margin int // above and to the left, for the numbers
}

// sizeOf returns the number of rows of a game. It has the same number of columns.
func sizeOf(game *bubbles.Game) int {
	board := game.Board()
	rows, _ := board.Size()
	return rows
}

// viewSidebarAndGrid draws a sidebar and, beside it, an empty grid. It also returns the place of the sidebar's note.
func viewSidebarAndGrid(f *ui.Frame, bar *ui.Sidebar, size int) (g grid, note image.Rectangle) {
	room, note := f.DrawSidebar(1, 1, bar)
	return placeGrid(f, room, size, f.Px(22)), note
}

// placeGrid draws an empty grid, as large as will fit.
func placeGrid(f *ui.Frame, room image.Rectangle, size, margin int) grid {
	g := grid{Frame: f, size: size, margin: margin}
	g.side = (min(room.Dx(), room.Dy()) - g.margin - f.Px(12)) / size
	g.cells = ui.Centred(room, g.side*size+g.margin, g.side*size+g.margin)
	g.cells.Min = g.cells.Min.Add(image.Pt(g.margin, g.margin))
	g.cells = g.cells.Sub(image.Pt(1, 1).Mul(f.Px(2)))
	f.Box(g.cells.Inset(-f.Px(3)), min(g.side/2, f.Px(14)), ui.Card)
	return g
}

func (g grid) cell(c bubbles.Cell) image.Rectangle {
	return image.Rect(0, 0, g.side, g.side).Add(g.cells.Min).Add(image.Pt(c.Column-1, c.Row-1).Mul(g.side))
}

// viewNumbers numbers the rows and the columns, and highlights those of one cell.
func (g grid) viewNumbers(current bubbles.Cell) {
	size := min(g.side*7/10, g.FontSize(14), g.margin*3/4)
	if g.side > 16 {
		size = min(size, g.side*6/10)
	}
	style := func(current bool) ui.Style {
		if current {
			return ui.Style{Colour: ui.Accent}
		}
		return ui.Style{Colour: ui.Quiet}
	}
	for i := 1; i <= g.size; i++ {
		top, left := g.cell(bubbles.Cell{Row: 1, Column: i}), g.cell(bubbles.Cell{Row: i, Column: 1})
		top.Min.Y, top.Max.Y = top.Min.Y-g.margin, top.Min.Y-g.Px(3)
		left.Min.X, left.Max.X = left.Min.X-g.margin, left.Min.X-g.Px(3)
		g.TextAtSize(top, g.Number(i), size, style(i == current.Column))
		g.TextAtSize(left, g.Number(i), size, style(i == current.Row))
	}
}

// viewGroup draws one coloured shape behind a group. It is wider than the cells by a rim, in pixels.
func (g grid) viewGroup(board *bubbles.Board, group *bubbles.Group, colour ui.Colour, rim int) {
	if group.Size() == 0 {
		return
	}
	for c := range board.All() {
		if !group.Has(c) {
			continue
		}
		r := g.cell(c).Inset(-rim)
		g.Box(r, g.side/4+rim, colour)
		if group.Has(bubbles.Cell{Row: c.Row, Column: c.Column + 1}) {
			g.Fill(r.Add(image.Pt(g.side/2, 0)), colour)
		}
		if group.Has(bubbles.Cell{Row: c.Row + 1, Column: c.Column}) {
			g.Fill(r.Add(image.Pt(0, g.side/2)), colour)
		}
	}
}

// viewHint draws a group again, in front of its neighbours. Its rim is as wide on the smallest cells
// as on the largest. While another group is previewed, only that one is bright.
func (g grid) viewHint(board *bubbles.Board, group *bubbles.Group, besidePreview bool) {
	if group.Size() == 0 {
		return
	}
	g.viewGroup(board, group, ui.Accent, g.Px(5))
	if !besidePreview {
		g.viewGroup(board, group, ui.Bright, 0)
	}
	for c := range board.All() {
		if group.Has(c) {
			g.Draw(g.Sprite(bubbleSprites[board.At(c)], g.bubbleSize(shrinking[0])), g.cell(c))
		}
	}
}

// bubbleSize returns the size of a bubble in percent of a cell, rounded so that it can be centred exactly.
func (g grid) bubbleSize(percent int) image.Point {
	side := g.side - g.side*(100-percent)/200*2
	return image.Pt(side, side)
}

// byColour returns each colour's sprite at a size, so that it is not looked up for every bubble.
func byColour[Sprite any](lookUp func(ui.SpriteName, image.Point) Sprite, size image.Point) (sprites [len(bubbleSprites)]Sprite) {
	for colour := bubbles.Red; colour <= bubbles.Blue; colour++ {
		sprites[colour] = lookUp(bubbleSprites[colour], size)
	}
	return sprites
}

// viewBubbles draws a board that is not moving. The chosen group, which may be nil, shrinks a little,
// so that the shape behind it shows.
func (g grid) viewBubbles(board *bubbles.Board, chosen *bubbles.Group) {
	sprites := byColour(g.Sprite, g.bubbleSize(100))
	for c := range board.Settle(nil) { // in the animation's order, or every bubble would be redrawn
		colour := board.At(c)
		sprite := sprites[colour]
		if chosen != nil && chosen.Has(c) {
			sprite = g.Sprite(bubbleSprites[colour], g.bubbleSize(shrinking[0]))
		}
		g.Draw(sprite, g.cell(c))
	}
}
