package ui

import (
	"image"
	"image/color"

	"glowpop/assets"
	"glowpop/display"
)

// key describes a sprite completely.
type key struct {
	kind   string // a PNG's name, or what was drawn
	size   image.Point
	colour color.RGBA
	a, b   int // whatever else the kind needs
}

type entry struct {
	sprite *display.Sprite
	offset image.Point
	used   int // in which frame
}

// cache keeps sprites in the native format. Each is made when first needed, so the first screen
// does not wait for the later ones.
type cache struct {
	screen  *display.Screen
	sprites assets.Sprites
	entries map[key]*entry
	bytes   int
	frame   int

	// The sizes of one picture tend to be wanted together, so the last one is kept decoded.
	decodedName string
	decoded     image.Image
}

func newCache(screen *display.Screen, sprites assets.Sprites) cache {
	return cache{screen: screen, sprites: sprites, entries: map[key]*entry{}}
}

func (c *cache) get(k key, build func() (*display.Sprite, image.Point)) *entry {
	e := c.entries[k]
	if e == nil {
		e = new(entry)
		e.sprite, e.offset = build()
		c.entries[k] = e
		c.bytes += e.sprite.Bytes()
	}
	e.used = c.frame
	return e
}

func (c *cache) picture(name string) image.Image {
	if c.decodedName != name {
		c.decodedName, c.decoded = name, c.sprites.Image(name)
	}
	return c.decoded
}

// trim ends a frame. Over budget, it forgets whatever that frame did not use.
func (c *cache) trim() {
	size := c.screen.Bounds().Size()
	if budget := 7*size.X*size.Y + 256<<10; c.bytes > budget {
		for k, e := range c.entries {
			if e.used != c.frame {
				c.bytes -= e.sprite.Bytes()
				delete(c.entries, k)
			}
		}
	}
	c.frame++
	c.decodedName, c.decoded = "", nil
}
