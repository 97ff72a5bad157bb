// Package raster fills outlines, with smooth edges and in integers alone. The rasteriser of
// x/image/vector takes its points in floating point, which ARMv5 has to emulate: a letter then
// costs as much as a tenth of a whole frame.
package raster

import (
	"image"
	"slices"
)

// A Point's coordinates are in units of which One make a pixel.
type Point = image.Point

// One is a pixel.
const One = 1 << fraction

const fraction = 9

// Path is a closed outline being drawn. The zero value needs a Reset.
type Path struct {
	size       image.Point
	first, pen Point
	// steps holds, for each pixel, how much more of it is covered than of the one to its left.
	// A whole pixel is 2·One·One. Each row has two places to spare, for what lies on its right edge.
	steps []int32
	mask  image.Alpha
}

// Reset starts an outline, which is cut to so many pixels.
func (p *Path) Reset(size image.Point) {
	n := (size.X + 2) * size.Y
	p.size, p.first, p.pen = size, Point{}, Point{}
	p.steps = slices.Grow(p.steps[:0], n)[:n]
	clear(p.steps)
}

// MoveTo closes the loop so far, and starts another.
func (p *Path) MoveTo(to Point) {
	p.LineTo(p.first)
	p.first, p.pen = to, to
}

// LineTo adds a straight line.
func (p *Path) LineTo(to Point) {
	a, b, sign := p.pen, to, 1
	p.pen = to
	if a.Y > b.Y {
		a, b, sign = b, a, -1
	}
	across, down := b.X-a.X, b.Y-a.Y
	for x, y := a.X, a.Y; y < min(b.Y, p.size.Y*One); {
		nextY := min(y&^(One-1)+One, b.Y)
		nextX := x + across*(nextY-y)/down
		if y >= 0 {
			p.cross(p.steps[y>>fraction*(p.size.X+2):], min(x, nextX), max(x, nextX), sign*(nextY-y))
		}
		x, y = nextX, nextY
	}
}

// cross adds the part of a line that lies in one row, and shares its height among the pixels.
func (p *Path) cross(row []int32, left, right, height int) {
	left, right = min(max(left, 0), p.size.X*One), min(max(right, 0), p.size.X*One)
	for x, given := left, 0; ; {
		column := x >> fraction
		next, share := right, height-given
		if edge := (column + 1) * One; edge < right {
			next, share = edge, height*(edge-left)/(right-left)-given
		}
		uncovered := share * (x + next - 2*One*column)
		row[column] += int32(share*2*One - uncovered)
		row[column+1] += int32(uncovered)
		if next == right {
			return
		}
		x, given = next, given+share
	}
}

// QuadTo adds a quadratic Bézier curve.
func (p *Path) QuadTo(control, to Point) {
	from := p.pen
	n := pieces(bend(from, control, to))
	for t := 1; t < n; t++ {
		p.LineTo(between(between(from, control, t, n), between(control, to, t, n), t, n))
	}
	p.LineTo(to)
}

// CubeTo adds a cubic Bézier curve.
func (p *Path) CubeTo(first, second, to Point) {
	from := p.pen
	n := pieces(max(bend(from, first, to), bend(from, second, to)))
	for t := 1; t < n; t++ {
		a, b, c := between(from, first, t, n), between(first, second, t, n), between(second, to, t, n)
		p.LineTo(between(between(a, b, t, n), between(b, c, t, n), t, n))
	}
	p.LineTo(to)
}

// between returns the point t/n of the way from a to b.
func between(a, b Point, t, n int) Point { return a.Add(b.Sub(a).Mul(t).Div(n)) }

// bend measures how far b is from the middle of a and c, squared.
func bend(a, b, c Point) int64 {
	d := a.Add(c).Sub(b.Mul(2))
	return int64(d.X)*int64(d.X) + int64(d.Y)*int64(d.Y)
}

// pieces returns how many lines stand for a curve: as many as in x/image/vector.
func pieces(bend int64) int {
	n := int64(1)
	for n*n*n*n*One*One <= 3*bend {
		n++
	}
	return int(n)
}

// Fill closes the outline, and returns how much of each pixel it covers. The mask is valid until
// the next Fill.
func (p *Path) Fill() *image.Alpha {
	p.LineTo(p.first)
	width, n := p.size.X, p.size.X*p.size.Y
	p.mask = image.Alpha{Pix: slices.Grow(p.mask.Pix[:0], n)[:n], Stride: width, Rect: image.Rectangle{Max: p.size}}
	for y := range p.size.Y {
		alphas, covered := p.mask.Pix[y*width:][:width], int32(0)
		for x, step := range p.steps[y*(width+2):][:width] {
			covered += step
			alphas[x] = uint8(min(max(covered, -covered)>>(2*fraction+1-8), 255))
		}
	}
	return &p.mask
}
