package display

import (
	"image"
	"image/color"
)

// scaler resizes an image with a tent filter, a row at a time and in integers. The scalers of
// x/image/draw work in floating point, which ARMv5 has to emulate, and their smooth ones hold
// 32 bytes a pixel, which a 32 MB board cannot spare.
type scaler struct {
	src          image.Image
	across, down []taps
	fetched      *image.RGBA // one row of src
	// recent holds rows of src at the new width, since each counts towards two new rows or more.
	// Row y is at y modulo the length, which is a power of two.
	recent []recentRow
	final  []sample
}

// A sample is a premultiplied colour, with some bits after the point.
type sample struct{ r, g, b, a uint32 }

type recentRow struct {
	y       int
	samples []sample // with 12 bits after the point
}

// maxRecent bounds the memory for a great reduction, which then works out each row twice.
const maxRecent = 16

// taps are the weights of consecutive source pixels in one new pixel. They add up to 1<<12.
type taps struct {
	first   int
	weights []uint32
}

func newScaler(src image.Image, size image.Point) *scaler {
	from := src.Bounds().Size()
	s := &scaler{src: src, across: tent(from.X, size.X), fetched: image.NewRGBA(image.Rect(0, 0, from.X, 1)), final: make([]sample, size.X)}
	s.down = s.across
	if from.Y != from.X || size.Y != size.X {
		s.down = tent(from.Y, size.Y)
	}
	rows := 2
	for rows < min(from.Y/size.Y+1, maxRecent) {
		rows *= 2
	}
	s.recent = make([]recentRow, rows)
	for i := range s.recent {
		s.recent[i] = recentRow{-1, make([]sample, size.X)}
	}
	return s
}

func tent(from, to int) []taps {
	// In units of 1/(2·to) source pixels, every centre is a whole number.
	all, radius := make([]taps, to), 2*max(from, to)
	weights := make([]uint32, 0, radius+to)
	for i := range all {
		centre := (2*i + 1) * from
		first, last := max((centre-radius+to)/(2*to), 0), min((centre+radius-to-1)/(2*to), from-1)
		height := func(j int) int64 { d := (2*j+1)*to - centre; return int64(radius - max(d, -d)) }
		var total, sum, given int64
		for j := first; j <= last; j++ {
			total += height(j)
		}
		start := len(weights)
		for j := first; j <= last; j++ {
			sum += height(j)
			due := divide(sum<<12+total/2, total)
			weights, given = append(weights, uint32(due-given)), due
		}
		all[i] = taps{first, weights[start:]}
	}
	return all
}

// divide spares a 32-bit processor the long division, where it can.
func divide(a, b int64) int64 {
	if (a|b)>>32 == 0 {
		return int64(uint32(a) / uint32(b))
	}
	return a / b
}

// row returns row y, with eight bits after the point. It is valid until the next call.
func (s *scaler) row(y int) []sample {
	if bounds := s.src.Bounds(); bounds.Size() == image.Pt(len(s.across), len(s.down)) { // the picture is at its own size
		widen(s.final, s.fetch(bounds.Min.Add(image.Pt(0, y))))
		return s.final
	}
	t := s.down[y]
	if len(t.weights) == 2 { // as in any enlargement
		mix(s.final, s.resized(t.first), s.resized(t.first+1), t.weights[0], t.weights[1])
		return s.final
	}
	clear(s.final)
	last := len(t.weights) - 1
	for i, weight := range t.weights[:last] {
		accumulate(s.final, s.resized(t.first+i), weight)
	}
	mix(s.final, s.final, s.resized(t.first+last), 1, t.weights[last])
	return s.final
}

// The inner loops are kept out of line, where a 32-bit ARM has just enough registers for them.

//go:noinline
func widen(dst []sample, pixels []color.RGBA) {
	for x, p := range pixels[:len(dst)] {
		dst[x] = sample{uint32(p.R) << 8, uint32(p.G) << 8, uint32(p.B) << 8, uint32(p.A) << 8}
	}
}

//go:noinline
func mix(dst, above, below []sample, up, down uint32) {
	above, below = above[:len(dst)], below[:len(dst)]
	for x := range dst {
		p, a, b := &dst[x], &above[x], &below[x]
		p.r = (a.r*up + b.r*down) >> 16
		p.g = (a.g*up + b.g*down) >> 16
		p.b = (a.b*up + b.b*down) >> 16
		p.a = (a.a*up + b.a*down) >> 16
	}
}

//go:noinline
func accumulate(dst, src []sample, weight uint32) {
	src = src[:len(dst)]
	for x := range dst {
		p, q := &dst[x], &src[x]
		p.r += q.r * weight
		p.g += q.g * weight
		p.b += q.b * weight
		p.a += q.a * weight
	}
}

//go:noinline
func weigh(dst *sample, pixels []color.RGBA, weights []uint32) {
	var r, g, b, a uint32
	pixels = pixels[:len(weights)]
	for i, weight := range weights {
		p := &pixels[i]
		r += uint32(p.R) * weight
		g += uint32(p.G) * weight
		b += uint32(p.B) * weight
		a += uint32(p.A) * weight
	}
	*dst = sample{r, g, b, a}
}

// weighMask is weigh for a mask, whose colour is white.
//
//go:noinline
func weighMask(dst *sample, alphas []uint8, weights []uint32) {
	var a uint32
	alphas = alphas[:len(weights)]
	for i, weight := range weights {
		a += uint32(alphas[i]) * weight
	}
	*dst = sample{a, a, a, a}
}

// resized returns row y of the source at the new width.
func (s *scaler) resized(y int) []sample {
	row := &s.recent[y&(len(s.recent)-1)]
	if row.y == y {
		return row.samples
	}
	row.y = y
	start := s.src.Bounds().Min.Add(image.Pt(0, y))
	if mask, ok := s.src.(*image.Alpha); ok {
		alphas := mask.Pix[mask.PixOffset(start.X, start.Y):]
		for x, t := range s.across {
			weighMask(&row.samples[x], alphas[t.first:], t.weights)
		}
		return row.samples
	}
	pixels := s.fetch(start)
	for x := range s.across {
		t := &s.across[x]
		if len(t.weights) != 2 {
			weigh(&row.samples[x], pixels[t.first:], t.weights)
			continue
		}
		// An enlargement has too few taps to pay for a call.
		p, two, left, right := &row.samples[x], (*[2]color.RGBA)(pixels[t.first:]), t.weights[0], t.weights[1]
		p.r = uint32(two[0].R)*left + uint32(two[1].R)*right
		p.g = uint32(two[0].G)*left + uint32(two[1].G)*right
		p.b = uint32(two[0].B)*left + uint32(two[1].B)*right
		p.a = uint32(two[0].A)*left + uint32(two[1].A)*right
	}
	return row.samples
}

// fetch returns the source's pixels from a point on, premultiplied.
func (s *scaler) fetch(start image.Point) []color.RGBA {
	switch src := s.src.(type) {
	case *image.RGBA:
		return words[color.RGBA](src.Pix[src.PixOffset(start.X, start.Y):])
	case *image.NRGBA:
		copy(s.fetched.Pix, src.Pix[src.PixOffset(start.X, start.Y):])
		premultiply(words[color.RGBA](s.fetched.Pix))
	default:
		for x := range s.fetched.Rect.Dx() {
			s.fetched.SetRGBA64(x, 0, colourAt(src, start.X+x, start.Y))
		}
	}
	return words[color.RGBA](s.fetched.Pix)
}

// colourAt does not allocate, for a picture of any of Go's own types.
func colourAt(picture image.Image, x, y int) color.RGBA64 {
	if direct, ok := picture.(image.RGBA64Image); ok {
		return direct.RGBA64At(x, y)
	}
	return color.RGBA64Model.Convert(picture.At(x, y)).(color.RGBA64)
}

// premultiply is quicker than image/draw, above all over the opaque and the clear.
func premultiply(pixels []color.RGBA) {
	for i := range pixels {
		switch p := &pixels[i]; p.A {
		case 255:
		case 0:
			*p = color.RGBA{}
		default:
			alpha := uint32(p.A) * 0x102 // nearly 0x101 · 0x100 / 0xff
			p.R, p.G, p.B = uint8(uint32(p.R)*alpha>>16), uint8(uint32(p.G)*alpha>>16), uint8(uint32(p.B)*alpha>>16)
		}
	}
}
