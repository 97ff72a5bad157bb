package ui

import "image"

// Centred returns a rectangle of the given size in the middle of r.
func Centred(r image.Rectangle, width, height int) image.Rectangle {
	corner := r.Min.Add(image.Pt(r.Dx()-width, r.Dy()-height).Div(2))
	return image.Rectangle{corner, corner.Add(image.Pt(width, height))}
}

// Around returns a square centred on a point.
func Around(p image.Point, side int) image.Rectangle {
	return Centred(image.Rectangle{p, p}, side, side)
}

// CutTop removes a strip from the top of r, and returns it. CutBottom, CutLeft and CutRight do the
// same at the other sides.
func CutTop(r *image.Rectangle, n int) image.Rectangle {
	strip := *r
	r.Min.Y = min(r.Min.Y+n, r.Max.Y)
	strip.Max.Y = r.Min.Y
	return strip
}

func CutBottom(r *image.Rectangle, n int) image.Rectangle {
	strip := *r
	r.Max.Y = max(r.Max.Y-n, r.Min.Y)
	strip.Min.Y = r.Max.Y
	return strip
}

func CutLeft(r *image.Rectangle, n int) image.Rectangle {
	strip := *r
	r.Min.X = min(r.Min.X+n, r.Max.X)
	strip.Max.X = r.Min.X
	return strip
}

func CutRight(r *image.Rectangle, n int) image.Rectangle {
	strip := *r
	r.Max.X = max(r.Max.X-n, r.Min.X)
	strip.Min.X = r.Max.X
	return strip
}

// Column returns the i-th of n equal columns of r, with a gap between them.
func Column(r image.Rectangle, i, n, gap int) image.Rectangle {
	width := (r.Dx() + gap) / n
	r.Min.X += (r.Dx()+gap)%n/2 + i*width
	r.Max.X = r.Min.X + width - gap
	return r
}

// Row returns the i-th of n equal rows of r, with a gap between them.
func Row(r image.Rectangle, i, n, gap int) image.Rectangle {
	height := (r.Dy() + gap) / n
	r.Min.Y += (r.Dy()+gap)%n/2 + i*height
	r.Max.Y = r.Min.Y + height - gap
	return r
}

// Middle returns the centre of r.
func Middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }
