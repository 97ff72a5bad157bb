package main

// part is a shape of one colour.
type part struct {
	shape shape
	ink   int
}

const (
	wall, stone, wood, red, leaf = 0xfffaf0, 0x8d93a8, 0x7a4b28, 0xd9402f, 0x2b7d46
	water, sand, gold, dark      = 0x3d9bd1, 0xf2dda4, 0xf5b62b, 0x2c3150
)

func box(left, top, right, bottom float64) shape {
	return polygon(left, top, right, top, right, bottom, left, bottom)
}

// peak is a triangle that points up from a level base.
func peak(x, top, halfWidth, bottom float64) shape {
	return polygon(x, top, x+halfWidth, bottom, x-halfWidth, bottom)
}

func fir(x, y, size float64) []part {
	place := func(s shape) shape { return s.scale(size).move(x, y) }
	return []part{{place(box(-0.1, 0.5, 0.1, 1)), wood}, {place(union(peak(0, -1, 0.5, 0), peak(0, -0.5, 0.7, 0.6))), leaf}}
}

// landmarkParts returns each landmark's drawing, from the back to the front. Its first part is its ground.
func landmarkParts() map[string][]part {
	ground := func(ink int) part { return part{disc(0, 0, 0.96), ink} }
	const sky, meadow = 0xcdeaf7, 0xd5ecae
	tower := polygon(-0.16, -0.32, 0.16, -0.32, 0.28, 0.7, -0.28, 0.7)
	return map[string][]part{
		"Lighthouse": {ground(0x35508f), {union(polygon(0, -0.45, -0.72, -0.6, -0.82, -0.2), polygon(0, -0.45, 0.72, -0.6, 0.82, -0.2)), 0xffe9a0},
			{tower, wall}, {tower.within(union(box(-1, -0.14, 1, 0.08), box(-1, 0.3, 1, 0.52))), red},
			{box(-0.13, -0.56, 0.13, -0.32), gold}, {peak(0, -0.8, 0.22, -0.54), red}},
		"Forest": append(append(append([]part{ground(meadow)}, fir(-0.42, -0.05, 0.48)...), fir(0.42, -0.05, 0.48)...), fir(0, 0.1, 0.68)...),
		"Mountain": {ground(sky), {peak(0.36, -0.25, 0.46, 0.5), 0x6c7390}, {peak(-0.15, -0.66, 0.64, 0.5), stone},
			{polygon(-0.15, -0.68, 0.11, -0.2, -0.03, -0.28, -0.15, -0.14, -0.27, -0.28, -0.41, -0.2), wall}},
		"Castle": {ground(sky), {union(box(-0.5, -0.05, 0.5, 0.55), box(-0.62, -0.25, -0.28, 0.55), box(0.28, -0.25, 0.62, 0.55), box(-0.17, -0.4, 0.17, 0.5)), stone},
			{union(peak(-0.45, -0.58, 0.23, -0.25), peak(0.45, -0.58, 0.23, -0.25), peak(0, -0.8, 0.24, -0.4)), red},
			{union(disc(0, 0.27, 0.14), box(-0.14, 0.27, 0.14, 0.55)), dark}},
		"Camp": {ground(meadow), {peak(0, -0.6, 0.7, 0.5), 0xf07f23}, {peak(0, -0.15, 0.24, 0.5), dark}},
		"Market": {ground(0xf7e9c0), {union(box(-0.52, -0.2, -0.44, 0.3), box(0.44, -0.2, 0.52, 0.3)), wood},
			{union(disc(-0.26, 0.2, 0.12), disc(0.26, 0.2, 0.12)), red}, {disc(0, 0.2, 0.12), leaf}, {box(-0.58, 0.26, 0.58, 0.58), wood},
			{polygon(-0.48, -0.56, 0.48, -0.56, 0.7, -0.14, -0.7, -0.14), red},
			{union(polygon(-0.29, -0.56, -0.1, -0.56, -0.14, -0.14, -0.42, -0.14), polygon(0.29, -0.56, 0.1, -0.56, 0.14, -0.14, 0.42, -0.14)), wall}},
		"Lake": {ground(water), {polygon(0.44, -0.34, 0.72, -0.24, 0.44, -0.16), 0xf07f23},
			{union(disc(0.26, -0.26, 0.22), line(-0.26, 0.18, 0.18, 0.18).grow(0.26), polygon(-0.68, -0.14, -0.2, 0, -0.4, 0.34)), 0xffe15a},
			{disc(0.32, -0.3, 0.045), dark}, {line(-0.5, 0.56, 0.5, 0.56).grow(0.03), wall}},
		"Windmill": {ground(sky), {polygon(-0.18, -0.2, 0.18, -0.2, 0.32, 0.72, -0.32, 0.72), 0xb8643a}, {box(-0.09, 0.42, 0.09, 0.72), dark},
			{union(line(-0.42, -0.6, 0.42, 0.24), line(-0.42, 0.24, 0.42, -0.6)).grow(0.11), wood},
			{union(line(-0.42, -0.6, 0.42, 0.24), line(-0.42, 0.24, 0.42, -0.6)).grow(0.07), wall}, {disc(0, -0.18, 0.09), wood}},
		"Beach": {ground(sand), {disc(0, 0, 0.96).within(box(-1, 0.52, 1, 1)), water}, {line(0, -0.3, 0, 0.42).grow(0.035), wood},
			{disc(0, -0.05, 0.62).within(box(-1, -1, 1, -0.1)), 0xe0409a}, {polygon(0, -0.67, 0.22, -0.1, -0.22, -0.1), wall}, {disc(0.42, 0.28, 0.15), red}},
		"School": {ground(meadow), {box(-0.58, -0.1, 0.58, 0.55), gold}, {peak(0, -0.68, 0.74, -0.1), red}, {disc(0, -0.32, 0.13), wall},
			{union(box(-0.46, 0.08, -0.24, 0.3), box(0.24, 0.08, 0.46, 0.3)), water}, {box(-0.11, 0.14, 0.11, 0.55), wood}},
		"Farm": {ground(0xf7dc7a), {polygon(0, -0.64, 0.42, -0.42, 0.58, -0.05, 0.58, 0.55, -0.58, 0.55, -0.58, -0.05, -0.42, -0.42), 0xb52f25},
			{union(box(-0.26, 0.02, 0.26, 0.52).outline(0.06), union(line(-0.26, 0.02, 0.26, 0.52), line(0.26, 0.02, -0.26, 0.52)).grow(0.03), disc(0, -0.3, 0.1)), wall}},
		"Harbour": {ground(0x2a6fb0), {polygon(0.06, -0.72, 0.56, 0.16, 0.06, 0.16), wall}, {polygon(-0.04, -0.5, -0.04, 0.16, -0.48, 0.16), gold},
			{polygon(-0.64, 0.26, 0.64, 0.26, 0.42, 0.56, -0.42, 0.56), red}},
	}
}

func drawParts(side int, parts []part) *canvas {
	c := newCanvas(side, side)
	for _, p := range parts {
		c.fill(p.shape, flat(rgb(p.ink), 1))
	}
	return c
}
