package bubblegrid

import (
	"image"

	"glowpop/engine/bubbles"
	"glowpop/panel"
)

// These are in units. A fingertip hides everything within fingerReach, and a tag is easiest to read
// at tagRise above it.
const (
	fingerReach = 48
	tagRise     = 84
)

// ViewPreview draws a tag with a group's size and points. If every place on the board would cover
// that group or the hinted one, the tag goes in the spare rectangle.
func (g Grid) ViewPreview(group, hinted *bubbles.Group, finger bubbles.Cell, spare image.Rectangle) {
	text := g.Say("preview", group.Size(), bubbles.Points(group.Size()))
	size := g.TagSize(text)
	if r, ok := g.placeTag(size, finger, group, hinted); ok {
		g.Tag(text, panel.Middle(r), r)
		return
	}
	r := g.Rows(spare, 0, panel.ButtonHeight, panel.Share)[0]
	g.Box(r, g.Px(14), panel.Bright)
	g.Text(panel.Centred(r, r.Dx()-g.Px(8), r.Dy()), text, panel.Style{Colour: panel.Card})
}

// placeTag finds a place on the board that covers none of the groups, and that is not hidden by the
// finger or the hand below it. It chooses the place that is nearest to just above the finger.
func (g Grid) placeTag(size image.Point, finger bubbles.Cell, groups ...*bubbles.Group) (best image.Rectangle, ok bool) {
	tip := panel.Middle(g.Cell(finger))
	hand := panel.Around(tip, 2*g.Px(fingerReach))
	hand.Max.Y = g.Cells.Max.Y
	ideal := panel.Centred(panel.Around(tip.Sub(image.Pt(0, g.Px(tagRise))), 0), size.X, size.Y)
	least := 0
	try := func(x, y int) {
		r := image.Rectangle{Max: size}.Add(image.Pt(x, y))
		d := r.Min.Sub(ideal.Min)
		distance := d.X*d.X + d.Y*d.Y
		if (!ok || distance < least) && r.In(g.Cells) && !r.Overlaps(hand) && !g.covers(r, groups) {
			best, least, ok = r, distance, true
		}
	}
	// The nearest place is in line with the ideal one, or else touches the edge of a cell or the hand.
	tryRow := func(y int) {
		try(ideal.Min.X, y)
		try(hand.Min.X-size.X, y)
		try(hand.Max.X, y)
		for x := g.Cells.Min.X; x <= g.Cells.Max.X; x += g.side {
			try(x, y)
			try(x-size.X, y)
		}
	}
	tryRow(ideal.Min.Y)
	tryRow(hand.Min.Y - size.Y)
	for y := g.Cells.Min.Y; y <= g.Cells.Max.Y; y += g.side {
		tryRow(y)
		tryRow(y - size.Y)
	}
	return best, ok
}

// covers reports whether r, which is within the board, overlaps any of the groups.
func (g Grid) covers(r image.Rectangle, groups []*bubbles.Group) bool {
	r = r.Sub(g.Cells.Min)
	for row := r.Min.Y / g.side; row*g.side < r.Max.Y; row++ {
		for column := r.Min.X / g.side; column*g.side < r.Max.X; column++ {
			for _, group := range groups {
				if group.Has(bubbles.Cell{Row: row + 1, Column: column + 1}) {
					return true
				}
			}
		}
	}
	return false
}

// ViewMessage draws a tag at the top of the grid.
func (g Grid) ViewMessage(text string) {
	g.Tag(text, g.Cells.Min.Add(image.Pt(g.Cells.Dx()/2, g.Px(36))), g.Cells)
}

// ViewLoneCell marks a pressed cell that has no group.
func (g Grid) ViewLoneCell(c bubbles.Cell) {
	g.Outline(g.Cell(c), g.side/4, max(1, g.Px(2)), panel.Bright)
}

// ViewNextMove draws a board, and highlights the group that the program is about to pop. The cell may
// be zero. If the spare rectangle is not empty, the group also gets a tag, as in ViewPreview.
func (g Grid) ViewNextMove(board *bubbles.Board, next bubbles.Cell, spare image.Rectangle) {
	group := board.Group(next)
	g.ViewBubbles(board, nil)
	g.ViewHint(board, &group, false)
	if group.Size() > 0 && !spare.Empty() {
		g.ViewPreview(&group, &group, next, spare)
	}
}
