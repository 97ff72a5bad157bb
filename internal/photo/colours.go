package photo

import (
	"image"
	"image/color"
)

// colourMap converts the colours of one picture. ARMv5 emulates floating point, and would need minutes to convert every
// pixel. So only the colours on a grid are converted, and each pixel is a mix of the eight around it.
type colourMap struct {
	convert func(r, g, b float64) (float64, float64, float64) // all from 0 to 1
	grid    []color.RGBA                                      // a colour is zero until it is first needed
}

const (
	gridStep = 5 // it divides 255
	gridSide = 255/gridStep + 1
)

func (m *colourMap) apply(picture *image.RGBA) {
	m.grid = make([]color.RGBA, gridSide*gridSide*gridSide)
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			picture.SetRGBA(x, y, m.mix(picture.RGBAAt(x, y)))
		}
	}
}

func (m *colourMap) mix(c color.RGBA) color.RGBA {
	alpha := int(c.A)
	if alpha == 0 {
		return c
	}
	levels := [3]int{int(c.R) * 255 / alpha, int(c.G) * 255 / alpha, int(c.B) * 255 / alpha} // a pixel is multiplied by its alpha
	var r, g, b int
	for corner := range 8 {
		var at [3]int
		weight := 1
		for channel, level := range levels {
			at[channel] = level / gridStep
			if corner>>channel&1 == 1 {
				at[channel]++
				weight *= level % gridStep
			} else {
				weight *= gridStep - level%gridStep
			}
		}
		if weight > 0 {
			converted := m.at(at)
			r, g, b = r+weight*int(converted.R), g+weight*int(converted.G), b+weight*int(converted.B)
		}
	}
	const whole = 255 * gridStep * gridStep * gridStep
	return color.RGBA{uint8((r*alpha + whole/2) / whole), uint8((g*alpha + whole/2) / whole), uint8((b*alpha + whole/2) / whole), c.A}
}

func (m *colourMap) at(place [3]int) color.RGBA {
	c := &m.grid[(place[0]*gridSide+place[1])*gridSide+place[2]]
	if c.A == 0 {
		const last = gridSide - 1
		r, g, b := m.convert(float64(place[0])/last, float64(place[1])/last, float64(place[2])/last)
		*c = color.RGBA{uint8(r*255 + 0.5), uint8(g*255 + 0.5), uint8(b*255 + 0.5), 255}
	}
	return *c
}
