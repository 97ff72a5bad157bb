//go:build !js

package photo

import (
	"image"
	"io"

	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/prism/meta/autometa"
	"github.com/kovidgoyal/imaging/prism/meta/icc"
	"github.com/rwcarlsen/goexif/exif"
	_ "golang.org/x/image/webp"
)

// metadata says how a picture's pixels are meant to be shown.
type metadata struct {
	profile     *icc.Profile // nil is sRGB
	orientation int          // as in EXIF; 0 is none
}

// turns has what makes a picture upright, for each EXIF orientation.
var turns = map[int]func(image.Image) image.Image{
	2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
	5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
}

// readMetadata leaves out what is damaged, because the picture can still be drawn.
func readMetadata(file io.Reader) (m metadata) {
	found, _, err := autometa.Load(file)
	if err != nil || found == nil {
		return m
	}
	m.profile, _ = found.ICCProfile()
	tags, _ := found.Exif()
	if tags == nil {
		return m
	}
	if tag, err := tags.Get(exif.Orientation); err == nil && tag.Count > 0 {
		m.orientation, _ = tag.Int(0)
	}
	return m
}

// turnSize converts between a picture's stored size and its upright size, in either direction.
func (m metadata) turnSize(size image.Point) image.Point {
	if m.orientation >= 5 && m.orientation <= 8 {
		return image.Pt(size.Y, size.X)
	}
	return size
}

// apply returns a picture upright, and in sRGB.
func (m metadata) apply(stored *image.RGBA) *image.RGBA {
	var picture image.Image = stored
	if m.profile != nil {
		if converted, err := imaging.ConvertToSRGB(m.profile, imaging.Relative, true, picture); err == nil {
			picture = converted
		}
	}
	if turn := turns[m.orientation]; turn != nil {
		picture = turn(picture)
	}
	return ToRGBA(picture)
}
