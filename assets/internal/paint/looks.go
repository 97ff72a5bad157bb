package main

// day returns the sprites of the Day look. What is gold has a dark rim, because gold alone is too pale on white.
func day() map[string]*canvas {
	gold, rim := rgb(0xffc527), rgb(0x9a4a06)
	lamp, star := newCanvas(192, 192), newCanvas(96, 96)
	lamp.glow(rgb(0xffa51f), 0.9)
	lamp.fill(disc(0, 0, 1.1*lampRadius), flat(rim, 1))
	lamp.fill(disc(0, 0, 0.94*lampRadius), flat(gold, 1))
	star.fill(plumpStar(), flat(rim, 1))
	star.fill(plumpStar().grow(-0.11), flat(gold, 1))
	all := daylight()
	all["lamp-on"], all["star-on"], all["lamp-misplaced"] = lamp, star, rimmedDiamond()
	return all
}

func rimmedDiamond() *canvas {
	c, diamond := newCanvas(192, 192), polygon(0, -0.54, 0.54, 0, 0, 0.54, -0.54, 0)
	c.fill(diamond.grow(0.12), flat(rgb(0x6d28d9), 1))
	c.fill(diamond.grow(0.03), flat(rgb(0xe2c7ff), 1))
	return c
}

// highContrast returns the sprites of the High contrast look. They are flat, on black.
func highContrast() map[string]*canvas {
	yellow := rgb(0xffe600)
	ground := newCanvas(2, 2)
	ground.fill(everywhere, flat(black, 1))
	return map[string]*canvas{
		"background": ground,
		"lamp-off":   flatLamp(0.84*lampRadius, black),
		"lamp-frame": filledFrame(),
		"lamp-on":    flatLamp(1.16*lampRadius, yellow),
		"star-off":   outlined(plumpStar(), white),
		"life-off":   outlined(plumpHeart(), white),
	}
}

// filledFrame hides the picture in an unlit lamp, so that a lit one differs from it as much as it can.
func filledFrame() *canvas {
	c := lampFrame()
	c.fill(disc(0, 0, lampRadius-0.03), flat(black, 1))
	return c
}

// flatLamp is a disc with a white rim.
func flatLamp(radius float64, inside colour) *canvas {
	c := newCanvas(192, 192)
	c.fill(disc(0, 0, radius), flat(white, 1))
	c.fill(disc(0, 0, radius-0.08), flat(inside, 1))
	return c
}
