//go:build !js

package photo

import (
	"io"

	// The main package of imaging is not used. It links 32 MiB of data, which Linux refuses to map on a small board.
	"github.com/kovidgoyal/imaging/prism/meta/autometa"
	"github.com/kovidgoyal/imaging/prism/meta/icc"
	"github.com/rwcarlsen/goexif/exif"
	_ "golang.org/x/image/webp"
)

// exifOrientations has the values of the Orientation tag. A picture that is upright has 1.
var exifOrientations = map[int]orientation{
	2: {mirrorX: true},
	3: {mirrorX: true, mirrorY: true},
	4: {mirrorY: true},
	5: {swap: true},
	6: {mirrorY: true, swap: true},
	7: {mirrorX: true, mirrorY: true, swap: true},
	8: {mirrorX: true, swap: true},
}

// readMetadata leaves out what is damaged, because the picture can still be drawn.
func readMetadata(file io.Reader) (m metadata) {
	found, _, err := autometa.Load(file)
	if err != nil || found == nil {
		return m
	}
	if profile, _ := found.ICCProfile(); profile != nil && !profile.IsSRGB() {
		m.toSRGB = toSRGB(profile)
	}
	tags, _ := found.Exif()
	if tags == nil {
		return m
	}
	if tag, err := tags.Get(exif.Orientation); err == nil && tag.Count > 0 {
		value, _ := tag.Int(0)
		m.orientation = exifOrientations[value]
	}
	return m
}

// toSRGB returns nil for a profile that is not of red, green and blue.
func toSRGB(profile *icc.Profile) *colourMap {
	const channels, keepBlack, clamp, mapGamut, optimise = 3, true, true, false, true
	pipeline, err := profile.CreateTransformerToSRGB(icc.RelativeColorimetricRenderingIntent, keepBlack, channels, clamp, mapGamut, optimise)
	if err != nil {
		return nil
	}
	return &colourMap{convert: pipeline.Transform}
}
