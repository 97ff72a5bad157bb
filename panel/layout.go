package panel

import (
	"image"
	"slices"
)

// Rows divides r from top to bottom, with a gap between the rows. It returns a rectangle for each height, and
// the list is valid until View returns.
//
// A height is fixed, or a multiple of [Share]. A row of height 0 gets no gap. If no row is a Share, the rows
// lie in the middle of r. If the fixed heights do not fit, they all shrink.
func (f *Frame) Rows(r image.Rectangle, gap Length, heights ...Length) []image.Rectangle {
	rows := f.Columns(transposed(r), gap, heights...)
	for i := range rows {
		rows[i] = transposed(rows[i])
	}
	return rows
}

// Columns is like [Frame.Rows], from left to right.
func (f *Frame) Columns(r image.Rectangle, gap Length, widths ...Length) []image.Rectangle {
	fixed, shares, shown := 0, 0, 0
	for _, width := range widths {
		if width < 0 {
			shares -= int(width)
		} else {
			fixed += f.Px(width)
		}
		if width != 0 {
			shown++
		}
	}
	gaps := max(shown-1, 0)
	between := min(f.Px(gap), r.Dx()/max(gaps, 1))
	room := r.Dx() - gaps*between
	fixedRoom := min(fixed, room)
	share := (room - fixedRoom) / max(shares, 1) // equal parts are exactly equal, so they can use the same sprites
	x := r.Min.X + (room-fixedRoom-shares*share)/2

	first := len(f.parts)
	for _, width := range widths {
		pixels := -int(width) * share
		if width > 0 {
			pixels = f.Px(width) * fixedRoom / max(fixed, 1)
		}
		f.parts = append(f.parts, image.Rect(min(x, r.Max.X), r.Min.Y, min(x+pixels, r.Max.X), r.Max.Y))
		if width != 0 {
			x += pixels + between
		}
	}
	return slices.Clip(f.parts[first:])
}

// Along is [Frame.Columns] on a wide screen, and [Frame.Rows] in portrait.
func (f *Frame) Along(r image.Rectangle, gap Length, lengths ...Length) []image.Rectangle {
	if f.Portrait {
		return f.Rows(r, gap, lengths...)
	}
	return f.Columns(r, gap, lengths...)
}

// Grid divides r into equal cells, and returns them in reading order. The list is valid until View returns.
func (f *Frame) Grid(r image.Rectangle, gap Length, columns, rows int) []image.Rectangle {
	if columns < 1 || rows < 1 {
		return nil
	}
	between := f.Px(gap)
	pitch := image.Pt((r.Dx()+between)/columns, (r.Dy()+between)/rows)
	cell := image.Rect(0, 0, max(pitch.X-between, 0), max(pitch.Y-between, 0)).Add(Centred(r, columns*pitch.X-between, rows*pitch.Y-between).Min)
	first := len(f.parts)
	for i := range columns * rows {
		f.parts = append(f.parts, cell.Add(image.Pt(i%columns*pitch.X, i/columns*pitch.Y)))
	}
	return slices.Clip(f.parts[first:])
}

// Inset returns r without a margin on each side.
func (f *Frame) Inset(r image.Rectangle, margin Length) image.Rectangle { return r.Inset(f.Px(margin)) }

// Fit returns a rectangle in the middle of r, which is never larger than r. A [Share] is the whole width or height.
func (f *Frame) Fit(r image.Rectangle, width, height Length) image.Rectangle {
	within := func(length Length, room int) int {
		if length < 0 {
			return room
		}
		return min(f.Px(length), room)
	}
	return Centred(r, within(width, r.Dx()), within(height, r.Dy()))
}

// Square is like [Frame.Fit], but its result is always a square. It suits an icon.
func (f *Frame) Square(r image.Rectangle, side Length) image.Rectangle {
	fitted := f.Fit(r, side, side)
	pixels := min(fitted.Dx(), fitted.Dy())
	return Centred(r, pixels, pixels)
}

func transposed(r image.Rectangle) image.Rectangle {
	return image.Rectangle{image.Pt(r.Min.Y, r.Min.X), image.Pt(r.Max.Y, r.Max.X)}
}

// Centred returns a rectangle with a size in pixels, in the middle of r. It is for drawing a board of one's own.
func Centred(r image.Rectangle, width, height int) image.Rectangle {
	corner := r.Min.Add(image.Pt(r.Dx()-width, r.Dy()-height).Div(2))
	return image.Rectangle{corner, corner.Add(image.Pt(width, height))}
}

// Around returns a square with a side in pixels, centred on a point.
func Around(p image.Point, side int) image.Rectangle {
	return Centred(image.Rectangle{p, p}, side, side)
}

// Middle returns the centre of r.
func Middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }
