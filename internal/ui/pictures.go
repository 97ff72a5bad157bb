package ui

import (
	"image"
	"maps"
	"slices"
	"strings"
)

// maxKeptPixels is the size of a bubble, which is needed at a new size for each grid and each frame
// of a pop. Larger pictures are needed at only a few sizes.
const maxKeptPixels = 160 * 160

// pictureCache keeps pictures decoded, because decoding costs several times as much as scaling.
type pictureCache struct {
	source Pictures
	names  []string
	small  map[SpriteName]image.Image

	largeName SpriteName // the last large picture is kept, as its sizes are often made together
	large     image.Image
}

func newPictureCache(source Pictures) *pictureCache {
	return &pictureCache{source: source, names: source.Names(), small: map[SpriteName]image.Image{}}
}

// get returns a picture. One that does not exist draws nothing.
func (c *pictureCache) get(name SpriteName) image.Image {
	if picture, ok := c.small[name]; ok {
		return picture
	}
	if !slices.Contains(c.names, string(name)) {
		return image.Rectangle{}
	}
	if name == c.largeName {
		return c.large
	}
	picture := c.source.Image(string(name))
	if size := picture.Bounds().Size(); size.X*size.Y <= maxKeptPixels {
		c.small[name] = compact(picture)
		return c.small[name]
	}
	c.largeName, c.large = name, picture
	return picture
}

// setSource is for a change of look. It keeps the icons, which are the same in every look.
func (c *pictureCache) setSource(source Pictures) {
	c.source = source
	c.forgetLarge()
	maps.DeleteFunc(c.small, func(name SpriteName, _ image.Image) bool { return !strings.HasPrefix(string(name), "icon-") })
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
