package panel

import (
	"image"
	"math/bits"

	"glowpop/internal/raster"
)

// These shapes are computed with integers, because ARMv5 has to emulate floating point.

// length returns the length of a vector, in 256ths.
func length(d image.Point) int {
	square := (uint64(d.X*d.X) + uint64(d.Y*d.Y)) << 16
	if square == 0 {
		return 0
	}
	root := uint64(0)
	for bit := uint64(1) << ((bits.Len64(square) - 1) &^ 1); bit != 0; bit >>= 2 {
		if square >= root+bit {
			square, root = square-root-bit, root+2*bit
		}
		root >>= 1
	}
	return int(root)
}

// cornerMask returns a quarter of a ring, or of a disc if the width is the radius. Right and below
// are 0 or 1.
func cornerMask(radius, width, right, below int) *image.Alpha {
	mask := image.NewAlpha(image.Rect(0, 0, radius, radius))
	for y := range mask.Rect.Dy() {
		for x := range mask.Rect.Dx() {
			// When it is doubled, the vector from the centre to the middle of a pixel is a whole number.
			d := image.Pt(2*(x-(1-right)*radius)+1, 2*(y-(1-below)*radius)+1)
			mask.Pix[y*mask.Stride+x] = ringAlpha(d, radius, width)
		}
	}
	return mask
}

// ringAlpha takes a square root only for a pixel near an edge.
func ringAlpha(doubled image.Point, radius, width int) uint8 {
	square, hole := doubled.X*doubled.X+doubled.Y*doubled.Y, max(radius-width, 0)
	within := func(doubledRadius int) bool { return square <= doubledRadius*doubledRadius }
	switch {
	case !within(2*radius+1) || hole > 0 && within(2*hole-1):
		return 0
	case within(2*radius-1) && (hole == 0 || !within(2*hole+1)):
		return 255
	}
	distance := length(doubled) / 2
	inside := radius<<8 - distance
	if hole > 0 {
		inside = min(inside, distance-hole<<8)
	}
	return uint8(min(max(inside+128, 0), 256) * 255 >> 8)
}

// lineMask returns a line from (0, 0) to a point, and the bounds of the mask.
func lineMask(to image.Point, width int) (*image.Alpha, image.Rectangle) {
	box := image.Rectangle{Max: to}.Canon().Inset(-width)
	whole := int64(max(length(to), 1))
	half := func(n int) int { return int(int64(n*width) * raster.One * 128 / whole) }
	aside := image.Pt(half(-to.Y), half(to.X))
	start, end := box.Min.Mul(-raster.One), to.Sub(box.Min).Mul(raster.One)
	var path raster.Path
	path.Reset(box.Size())
	path.MoveTo(start.Add(aside))
	path.LineTo(end.Add(aside))
	path.LineTo(end.Sub(aside))
	path.LineTo(start.Sub(aside))
	return path.Fill(), box
}
