package main

import "math"

func background() *canvas {
	c := newCanvas(50, 30)
	c.fill(everywhere, func(x, y float64) (colour, float64) {
		sky := rgb(0x070b24).mix(rgb(0x111a4a), smooth(1.9, 0, math.Hypot(x+0.35, y+0.75)))
		return sky.mix(rgb(0x1d1650), 0.75*smooth(1.3, 0, math.Hypot((x-0.7)*0.8, y-1.15))), 1
	})
	return c
}

// ball paints a glossy sphere, lit from above left.
func (c *canvas) ball(radius float64, base colour) {
	c.fill(disc(0, 0, radius), func(x, y float64) (colour, float64) {
		x, y = x/radius, y/radius
		lit := base.mix(white, 0.26*smooth(0.9, 0, math.Hypot(x+0.25, y+0.40)))
		shaded := lit.mix(base.mix(black, 0.52), smooth(0.62, 1.28, math.Hypot(x+0.10, y+0.20)))
		// Light that has passed through gathers at the far rim.
		return shaded.mix(base.mix(white, 0.3), 0.5*smooth(0.55, 0, math.Hypot((x-0.2)*0.8, (y-0.82)*2.4))), 1
	})
}

func (c *canvas) gloss(radius, strength float64) {
	c.fill(arc(0, 0, 0.76, 203, 250).grow(0.075).scale(radius), func(x, y float64) (colour, float64) {
		return white, strength * (0.55 + 0.45*smooth(0.1, -0.7, (y-x)/radius))
	})
}

func bubble(base, mark colour, symbol shape) *canvas {
	const radius = 0.95
	c := newCanvas(160, 160)
	c.ball(radius, base)
	symbol = symbol.scale(0.98).move(0, 0.03)
	c.fill(symbol.move(0, 0.045), flat(base.mix(white, 0.55), 0.7))
	c.fill(symbol.move(0, -0.04), flat(base.mix(black, 0.55), 0.7))
	c.fill(symbol, func(_, y float64) (colour, float64) { return mark.mix(base, 0.08+0.2*smooth(-0.4, 0.6, y)), 1 })
	c.gloss(radius, 0.85)
	return c
}

func burst() *canvas {
	c := newCanvas(96, 96)
	c.fill(around(8, func(degrees float64) shape {
		x, y := polar(1, degrees+22.5)
		return line(0.72*x, 0.72*y, 0.9*x, 0.9*y).grow(0.055)
	}), flat(white, 1))
	return c
}

// A lamp's glass takes up half of its sprite's width. The rest is for its glow.
const lampRadius = 0.5

func unlitLamp() *canvas {
	c := newCanvas(192, 192)
	c.fill(disc(0, 0, 0.88*lampRadius), flat(rgb(0x7c88cc), 1))
	c.ball(0.78*lampRadius, rgb(0x1d2660))
	c.gloss(0.78*lampRadius, 0.3)
	return c
}

// lampFrame is a white ring with dark edges, so that it shows on any picture.
func lampFrame() *canvas {
	c := newCanvas(192, 192)
	c.fill(disc(0, 0, lampRadius+0.03).outline(0.15), flat(rgb(0x0b1030), 1))
	c.fill(disc(0, 0, lampRadius+0.03).outline(0.07), flat(white, 1))
	return c
}

func (c *canvas) glow(light colour, strength float64) {
	c.fill(everywhere, func(x, y float64) (colour, float64) {
		return light, strength * math.Pow(clamp((1-math.Hypot(x, y))/(1-0.8*lampRadius)), 2.2)
	})
}

func litLamp(light colour, symbol shape) *canvas {
	c := newCanvas(192, 192)
	c.glow(light, 0.9)
	core := 0.92
	if symbol != nil {
		core = 0.1
	}
	c.fill(disc(0, 0, lampRadius), func(x, y float64) (colour, float64) {
		return light.mix(rgb(0xfffbe6), core*smooth(1.25, 0.1, math.Hypot(x, y+0.04)/lampRadius)), 1
	})
	c.fill(disc(0, 0, lampRadius-0.015).outline(0.03), flat(light.mix(white, 0.5), 0.8))
	if symbol != nil {
		c.fill(symbol, flat(white, 1))
	}
	return c
}

// missedLamp is a broken ring with a dot: the place of a lamp that should have been lit.
func missedLamp() *canvas {
	c, light := newCanvas(192, 192), rgb(0x6fdcff)
	c.glow(light, 0.45)
	c.fill(disc(0, 0, lampRadius), flat(rgb(0x0b1436), 1))
	c.fill(around(6, func(degrees float64) shape { return arc(0, 0, lampRadius-0.02, degrees+14, degrees+46).grow(0.06) }), flat(light, 1))
	c.fill(disc(0, 0, 0.15), flat(light, 1))
	return c
}

// misplacedLamp is a diamond, with room for the number that it should have had.
func misplacedLamp(light colour) *canvas {
	c := newCanvas(192, 192)
	c.glow(light, 0.6)
	c.fill(polygon(0, -0.54, 0.54, 0, 0, 0.54, -0.54, 0).grow(0.08), flat(light, 1))
	return c
}
