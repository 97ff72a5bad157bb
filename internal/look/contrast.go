package look

import (
	"image"
	"image/color"
	"math"
	"sync"
)

// linear gives the light of each level of an sRGB channel, in 10,000ths.
var linear = sync.OnceValue(func() *[256]int {
	var table [256]int
	for i := range table {
		level := float64(i) / 255
		light := level / 12.92
		if level > 0.04045 {
			light = math.Exp(2.4 * math.Log((level+0.055)/1.055)) // math.Pow would make every program larger
		}
		table[i] = int(light*10_000 + 0.5)
	}
	return &table
})

// luminance is as WCAG 2.2 defines it, in 10,000ths.
func luminance(c color.RGBA) int {
	light := linear()
	return (2126*light[c.R] + 7152*light[c.G] + 722*light[c.B]) / 10_000
}

// Ground is what text is drawn on. It has the luminances of its darkest and its lightest part.
type Ground struct{ darkest, lightest int }

// GroundOf returns the ground that has one colour.
func GroundOf(c color.RGBA) Ground { return Ground{luminance(c), luminance(c)} }

// GroundOfPicture looks at a few thousand pixels. It may miss a speck, which is too small to hide a letter.
func GroundOfPicture(picture image.Image) Ground {
	const across, down = 67, 43 // prime numbers, so that they do not follow a pattern in the picture
	r, g := picture.Bounds(), Ground{darkest: math.MaxInt}
	for i := range across * down {
		at := r.Min.Add(image.Pt(i%across*(r.Dx()-1)/(across-1), i/across*(r.Dy()-1)/(down-1)))
		light := luminance(color.RGBAModel.Convert(picture.At(at.X, at.Y)).(color.RGBA))
		g = Ground{min(g.darkest, light), max(g.lightest, light)}
	}
	return g
}

// Contrast returns a colour's contrast with the worst part of the ground, in tenths. So 45 is 4.5:1.
func (g Ground) Contrast(c color.RGBA) int {
	const flare = 500
	light := luminance(c)
	nearest := min(max(light, g.darkest), g.lightest)
	return 10 * (max(light, nearest) + flare) / (min(light, nearest) + flare)
}

// Contrasts, in tenths.
const (
	PoorContrast = 30 // below this, even large text is hard to read
	textContrast = 45
	highContrast = 70
)

// Readable returns a colour that can be read on a ground. That is the given one if possible, or else a lighter or a darker
// one. It returns false if the ground has both light and dark parts, so that no colour will do.
func (look Look) Readable(c color.RGBA, on Ground) (color.RGBA, bool) {
	least := textContrast
	if look == HighContrast {
		least = highContrast
	}
	wanted := least
	if on.Contrast(c) < PoorContrast { // nothing of the colour is worth keeping
		wanted = highContrast
	}
	towards := RGB(0xffffff)
	if on.Contrast(RGB(0)) > on.Contrast(towards) {
		towards = RGB(0)
	}
	const steps = 32
	mixed := c
	for step := 1; step <= steps && on.Contrast(mixed) < wanted; step++ {
		mix := func(from, to uint8) uint8 { return uint8((int(from)*(steps-step) + int(to)*step) / steps) }
		mixed = color.RGBA{mix(c.R, towards.R), mix(c.G, towards.G), mix(c.B, towards.B), 255}
	}
	return mixed, on.Contrast(mixed) >= least
}
