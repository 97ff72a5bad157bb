package main

import "math"

// bevel paints a shape as a raised, glossy token, lit from above left.
func (c *canvas) bevel(s shape, light, dark colour) {
	c.fill(s, flat(dark.mix(black, 0.25), 1))
	c.fill(s.grow(-0.05), func(x, y float64) (colour, float64) {
		const step = 0.05
		facing := (s(x-step, y-step) - s(x+step, y+step)) / (2 * step) // above 0 on slopes towards the light
		slope := smooth(-0.2, -0.06, s(x, y))
		face := light.mix(dark, smooth(-0.5, 0.9, y+0.25*x))
		return face.mix(white, 0.5*slope*clamp(facing)).mix(dark, 0.7*slope*clamp(-facing)), 1
	})
}

// socket paints the hollow that a token of the same shape would fill, in an unlit lamp's colours.
func socket(s shape) *canvas {
	c := newCanvas(96, 96)
	c.fill(s, flat(rgb(0x7884c8), 1))
	c.fill(s.grow(-0.07), func(x, y float64) (colour, float64) {
		return rgb(0x1d2660).mix(rgb(0x090d2b), smooth(-0.25, 0, s(x-0.05, y-0.09))), 1
	})
	return c
}

func plumpStar() shape { return star(0.86, 0.43).grow(0.07).move(0, 0.02) }

func goldStar() *canvas {
	c := newCanvas(96, 96)
	c.bevel(plumpStar(), rgb(0xffe766), rgb(0xf59a14))
	c.fill(line(-0.06, -0.48, -0.19, -0.2, -0.5, -0.14).grow(0.04), flat(white, 0.75))
	return c
}

func plumpHeart() shape {
	return union(disc(-0.42, -0.3, 0.5), disc(0.42, -0.3, 0.5), polygon(-0.715, -0.005, 0, -0.3, 0.715, -0.005, 0, 0.74).grow(0.085),
		disc(0, -0.05, 0.45), disc(-0.25, -0.1, 0.44), disc(0.25, -0.1, 0.44))
}

// pinkHeart is a life. It is neither round nor red, so that nobody takes it for a bubble.
func pinkHeart() *canvas {
	c := newCanvas(96, 96)
	c.bevel(plumpHeart(), rgb(0xff9ccb), rgb(0xe83e92))
	c.fill(arc(-0.42, -0.3, 0.29, 185, 265).grow(0.055), flat(white, 0.8))
	return c
}

func spark() *canvas {
	c, light := newCanvas(64, 64), rgb(0xffb52e)
	c.fill(everywhere, func(x, y float64) (colour, float64) { return light, math.Pow(clamp(1.25*(1-math.Hypot(x, y))), 2) })
	c.fill(everywhere, func(x, y float64) (colour, float64) { return rgb(0xfffbe6), smooth(0.42, 0.14, math.Hypot(x, y)) })
	return c
}

// pointer is a mouse arrow, with its tip in the top left corner.
func pointer() *canvas {
	c := newCanvas(64, 64)
	arrow := polygon(-0.88, -0.86, 0.32, 0.3, -0.2, 0.33, 0.04, 0.8, -0.2, 0.88, -0.46, 0.42, -0.88, 0.8)
	c.fill(arrow.grow(0.11), flat(rgb(0x070b24), 1))
	c.fill(arrow, flat(rgb(0xf4f6ff), 1))
	return c
}

// tick marks a right answer.
func tick() *canvas {
	c := newCanvas(64, 64)
	c.fill(disc(0, 0, 0.98), flat(rgb(0x070b24), 1))
	c.fill(disc(0, 0, 0.86), flat(rgb(0x1fa85c), 1))
	c.fill(icons()["check"].grow(0.06).scale(0.62), flat(white, 1))
	return c
}
