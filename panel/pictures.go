package panel

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"glowpop/internal/look"
	"glowpop/internal/raster"
)

// maxKeptPixels limits the memory for one decoded picture. A larger picture is usually needed at only one size.
const maxKeptPixels = 192 * 192

// pictureCache keeps pictures decoded, because decoding costs several times as much as scaling. It also keeps
// each at a half, a quarter and so on of its size, so that a small sprite is made from few pixels.
type pictureCache struct {
	theme *look.Theme
	look  look.Look
	warn  func(error)
	names []string
	kept  map[pictureKey]image.Image // nil for a size that cannot be had
	// halves are the smaller files that a few built-in pictures have. They are quicker to decode. Any other picture has nil.
	halves map[SpriteName]image.Image

	largeName SpriteName // the last large picture is kept, as its sizes are often made together
	large     image.Image

	wanted   []string // are decoded while the program is idle
	prepared int      // how many of those have been
}

type pictureKey struct {
	name     SpriteName
	halvings int
}

func newPictureCache(theme *look.Theme, warn func(error)) *pictureCache {
	return &pictureCache{theme: theme, warn: warn, names: theme.Pictures.Names(), kept: map[pictureKey]image.Image{}, halves: map[SpriteName]image.Image{}}
}

// get returns a copy of a picture from which a sprite of some size is quickly made. The copy is larger than
// the sprite, which would otherwise be blurred. A picture that does not exist draws nothing.
func (c *pictureCache) get(name SpriteName, size image.Point) image.Image {
	covers := func(picture image.Image, least image.Point) bool {
		return picture != nil && picture.Bounds().Dx() >= max(least.X, 2) && picture.Bounds().Dy() >= max(least.Y, 2)
	}
	if _, isKnown := c.halves[name]; !isKnown {
		c.halves[name] = c.theme.HalfIn(c.look, string(name))
	}
	picture, key := c.halves[name], pictureKey{name, 1}
	if !covers(picture, size.Mul(4).Div(3)) {
		picture, key.halvings = c.whole(name), 0
	}
	halvable := size.Mul(4)
	if _, isMask := picture.(*image.Alpha); isMask { // an icon has no fine detail
		halvable = size.Mul(2)
	}
	for covers(picture, halvable) && name != c.largeName {
		key.halvings++
		if c.kept[key] == nil {
			c.kept[key] = raster.Halve(picture)
		}
		if c.kept[key] == nil {
			break
		}
		picture = c.kept[key]
	}
	return picture
}

func (c *pictureCache) whole(name SpriteName) image.Image {
	key := pictureKey{name, 0}
	if picture := c.kept[key]; picture != nil {
		return picture
	}
	if !slices.Contains(c.names, string(name)) {
		c.warn(fmt.Errorf("there is no picture %q; use the name of a PNG in the program's Files, with no folder and no ending, or of an icon such as icon-home", name))
		return image.Rectangle{}
	}
	if name == c.largeName {
		return c.large
	}
	picture := c.theme.PictureIn(c.look, string(name))
	if size := picture.Bounds().Size(); size.X*size.Y <= maxKeptPixels {
		c.kept[key] = compact(picture)
		return c.kept[key]
	}
	c.largeName, c.large = name, picture
	return picture
}

func (c *pictureCache) setWanted(names []string) { c.wanted, c.prepared = names, 0 }

// prepareNext decodes and halves one of the wanted pictures. It returns false if none is left.
func (c *pictureCache) prepareNext() bool {
	if c.prepared == len(c.wanted) {
		return false
	}
	name := SpriteName(c.wanted[c.prepared])
	c.whole(name)
	c.get(name, image.Pt(8, 8))
	c.prepared++
	return true
}

// setLook keeps the icons, which are the same in every look.
func (c *pictureCache) setLook(l look.Look) {
	c.look, c.prepared = l, 0
	c.forgetLarge()
	clear(c.halves)
	maps.DeleteFunc(c.kept, func(key pictureKey, _ image.Image) bool { return !strings.HasPrefix(string(key.name), "icon-") })
}

func (c *pictureCache) forgetLarge() { c.largeName, c.large = "", nil }

// compact turns a white picture, such as an icon, into a mask. A mask takes a quarter of the memory
// and is faster to scale.
func compact(picture image.Image) image.Image {
	coloured, ok := picture.(*image.NRGBA)
	if !ok || coloured.Stride != 4*coloured.Rect.Dx() {
		return picture
	}
	mask := image.NewAlpha(coloured.Rect)
	for i := range mask.Pix {
		p := (*[4]uint8)(coloured.Pix[4*i:])
		if p[3] != 0 && p[0]&p[1]&p[2] != 255 {
			return picture
		}
		mask.Pix[i] = p[3]
	}
	return mask
}
