package ui

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"

	"glowpop/display"
)

// Sprite returns a PNG sprite at a size, for drawing many times with Draw.
func (f *Frame) Sprite(name string, size image.Point) *display.Sprite {
	return f.cache.get(key{kind: name, size: size}, func() (*display.Sprite, image.Point) {
		return f.screen.NewSprite(f.cache.picture(name), size), image.Point{}
	}).sprite
}

// Stencil returns the shape of a PNG sprite in one colour, for drawing with Draw.
func (f *Frame) Stencil(name string, size image.Point, colour color.RGBA) *display.Sprite {
	return f.cache.get(key{kind: name, size: size, colour: colour}, func() (*display.Sprite, image.Point) {
		return f.screen.NewStencil(f.cache.picture(name), size, colour), image.Point{}
	}).sprite
}

// Draw draws a sprite in the middle of r.
func (f *Frame) Draw(s *display.Sprite, r image.Rectangle) {
	f.screen.Draw(s, Centred(r, s.Size().X, s.Size().Y).Min)
}

// Picture draws a PNG sprite so that it fills r.
func (f *Frame) Picture(name string, r image.Rectangle) { f.Draw(f.Sprite(name, r.Size()), r) }

// Icon draws the shape of a PNG sprite so that it fills r.
func (f *Frame) Icon(name string, r image.Rectangle, colour color.RGBA) {
	f.Draw(f.Stencil(name, r.Size(), colour), r)
}

// Fill draws a rectangle.
func (f *Frame) Fill(r image.Rectangle, colour color.RGBA) { f.screen.Fill(r, colour) }

// Box draws a rectangle with round corners. Only the corners are sprites, so size costs no memory.
func (f *Frame) Box(r image.Rectangle, radius int, colour color.RGBA) {
	radius = min(radius, r.Dx()/2, r.Dy()/2)
	f.corners(r, radius, radius, colour)
	f.Fill(image.Rect(r.Min.X+radius, r.Min.Y, r.Max.X-radius, r.Min.Y+radius), colour)
	f.Fill(image.Rect(r.Min.X, r.Min.Y+radius, r.Max.X, r.Max.Y-radius), colour)
	f.Fill(image.Rect(r.Min.X+radius, r.Max.Y-radius, r.Max.X-radius, r.Max.Y), colour)
}

// Outline draws the rim of a Box.
func (f *Frame) Outline(r image.Rectangle, radius, width int, colour color.RGBA) {
	radius = min(radius, r.Dx()/2, r.Dy()/2)
	f.corners(r, radius, width, colour)
	across, down := image.Rect(r.Min.X+radius, r.Min.Y, r.Max.X-radius, r.Max.Y), image.Rect(r.Min.X, r.Min.Y+radius, r.Max.X, r.Max.Y-radius)
	f.Fill(CutTop(&across, width), colour)
	f.Fill(CutBottom(&across, width), colour)
	f.Fill(CutLeft(&down, width), colour)
	f.Fill(CutRight(&down, width), colour)
}

func (f *Frame) corners(r image.Rectangle, radius, width int, colour color.RGBA) {
	size := image.Pt(radius, radius)
	for i := range 4 {
		right, below := i&1, i>>1
		e := f.cache.get(key{"corner", size, colour, i, width}, func() (*display.Sprite, image.Point) {
			mask := image.NewAlpha(image.Rectangle{Max: size})
			for p := range mask.Pix {
				d := math.Hypot(float64(p%radius-(1-right)*radius)+0.5, float64(p/radius-(1-below)*radius)+0.5)
				inside := float64(radius) - d
				if width < radius {
					inside = min(inside, d-float64(radius-width))
				}
				mask.Pix[p] = uint8(255 * min(max(inside+0.5, 0), 1))
			}
			return f.screen.NewStencil(mask, size, colour), image.Point{}
		})
		f.screen.Draw(e.sprite, r.Min.Add(image.Pt(right*(r.Dx()-radius), below*(r.Dy()-radius))))
	}
}

// Line draws a smooth line.
func (f *Frame) Line(from, to image.Point, width int, colour color.RGBA) {
	d := to.Sub(from)
	e := f.cache.get(key{"line", d, colour, width, 0}, func() (*display.Sprite, image.Point) {
		box := image.Rectangle{Max: d}.Canon().Inset(-width)
		half := float64(width) / 2 / math.Hypot(float64(d.X), float64(d.Y))
		nx, ny := float32(float64(-d.Y)*half), float32(float64(d.X)*half)
		x, y, dx, dy := float32(-box.Min.X), float32(-box.Min.Y), float32(d.X), float32(d.Y)
		path := vector.NewRasterizer(box.Dx(), box.Dy())
		path.MoveTo(x+nx, y+ny)
		path.LineTo(x+dx+nx, y+dy+ny)
		path.LineTo(x+dx-nx, y+dy-ny)
		path.LineTo(x-nx, y-ny)
		path.ClosePath()
		mask := image.NewAlpha(path.Bounds())
		path.Draw(mask, mask.Rect, image.Opaque, image.Point{})
		return f.screen.NewStencil(mask, box.Size(), colour), box.Min
	})
	f.screen.Draw(e.sprite, from.Add(e.offset))
}
