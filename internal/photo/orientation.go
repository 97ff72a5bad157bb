package photo

import "image"

// orientation says how a camera's picture must be turned to stand upright. A pixel's x and y are
// mirrored first, and are then swapped.
type orientation struct{ mirrorX, mirrorY, swap bool }

// turnSize converts between a picture's stored size and its upright size, in either direction.
func (o orientation) turnSize(size image.Point) image.Point {
	if o.swap {
		return image.Pt(size.Y, size.X)
	}
	return size
}

// turn returns a picture upright.
func (o orientation) turn(stored *image.RGBA) *image.RGBA {
	if o == (orientation{}) {
		return stored
	}
	size := stored.Rect.Size()
	upright := image.NewRGBA(image.Rectangle{Max: o.turnSize(size)})
	for y := range size.Y {
		for x := range size.X {
			to := image.Pt(x, y)
			if o.mirrorX {
				to.X = size.X - 1 - x
			}
			if o.mirrorY {
				to.Y = size.Y - 1 - y
			}
			to = o.turnSize(to)
			upright.SetRGBA(to.X, to.Y, stored.RGBAAt(x, y))
		}
	}
	return upright
}
