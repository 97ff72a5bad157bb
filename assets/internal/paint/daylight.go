package main

import "math"

// daylight returns the sprites of the example theme: those that would not suit a light ground.
func daylight() map[string]*canvas {
	return map[string]*canvas{
		"background":     daySky(),
		"lamp-off":       station(),
		"lamp-on":        signal(rgb(0xe8590c)),
		"lamp-missed":    missedStation(),
		"lamp-misplaced": misplacedLamp(rgb(0x7c3aed)),
		"star-off":       outlined(plumpStar(), rgb(0x5b7690)),
		"life-off":       outlined(plumpHeart(), rgb(0x5b7690)),
		"spark":          daySpark(),
	}
}

func daySky() *canvas {
	c := newCanvas(50, 30)
	c.fill(everywhere, func(x, y float64) (colour, float64) {
		sky := rgb(0xe4f0fa).mix(rgb(0xf6f0e2), smooth(-0.6, 1.2, y))
		return sky.mix(rgb(0xfff6d8), smooth(0.9, 0, math.Hypot(x+0.8, y+0.9))), 1
	})
	return c
}

func station() *canvas {
	c := newCanvas(192, 192)
	c.fill(disc(0, 0, 0.84*lampRadius), flat(rgb(0x5b7690), 1))
	c.fill(disc(0, 0, 0.66*lampRadius), flat(white, 1))
	return c
}

// signal is a lit lamp that is dark enough in the middle for a white number.
func signal(light colour) *canvas {
	c := newCanvas(192, 192)
	c.glow(light.mix(rgb(0xffc53d), 0.6), 0.9)
	c.ball(lampRadius, light)
	c.gloss(lampRadius, 0.6)
	return c
}

func missedStation() *canvas {
	c, ink := newCanvas(192, 192), rgb(0x1467c2)
	c.fill(disc(0, 0, lampRadius+0.04), flat(white, 1))
	c.fill(around(6, func(degrees float64) shape { return arc(0, 0, lampRadius-0.02, degrees+14, degrees+46).grow(0.06) }), flat(ink, 1))
	c.fill(disc(0, 0, 0.15), flat(ink, 1))
	return c
}

// outlined is the empty place of a star or a life.
func outlined(s shape, ink colour) *canvas {
	c := newCanvas(96, 96)
	c.fill(s.grow(-0.04).outline(0.11), flat(ink, 1))
	return c
}

func daySpark() *canvas {
	c := newCanvas(64, 64)
	c.glow(rgb(0xffa51f), 0.8)
	c.fill(disc(0, 0, 0.33), flat(rgb(0xe8590c), 1))
	return c
}
