// Package bubblegrid draws the grid on which the games of bubbles are played, and its pops.
package bubblegrid

import (
	"cmp"
	"image"

	"glowpop/display"
	"glowpop/engine/bubbles"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// Sprites has the sprite of each colour.
var Sprites = [...]panel.SpriteName{bubbles.Red: "bubble-red", bubbles.Yellow: "bubble-yellow", bubbles.Green: "bubble-green", bubbles.Blue: "bubble-blue"}

// Grid is where the cells are on the screen.
type Grid struct {
	*panel.Frame
	size   int
	side   int // of a cell
	Cells  image.Rectangle
	margin int // above and to the left, for the numbers
}

// WithSidebar draws a sidebar and, beside it, an empty grid. It also returns the place of the sidebar's note.
func WithSidebar(f *panel.Frame, bar *ui.Sidebar, size int) (g Grid, note image.Rectangle) {
	room, note := ui.DrawSidebar(f, 1, 1, bar)
	return Place(f, room, size, NumberMargin(f)), note
}

// WithHeading divides r into a line, and a square for a grid below it.
func WithHeading(f *panel.Frame, r image.Rectangle) (heading, room image.Rectangle) {
	r = f.Inset(r, panel.Gap)
	side := min(f.Units(r.Dx()), f.Units(r.Dy())-panel.Huge)
	rows := f.Rows(f.Fit(r, side, panel.Share), 0, panel.Huge, side)
	return rows[0], rows[1]
}

// NumberMargin returns the room that the numbers of the rows and columns need.
func NumberMargin(f *panel.Frame) int { return max(f.Px(22), f.LargeSize()*4/3) }

// Place draws an empty grid, as large as will fit.
func Place(f *panel.Frame, room image.Rectangle, size, margin int) Grid {
	g := Grid{Frame: f, size: size, margin: margin}
	g.side = (min(room.Dx(), room.Dy()) - g.margin - f.Px(12)) / size
	g.Cells = panel.Centred(room, g.side*size+g.margin, g.side*size+g.margin)
	g.Cells.Min = g.Cells.Min.Add(image.Pt(g.margin, g.margin))
	g.Cells = g.Cells.Sub(image.Pt(1, 1).Mul(f.Px(2)))
	f.Box(g.Cells.Inset(-f.Px(3)), min(g.side/2, f.Px(14)), panel.Card)
	return g
}

// Cell returns the place of a cell.
func (g Grid) Cell(c bubbles.Cell) image.Rectangle {
	return image.Rect(0, 0, g.side, g.side).Add(g.Cells.Min).Add(image.Pt(c.Column-1, c.Row-1).Mul(g.side))
}

// ViewNumbers numbers the rows and the columns, and highlights those of one cell. Large
// numbers may have room only at every second row and column.
func (g Grid) ViewNumbers(current bubbles.Cell) {
	size := min(g.side*7/10, g.FontSize(14), g.margin*3/4)
	if g.side > 16 {
		size = min(size, g.side*6/10)
	}
	step := 1
	if g.LargeText {
		size = g.LargeSize()
		if g.Width("20", size)+g.Px(4) > g.side {
			step = 2
		}
	}
	style := func(current bool) panel.Style {
		if current {
			return panel.Style{Colour: panel.Accent}
		}
		return panel.Style{Colour: panel.Quiet}
	}
	for i := step; i <= g.size; i += step {
		top, left := g.Cell(bubbles.Cell{Row: 1, Column: i}), g.Cell(bubbles.Cell{Row: i, Column: 1})
		top.Min.Y, top.Max.Y = top.Min.Y-g.margin, top.Min.Y-g.Px(3)
		left.Min.X, left.Max.X = left.Min.X-g.margin, left.Min.X-g.Px(3)
		g.TextAtSize(top, g.Number(i), size, style(i == current.Column))
		g.TextAtSize(left, g.Number(i), size, style(i == current.Row))
	}
}

// ViewGroup draws one coloured shape behind a group. It is wider than the cells by a rim, in pixels.
func (g Grid) ViewGroup(board *bubbles.Board, group *bubbles.Group, colour panel.Colour, rim int) {
	if group.Size() == 0 {
		return
	}
	for c := range board.All() {
		if !group.Has(c) {
			continue
		}
		r := g.Cell(c).Inset(-rim)
		g.Box(r, g.side/4+rim, colour)
		if group.Has(bubbles.Cell{Row: c.Row, Column: c.Column + 1}) {
			g.Fill(r.Add(image.Pt(g.side/2, 0)), colour)
		}
		if group.Has(bubbles.Cell{Row: c.Row + 1, Column: c.Column}) {
			g.Fill(r.Add(image.Pt(0, g.side/2)), colour)
		}
	}
}

// ViewHint draws a group again, in front of its neighbours. Its rim is as wide on the smallest cells
// as on the largest. While another group is previewed, only that one is bright.
func (g Grid) ViewHint(board *bubbles.Board, group *bubbles.Group, besidePreview bool) {
	if group.Size() == 0 {
		return
	}
	g.ViewGroup(board, group, panel.Accent, g.Px(5))
	if !besidePreview {
		g.ViewGroup(board, group, panel.Bright, 0)
	}
	for c := range board.All() {
		if group.Has(c) {
			g.Draw(g.Sprite(Sprites[board.At(c)], g.bubbleSize(shrinking[0])), g.Cell(c))
		}
	}
}

// bubbleSize returns the size of a bubble in percent of a cell, rounded so that it can be centred exactly.
func (g Grid) bubbleSize(percent int) image.Point {
	side := g.side - g.side*(100-percent)/200*2
	return image.Pt(side, side)
}

// byColour returns each colour's sprite at a size in percent of a cell, so that it is not looked up for every bubble.
func (g Grid) byColour(percent int) (sprites [len(Sprites)]*display.Sprite) {
	for colour := bubbles.Red; colour <= bubbles.Blue; colour++ {
		sprites[colour] = g.Sprite(Sprites[colour], g.bubbleSize(percent))
	}
	return sprites
}

// ViewBubbles draws a board that is not moving. The chosen group, which may be nil, shrinks a little,
// so that the shape behind it shows.
func (g Grid) ViewBubbles(board *bubbles.Board, chosen *bubbles.Group) {
	sprites := g.byColour(100)
	for c := range board.Settle(nil) { // in the animation's order, or every bubble would be redrawn
		colour := board.At(c)
		sprite := sprites[colour]
		if chosen != nil && chosen.Has(c) {
			sprite = g.Sprite(Sprites[colour], g.bubbleSize(shrinking[0]))
		}
		g.Draw(sprite, g.Cell(c))
	}
}

// RoomAbove returns a place for a panel. The remaining bubbles are at the bottom right, so the panel
// goes at the top. It moves left of the middle only if it would hide a bubble.
func (g Grid) RoomAbove(board *bubbles.Board, width, height panel.Length) image.Rectangle {
	within := g.Cells.Inset(g.Px(panel.Gap))
	r := g.Fit(g.Rows(within, 0, height, panel.Share)[0], width, height)
	for c := range board.All() {
		if cell := g.Cell(c); cell.Overlaps(r) {
			r = r.Sub(image.Pt(min(r.Max.X-cell.Min.X+g.Px(4), r.Min.X-within.Min.X), 0))
		}
	}
	return r
}

// Preload draws a full grid beside an empty sidebar, for a [panel.Preloader].
func Preload(f *panel.Frame, size int) Grid {
	g := Place(f, ui.Split(f, 1, 1).Board, size, NumberMargin(f))
	g.ViewNumbers(bubbles.Cell{})
	g.byColour(100)
	g.ViewHand(&ui.Hand{}, bubbles.Cell{Row: 1, Column: 1})
	return g
}

// DeclareCells makes each cell a zone, cell/ROW/COLUMN. They are costly in a game whose moves cannot be freely taken back.
func (g Grid) DeclareCells(costly bool) {
	for i := range g.size * g.size {
		c := bubbles.Cell{Row: 1 + i/g.size, Column: 1 + i%g.size}
		g.Zone(ZoneOf(c), g.Cell(c), panel.Traits{GridCell: true, Costly: costly})
	}
}

// ZoneOf returns the zone of a cell.
func ZoneOf(c bubbles.Cell) panel.ID { return panel.Named("cell", c.Row, c.Column) }

// CellOf returns the cell of a zone, or the zero cell for any other zone.
func CellOf(zone panel.ID) bubbles.Cell {
	if zone.Name != "cell" {
		return bubbles.Cell{}
	}
	return bubbles.Cell{Row: zone.A, Column: zone.B}
}

// Aim returns the cell that is under the newest finger, or else a typed one, or else the one under the
// pointer or the focus. The typed cell and the result are zero if there is none.
func Aim(f *panel.Frame, typed bubbles.Cell) bubbles.Cell {
	aim := cmp.Or(typed, CellOf(cmp.Or(f.Hover, f.Focus)))
	for _, id := range f.Held {
		aim = cmp.Or(CellOf(id), aim)
	}
	return aim
}
