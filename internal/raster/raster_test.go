package raster

import (
	"image"
	"math/rand/v2"
	"testing"

	"golang.org/x/image/vector"
)

// Some of the shapes stray outside the mask.
func TestFillingMatchesTheLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var path Path
	for i := range 200 {
		size := image.Pt(500, 1+random.IntN(40))
		reach := []int{30, 500}[i%2]
		point := func() (p Point, x, y float32) {
			p = Point{X: random.IntN(reach * One), Y: random.IntN((size.Y+4)*One) - 2*One}
			return p, float32(p.X) / One, float32(p.Y) / One
		}
		library := vector.NewRasterizer(size.X, size.Y)
		path.Reset(size)
		a, ax, ay := point()
		b, bx, by := point()
		c, cx, cy := point()
		d, dx, dy := point()
		path.MoveTo(a)
		library.MoveTo(ax, ay)
		path.LineTo(b)
		library.LineTo(bx, by)
		if i%4 < 2 {
			path.QuadTo(c, d)
			library.QuadTo(cx, cy, dx, dy)
		} else {
			path.CubeTo(c, d, a)
			library.CubeTo(cx, cy, dx, dy, ax, ay)
		}
		library.ClosePath()
		want := image.NewAlpha(library.Bounds())
		library.Draw(want, want.Rect, image.Opaque, image.Point{})
		for at, got := range path.Fill().Pix {
			if off := int(got) - int(want.Pix[at]); max(off, -off) > 8 {
				t.Fatalf("shape %d: pixel %d is %d, and not %d", i, at, got, want.Pix[at])
			}
		}
	}
}
