package panel

import (
	"cmp"
	"image"

	"glowpop/display"
	"glowpop/internal/launch"
)

// SpriteName names a picture: one of the program's own PNG files, without ".png", or a built-in icon, such as "icon-home".
type SpriteName string

// Sprite returns a PNG sprite at a size, to be drawn many times with Draw.
func (f *Frame) Sprite(name SpriteName, size image.Point) *display.Sprite {
	return f.cached(spriteKey{kind: pictureSprite, name: name, size: size}).sprite
}

// Stencil returns the shape of a PNG sprite in one colour, to be drawn with Draw.
func (f *Frame) Stencil(name SpriteName, size image.Point, colour Colour) *display.Sprite {
	return f.cached(spriteKey{kind: stencilSprite, name: name, size: size, colour: colour}).sprite
}

// Draw draws a sprite in the middle of r.
func (f *Frame) Draw(s *display.Sprite, r image.Rectangle) {
	f.noteSurface(r, 0)
	if !f.queueing && s != nil {
		f.screen.Draw(s, Centred(r, s.Size().X, s.Size().Y).Min)
	}
}

// drawAt draws a sprite, with its origin at a point.
func (f *Frame) drawAt(key spriteKey, origin image.Point) {
	e := f.cached(key)
	if !f.queueing {
		f.screen.Draw(e.sprite, origin.Add(e.offset))
	}
}

// Picture draws a PNG sprite so that it fills r.
func (f *Frame) Picture(name SpriteName, r image.Rectangle) {
	f.note(launch.Drawn{Rect: r, Sprite: string(name)})
	f.Draw(f.Sprite(name, r.Size()), r)
}

// Icon draws the shape of a PNG sprite so that it fills r.
func (f *Frame) Icon(name SpriteName, r image.Rectangle, colour Colour) {
	f.Draw(f.Stencil(name, r.Size(), colour), r)
}

// Fill draws a rectangle.
func (f *Frame) Fill(r image.Rectangle, colour Colour) {
	f.noteSurface(r, cmp.Or(colour, Bright))
	f.fill(r, colour)
}

func (f *Frame) fill(r image.Rectangle, colour Colour) {
	if !f.queueing {
		f.screen.Fill(r, f.rgba(colour))
	}
}

// Box draws a rectangle with round corners, whose radius is in pixels. Only the corners are sprites, so a big box costs no more memory.
func (f *Frame) Box(r image.Rectangle, radius int, colour Colour) {
	f.note(launch.Drawn{Rect: r})
	f.noteSurface(r, cmp.Or(colour, Bright))
	radius = max(min(radius, r.Dx()/2, r.Dy()/2), 0)
	f.corners(r, radius, radius, colour)
	f.fill(image.Rect(r.Min.X+radius, r.Min.Y, r.Max.X-radius, r.Min.Y+radius), colour)
	f.fill(image.Rect(r.Min.X, r.Min.Y+radius, r.Max.X, r.Max.Y-radius), colour)
	f.fill(image.Rect(r.Min.X+radius, r.Max.Y-radius, r.Max.X-radius, r.Max.Y), colour)
}

// Outline draws the rim of a Box.
func (f *Frame) Outline(r image.Rectangle, radius, width int, colour Colour) {
	radius = max(min(radius, r.Dx()/2, r.Dy()/2), 0)
	f.corners(r, radius, width, colour)
	top, left := image.Rect(r.Min.X+radius, r.Min.Y, r.Max.X-radius, r.Min.Y+width), image.Rect(r.Min.X, r.Min.Y+radius, r.Min.X+width, r.Max.Y-radius)
	f.fill(top, colour)
	f.fill(top.Add(image.Pt(0, r.Dy()-width)), colour)
	f.fill(left, colour)
	f.fill(left.Add(image.Pt(r.Dx()-width, 0)), colour)
}

func (f *Frame) corners(r image.Rectangle, radius, width int, colour Colour) {
	size := image.Pt(radius, radius)
	for i := range 4 {
		right, below := i&1, i>>1
		key := spriteKey{kind: cornerSprite, size: size, colour: colour, width: int16(width), variant: int16(i)}
		f.drawAt(key, r.Min.Add(image.Pt(right*(r.Dx()-radius), below*(r.Dy()-radius))))
	}
}

// Line draws a smooth line.
func (f *Frame) Line(from, to image.Point, width int, colour Colour) {
	f.drawAt(spriteKey{kind: lineSprite, size: to.Sub(from), colour: colour, width: int16(width)}, from)
}
