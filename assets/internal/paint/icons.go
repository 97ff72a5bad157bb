package main

// icons are white, and take their colour from the button that they are on.
func icons() map[string]shape {
	const pen = 0.1
	drawn := func(strokes ...shape) shape { return union(strokes...).grow(pen) }
	back := drawn(line(0.25, -0.62, -0.35, 0, 0.25, 0.62))
	undo := drawn(line(-0.35, -0.7, -0.72, -0.33, -0.35, 0.04), line(-0.72, -0.33, 0.22, -0.33), arc(0.22, 0.17, 0.5, -90, 90), line(0.22, 0.67, -0.3, 0.67))
	hand := union(union(line(-0.21, -0.8, -0.21, 0.3), line(0.06, -0.2, 0.06, 0.3), line(0.33, -0.12, 0.33, 0.3), line(0.59, 0, 0.59, 0.4),
		line(-0.62, 0.1, -0.2, 0.62)).grow(0.12), polygon(-0.15, 0.2, 0.51, 0.2, 0.51, 0.45, 0.38, 0.75, -0.02, 0.75, -0.15, 0.5).grow(0.2))
	emblem := func(s shape) shape { return disc(0, 0, 0.92).minus(s) }
	petal := func(degrees float64) shape {
		x, y := polar(0.36, degrees-90)
		return disc(x, y, 0.23)
	}
	return map[string]shape{
		"emblem-star":   emblem(star(0.62, 0.27)),
		"emblem-heart":  emblem(heart().scale(1.12).move(0, 0.02)),
		"emblem-drop":   emblem(union(disc(0, 0.18, 0.4), polygon(0, -0.62, 0.33, -0.04, -0.33, -0.04))),
		"emblem-leaf":   emblem(disc(0.3, 0.3, 0.78).within(disc(-0.3, -0.3, 0.78))),
		"emblem-bolt":   emblem(polygon(0.18, -0.64, -0.4, 0.1, -0.04, 0.1, -0.18, 0.64, 0.4, -0.12, 0.04, -0.12).grow(0.03)),
		"emblem-flower": emblem(around(5, petal).minus(disc(0, 0, 0.17))),
		"emblem-moon":   emblem(disc(0, 0, 0.58).minus(disc(0.3, -0.22, 0.48))),

		"pencil":    drawn(line(-0.72, 0.72, -0.6, 0.24, 0.36, -0.72, 0.72, -0.36, -0.24, 0.6, -0.72, 0.72)),
		"join":      drawn(line(-0.78, -0.56, -0.44, -0.56, 0, 0, 0.74, 0), line(-0.78, 0.56, -0.44, 0.56, 0, 0), line(0.4, -0.36, 0.76, 0, 0.4, 0.36)),
		"bin":       drawn(line(-0.68, -0.48, 0.68, -0.48), line(-0.24, -0.48, -0.2, -0.76, 0.2, -0.76, 0.24, -0.48), line(-0.5, -0.48, -0.42, 0.76, 0.42, 0.76, 0.5, -0.48)),
		"download":  drawn(line(0, -0.76, 0, 0.26), line(-0.4, -0.12, 0, 0.28, 0.4, -0.12), line(-0.72, 0.36, -0.72, 0.72, 0.72, 0.72, 0.72, 0.36)),
		"folder":    drawn(line(-0.78, 0.62, -0.78, -0.62, -0.24, -0.62, 0, -0.34, 0.78, -0.34, 0.78, 0.62, -0.78, 0.62)),
		"back":      back,
		"next":      back.mirror(),
		"undo":      undo,
		"redo":      undo.mirror(),
		"home":      drawn(line(-0.82, -0.02, 0, -0.76, 0.82, -0.02), line(-0.56, -0.2, -0.56, 0.72, -0.17, 0.72, -0.17, 0.22, 0.17, 0.22, 0.17, 0.72, 0.56, 0.72, 0.56, -0.2)),
		"new":       drawn(line(-0.62, 0, 0.62, 0), line(0, -0.62, 0, 0.62)),
		"close":     drawn(line(-0.52, -0.52, 0.52, 0.52), line(-0.52, 0.52, 0.52, -0.52)),
		"hand":      hand,
		"hand-down": func(x, y float64) float64 { return hand(x, -y) },
		"check":     drawn(line(-0.68, 0.05, -0.22, 0.52, 0.7, -0.5)),
		"hint":      drawn(arc(0, -0.28, 0.54, 128, 412), line(-0.33, 0.15, -0.25, 0.44, 0.25, 0.44, 0.33, 0.15), line(-0.16, 0.78, 0.16, 0.78)),
		"power":     drawn(arc(0, 0.08, 0.68, -52, 232), line(0, -0.8, 0, -0.02)),
		"user":      drawn(arc(0, -0.38, 0.36, 0, 360), arc(0, 0.95, 0.7, 197, 343)),
		"shift":     drawn(line(0, -0.72, 0.72, 0.08, 0.3, 0.08, 0.3, 0.68, -0.3, 0.68, -0.3, 0.08, -0.72, 0.08, 0, -0.72)),
		"erase":     drawn(line(-0.86, 0, -0.38, -0.56, 0.82, -0.56, 0.82, 0.56, -0.38, 0.56, -0.86, 0), line(-0.04, -0.2, 0.36, 0.2), line(-0.04, 0.2, 0.36, -0.2)),
		"play":      polygon(-0.4, -0.58, 0.58, 0, -0.4, 0.58).grow(pen),
		"pause":     union(line(-0.32, -0.52, -0.32, 0.52), line(0.32, -0.52, 0.32, 0.52)).grow(0.16),
		"again":     drawn(arc(0, 0.04, 0.66, -150, 160), line(-0.7, -0.78, -0.66, -0.26, -0.16, -0.3)),
		"deal":      drawn(line(-0.18, -0.7, -0.38, 0.7), line(0.38, -0.7, 0.18, 0.7), line(-0.62, -0.26, 0.7, -0.26), line(-0.7, 0.26, 0.62, 0.26)),
		"calendar": union(drawn(line(-0.7, -0.56, 0.7, -0.56, 0.7, 0.74, -0.7, 0.74, -0.7, -0.56), line(-0.7, -0.18, 0.7, -0.18),
			line(-0.34, -0.8, -0.34, -0.56), line(0.34, -0.8, 0.34, -0.56)), disc(0.26, 0.3, 0.17)),
		"trophy": drawn(line(-0.44, -0.2, -0.44, -0.72, 0.44, -0.72, 0.44, -0.2), arc(0, -0.2, 0.44, 0, 180), line(0, 0.26, 0, 0.7),
			line(-0.38, 0.72, 0.38, 0.72), arc(-0.54, -0.28, 0.27, 80, 280), arc(0.54, -0.28, 0.27, -100, 100)),
		"gear": union(disc(0, 0, 0.62), around(8, func(degrees float64) shape {
			x, y := polar(0.72, degrees)
			return line(0, 0, x, y).grow(0.16)
		})).minus(disc(0, 0, 0.3)),
		"globe": union(arc(0, 0, 0.76, 0, 360), line(-0.76, 0, 0.76, 0), arc(0.62, 0, 0.98, 130, 230), arc(-0.62, 0, 0.98, -50, 50)).grow(0.08),
		"sound": union(polygon(-0.74, -0.22, -0.44, -0.22, -0.06, -0.58, -0.06, 0.58, -0.44, 0.22, -0.74, 0.22).grow(pen),
			drawn(arc(0, 0, 0.4, -40, 40), arc(0, 0, 0.78, -45, 45))),
		"motion": drawn(arc(0.36, 0, 0.44, 0, 360), line(-0.66, -0.4, -0.3, -0.4), line(-0.82, 0, -0.42, 0), line(-0.66, 0.4, -0.3, 0.4)),
		"rotate": drawn(line(-0.74, -0.06, 0.3, -0.06, 0.3, 0.72, -0.74, 0.72, -0.74, -0.06), arc(0, 0.06, 0.7, -100, -10), line(-0.02, -0.86, -0.26, -0.62, 0, -0.42)),
		"margin": union(drawn(line(-0.82, -0.62, 0.82, -0.62, 0.82, 0.62, -0.82, 0.62, -0.82, -0.62)), polygon(-0.4, -0.2, 0.4, -0.2, 0.4, 0.2, -0.4, 0.2).grow(0.04)),
		"sun": drawn(arc(0, 0, 0.32, 0, 360), around(8, func(degrees float64) shape {
			x, y := polar(1, degrees)
			return line(0.66*x, 0.66*y, 0.82*x, 0.82*y)
		})),
		"look":  union(arc(0, 0, 0.72, 0, 360).grow(pen), disc(0, 0, 0.72).minus(polygon(0, -1, 1, -1, 1, 1, 0, 1))),
		"text":  drawn(line(-0.86, 0.62, -0.38, -0.66, 0.1, 0.62), line(-0.7, 0.2, -0.06, 0.2), arc(0.58, 0.36, 0.26, 0, 360), line(0.84, 0.08, 0.84, 0.62)),
		"chart": union(line(-0.56, 0.62, -0.56, 0.2), line(0, 0.62, 0, -0.2), line(0.56, 0.62, 0.56, -0.62)).grow(0.17),
		"robot": union(drawn(line(-0.66, -0.36, 0.66, -0.36, 0.66, 0.7, -0.66, 0.7, -0.66, -0.36), line(0, -0.36, 0, -0.66), line(-0.22, 0.38, 0.22, 0.38)),
			disc(0, -0.76, 0.17), disc(-0.28, 0.02, 0.14), disc(0.28, 0.02, 0.14)),
		"moon": disc(0, 0, 0.78).minus(disc(0.42, -0.32, 0.64)),
		"target": union(union(arc(0, 0, 0.52, 0, 360), around(4, func(degrees float64) shape {
			x, y := polar(1, degrees)
			return line(0.28*x, 0.28*y, 0.92*x, 0.92*y)
		})).grow(0.045), disc(0, 0, 0.07)),
	}
}
