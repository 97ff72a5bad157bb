package main

// highContrast returns the sprites of the High contrast look. They are flat, on black.
func highContrast() map[string]*canvas {
	yellow := rgb(0xffe600)
	ground := newCanvas(2, 2)
	ground.fill(everywhere, flat(black, 1))
	return map[string]*canvas{
		"background": ground,
		"lamp-off":   flatLamp(0.84*lampRadius, black),
		"lamp-on":    flatLamp(1.16*lampRadius, yellow),
		"star-off":   outlined(plumpStar(), white),
		"life-off":   outlined(plumpHeart(), white),
	}
}

// flatLamp is a disc with a white rim.
func flatLamp(radius float64, inside colour) *canvas {
	c := newCanvas(192, 192)
	c.fill(disc(0, 0, radius), flat(white, 1))
	c.fill(disc(0, 0, radius-0.08), flat(inside, 1))
	return c
}
