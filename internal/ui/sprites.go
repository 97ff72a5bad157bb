package ui

import (
	"image"
	"maps"
	"slices"

	"glowpop/display"
)

type spriteKind uint8

const (
	pictureSprite spriteKind = iota
	stencilSprite
	cornerSprite
	lineSprite
	glyphSprite
)

// spriteKey has everything that is needed to make a sprite.
type spriteKey struct {
	name    SpriteName  // of a picture or a stencil
	size    image.Point // for a line, the vector from its start to its end
	width   int16       // of a line, or of a corner's rim
	variant int16       // which of the four corners, or a glyph's offset in quarters of a pixel
	letter  rune
	kind    spriteKind
	colour  Colour
}

type cachedSprite struct {
	sprite *display.Sprite // nil while it waits in the queue
	offset image.Point     // from the point at which it is drawn to its top left corner
	used   int             // the number of the last frame that used it
}

// spriteCache keeps sprites in the screen's own pixel format. A sprite is made when it is first
// drawn, unless it has been preloaded.
type spriteCache struct {
	entries map[spriteKey]*cachedSprite
	queue   []spriteKey // wanted by QueueSprites, and not made yet
	bytes   int
	budget  int
	frame   int
}

// newSpriteCache has room for a background and for the sprites of all the screens.
func newSpriteCache(screen image.Point) *spriteCache {
	return &spriteCache{entries: map[spriteKey]*cachedSprite{}, budget: 8*screen.X*screen.Y + 768<<10}
}

// QueueSprites calls draw, but nothing is drawn. Each sprite that draw needs and that does not exist yet
// joins a queue, for MakeQueuedSprite.
func (c *Canvas) QueueSprites(draw func()) {
	outer := c.queueing
	c.queueing = true
	draw()
	c.queueing = outer
}

// MakeQueuedSprite makes the next sprite that QueueSprites asked for. It returns false if there is none.
func (c *Canvas) MakeQueuedSprite() bool {
	if len(c.sprites.queue) == 0 {
		c.sprites.queue = nil
		c.pictures.forgetLarge()
		return false
	}
	c.cached(c.sprites.queue[0])
	c.sprites.queue = c.sprites.queue[1:]
	return true
}

// cached returns a sprite, and makes it if it does not exist. During QueueSprites it only queues it.
func (c *Canvas) cached(key spriteKey) *cachedSprite {
	cache := c.sprites
	e := cache.entries[key]
	if e == nil {
		e = &cachedSprite{}
		cache.entries[key] = e
		if c.queueing {
			cache.queue = append(cache.queue, key)
		}
	}
	if e.sprite == nil && !c.queueing {
		e.sprite, e.offset = c.makeSprite(key)
		cache.bytes += e.sprite.Bytes()
	}
	e.used = cache.frame
	return e
}

func (c *Canvas) makeSprite(key spriteKey) (sprite *display.Sprite, offset image.Point) {
	var shape image.Image
	bounds := image.Rectangle{Max: key.size}
	switch key.kind {
	case pictureSprite:
		return c.screen.NewSprite(c.pictures.get(key.name), key.size), image.Point{}
	case stencilSprite:
		shape = c.pictures.get(key.name)
	case cornerSprite:
		shape = cornerMask(key.size.X, int(key.width), int(key.variant&1), int(key.variant>>1))
	case lineSprite:
		shape, bounds = lineMask(key.size, int(key.width))
	case glyphSprite:
		shape, bounds = c.font.glyph(key.letter, key.size.Y, int(key.variant))
	}
	return c.screen.NewStencil(shape, bounds.Size(), c.rgba(key.colour)), bounds.Min
}

// trim is called after each frame. If the cache is over its budget, it forgets the sprites that
// have been unused for longest, until there is room for a few more screens.
func (c *spriteCache) trim() {
	if c.bytes > c.budget {
		c.forgetOldest(c.budget * 15 / 16)
	}
}

func (c *spriteCache) forgetOldest(maxBytes int) {
	bytesByFrame := map[int]int{}
	for _, e := range c.entries {
		if e.sprite != nil {
			bytesByFrame[e.used] += e.sprite.Bytes()
		}
	}
	lastForgotten := -1
	for _, frame := range slices.Sorted(maps.Keys(bytesByFrame)) {
		if c.bytes > maxBytes && frame != c.frame {
			c.bytes -= bytesByFrame[frame]
			lastForgotten = frame
		}
	}
	maps.DeleteFunc(c.entries, func(_ spriteKey, e *cachedSprite) bool { return e.used <= lastForgotten })
}
