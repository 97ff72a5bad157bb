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
	// LargeText raises the smallest font size. What does not fit then is left out, if it is optional.
	LargeText bool
	// TooSmall lists the texts in the last picture that did not fit at the smallest font size.
	TooSmall []string
	// Drawn lists what is in the last picture, if it is not nil. Only tests set it.
	Drawn []Drawn

	look     Look
	palette  Palette
	screen   *display.Screen
	scale    int // pixels for 1000 units
	sprites  *spriteCache
	pictures *pictureCache
	font     *typeface

	queueing bool // see QueueSprites
}

// Drawn is a line of text, a picture or, with neither, a box.
type Drawn struct {
	Rect   image.Rectangle // for a text, its height is the font size
	Text   string
	Sprite SpriteName
}

// NewCanvas returns a canvas that draws on screen, in the Night look.
func NewCanvas(screen *display.Screen, theme *Theme) *Canvas {
	c := &Canvas{Theme: theme, screen: screen, pictures: newPictureCache(theme.Pictures), font: new(newTypeface(theme.ExtraFont))}
	c.SetLook(Night)
	c.begin()
	return c
}

// Look returns the look that the canvas draws in.
func (c *Canvas) Look() Look { return c.look }

// SetLook changes the look. All the sprites must then be made again.
func (c *Canvas) SetLook(look Look) {
	c.look, c.palette = look, c.Theme.PaletteIn(look)
	c.sprites = newSpriteCache(c.Bounds().Size())
	c.pictures.setSource(lookPictures{c.Theme, look})
}

func (c *Canvas) note(d Drawn) {
	if c.Drawn != nil && !c.queueing {
		c.Drawn = append(c.Drawn, d)
	}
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
	c.TooSmall, c.Drawn = c.TooSmall[:0], c.Drawn[:0]
	c.sprites.frame++
}

// Present puts the picture in the framebuffer.
func (c *Canvas) Present() error {
	err := c.screen.Present()
	c.sprites.trim()
	c.pictures.forgetLarge()
	return err
}
