package ui

import (
	"image"
	"image/color"

	"glowpop/display"
)

// Sprite returns a PNG sprite at a size, to be drawn many times with Draw.
func (c *Canvas) Sprite(name SpriteName, size image.Point) *display.Sprite {
	return c.cached(spriteKey{kind: pictureSprite, name: name, size: size}).sprite
}

// Stencil returns the shape of a PNG sprite in one colour, to be drawn with Draw.
func (c *Canvas) Stencil(name SpriteName, size image.Point, colour Colour) *display.Sprite {
	return c.cached(spriteKey{kind: stencilSprite, name: name, size: size, colour: colour}).sprite
}

// Draw draws a sprite in the middle of r.
func (c *Canvas) Draw(s *display.Sprite, r image.Rectangle) {
	if !c.queueing {
		c.screen.Draw(s, Centred(r, s.Size().X, s.Size().Y).Min)
	}
}

// drawAt draws a corner, a line or a glyph, with its origin at a point.
func (c *Canvas) drawAt(key spriteKey, origin image.Point) {
	e := c.cached(key)
	if !c.queueing {
		c.screen.Draw(e.sprite, origin.Add(e.offset))
	}
}

// Picture draws a PNG sprite so that it fills r.
func (c *Canvas) Picture(name SpriteName, r image.Rectangle) {
	c.note(Drawn{Rect: r, Sprite: name})
	c.Draw(c.Sprite(name, r.Size()), r)
}

// Icon draws the shape of a PNG sprite so that it fills r.
func (c *Canvas) Icon(name SpriteName, r image.Rectangle, colour Colour) {
	c.Draw(c.Stencil(name, r.Size(), colour), r)
}

// Fill draws a rectangle.
func (c *Canvas) Fill(r image.Rectangle, colour Colour) { c.FillExactly(r, c.palette[colour]) }

// FillExactly draws a rectangle in a colour that no theme changes.
func (c *Canvas) FillExactly(r image.Rectangle, colour color.RGBA) {
	if !c.queueing {
		c.screen.Fill(r, colour)
	}
}

// Target draws a cross to aim at. An odd width puts its centre on the centre of a pixel.
func (c *Canvas) Target(at image.Point, colour Colour) {
	c.Icon("icon-target", image.Rectangle{at, at.Add(image.Pt(1, 1))}.Inset(-c.Px(38)), colour)
}

// Box draws a rectangle with round corners. Only the corners are sprites, so a big box costs no more memory.
func (c *Canvas) Box(r image.Rectangle, radius int, colour Colour) {
	c.note(Drawn{Rect: r})
	radius = min(radius, r.Dx()/2, r.Dy()/2)
	c.corners(r, radius, radius, colour)
	c.Fill(image.Rect(r.Min.X+radius, r.Min.Y, r.Max.X-radius, r.Min.Y+radius), colour)
	c.Fill(image.Rect(r.Min.X, r.Min.Y+radius, r.Max.X, r.Max.Y-radius), colour)
	c.Fill(image.Rect(r.Min.X+radius, r.Max.Y-radius, r.Max.X-radius, r.Max.Y), colour)
}

// Outline draws the rim of a Box.
func (c *Canvas) Outline(r image.Rectangle, radius, width int, colour Colour) {
	radius = min(radius, r.Dx()/2, r.Dy()/2)
	c.corners(r, radius, width, colour)
	across, down := image.Rect(r.Min.X+radius, r.Min.Y, r.Max.X-radius, r.Max.Y), image.Rect(r.Min.X, r.Min.Y+radius, r.Max.X, r.Max.Y-radius)
	c.Fill(CutTop(&across, width), colour)
	c.Fill(CutBottom(&across, width), colour)
	c.Fill(CutLeft(&down, width), colour)
	c.Fill(CutRight(&down, width), colour)
}

func (c *Canvas) corners(r image.Rectangle, radius, width int, colour Colour) {
	size := image.Pt(radius, radius)
	for i := range 4 {
		right, below := i&1, i>>1
		key := spriteKey{kind: cornerSprite, size: size, colour: colour, width: int16(width), variant: int16(i)}
		c.drawAt(key, r.Min.Add(image.Pt(right*(r.Dx()-radius), below*(r.Dy()-radius))))
	}
}

// Line draws a smooth line.
func (c *Canvas) Line(from, to image.Point, width int, colour Colour) {
	c.drawAt(spriteKey{kind: lineSprite, size: to.Sub(from), colour: colour, width: int16(width)}, from)
}
