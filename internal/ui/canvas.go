package ui

import (
	"image"

	"glowpop/display"
)

// Canvas draws shapes, sprites and text on a screen. Once its sprites are made, it allocates nothing.
type Canvas struct {
	// Area is where to lay things out. It is the whole screen, or the middle of a very long screen.
	Area     image.Rectangle
	Portrait bool
	Theme    *Theme
	// TooSmall lists the texts in the last picture that had to shrink too much to be read.
	TooSmall []string

	screen   *display.Screen
	scale    int // pixels for 1000 units
	sprites  *spriteCache
	pictures *pictureCache
	font     *typeface

	queueing bool // see QueueSprites
}

// NewCanvas returns a canvas that draws on screen.
func NewCanvas(screen *display.Screen, theme *Theme) *Canvas {
	c := &Canvas{Theme: theme, screen: screen, sprites: newSpriteCache(screen.Bounds().Size()), pictures: newPictureCache(theme.Pictures), font: new(newTypeface(theme.ExtraFont))}
	c.begin()
	return c
}

// Bounds returns the whole screen.
func (c *Canvas) Bounds() image.Rectangle { return c.screen.Bounds() }

// Px converts units to pixels.
func (c *Canvas) Px(units int) int { return (units*c.scale + 500) / 1000 }

// begin measures the screen, which may have been rotated since the last picture.
func (c *Canvas) begin() {
	const short, long, longest = 480, 640, 860
	size := c.Bounds().Size()
	c.scale = min(min(size.X, size.Y)*1000/short, max(size.X, size.Y)*1000/long)
	c.Portrait = size.Y > size.X
	if c.Portrait {
		c.Area = Centred(c.Bounds(), min(size.X, c.Px(long)), min(size.Y, c.Px(longest)))
	} else {
		c.Area = Centred(c.Bounds(), min(size.X, c.Px(longest)), min(size.Y, c.Px(long)))
	}
	c.TooSmall = c.TooSmall[:0]
	c.sprites.frame++
}

// Present puts the picture in the framebuffer.
func (c *Canvas) Present() error {
	err := c.screen.Present()
	c.sprites.trim()
	c.pictures.forgetLarge()
	return err
}
