package panel

import (
	"image"
	"maps"
	"slices"

	"glowpop/display"
	"glowpop/internal/look"
)

type spriteKind uint8

const (
	pictureSprite spriteKind = iota
	backgroundSprite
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
	queue   []spriteKey // wanted by a dry run, and not made yet
	bytes   int
	budget  int
	frame   int
}

// newSpriteCache has room for a background and for the sprites of all the screens.
func newSpriteCache(screen image.Point) *spriteCache {
	return &spriteCache{entries: map[spriteKey]*cachedSprite{}, budget: 8*screen.X*screen.Y + 768<<10}
}

// cached returns a sprite, and makes it if it does not exist. In a dry run it only queues it.
func (f *Frame) cached(key spriteKey) *cachedSprite {
	cache := f.sprites
	e := cache.entries[key]
	if e == nil {
		e = &cachedSprite{}
		cache.entries[key] = e
		if f.queueing {
			cache.queue = append(cache.queue, key)
		}
	}
	if e.sprite == nil && !f.queueing && !(f.plain && key.name != "") {
		e.sprite, e.offset = f.makeSprite(key)
		cache.bytes += e.sprite.Bytes()
	}
	e.used = cache.frame
	return e
}

func (f *Frame) makeSprite(key spriteKey) (sprite *display.Sprite, offset image.Point) {
	var shape image.Image
	bounds := image.Rectangle{Max: key.size}
	switch key.kind {
	case pictureSprite:
		return f.screen.NewSprite(f.pictures.get(key.name, key.size), key.size), image.Point{}
	case backgroundSprite:
		return f.screen.NewSprite(look.Cover(f.pictures.get(key.name, key.size), key.size), key.size), image.Point{}
	case stencilSprite:
		shape = f.pictures.get(key.name, key.size)
	case cornerSprite:
		shape = cornerMask(key.size.X, int(key.width), int(key.variant&1), int(key.variant>>1))
	case lineSprite:
		shape, bounds = lineMask(key.size, int(key.width))
	case glyphSprite:
		shape, bounds = f.font.glyph(key.letter, key.size.Y, int(key.variant))
	}
	return f.screen.NewStencil(shape, bounds.Size(), f.rgba(key.colour)), bounds.Min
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
