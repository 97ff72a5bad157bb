package display

import (
	"image"
	"image/draw"
)

// scaler resizes an image with a tent filter, a row at a time and in integers. The scalers of
// x/image/draw work in floating point, which ARMv5 has to emulate, and their smooth ones hold
// 32 bytes a pixel, which a 32 MB board cannot spare.
type scaler struct {
	src           image.Image
	across, down  []taps
	fetched       [2]*image.RGBA // the last even and odd rows read, which enlarging reads many times
	column, final []uint32
}

// taps are the weights of consecutive source pixels in one new pixel. They add up to 1<<12.
type taps struct {
	first   int
	weights []uint32
}

func newScaler(src image.Image, size image.Point) *scaler {
	from := src.Bounds().Size()
	s := &scaler{src: src, across: tent(from.X, size.X), down: tent(from.Y, size.Y),
		column: make([]uint32, 4*from.X), final: make([]uint32, 4*size.X)}
	for i := range s.fetched {
		s.fetched[i] = image.NewRGBA(image.Rect(0, -1, from.X, 0))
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
			due := (sum<<12 + total/2) / total
			weights, given = append(weights, uint32(due-given)), due
		}
		all[i] = taps{first, weights[start:]}
	}
	return all
}

// row returns row y as premultiplied R, G, B and A, each with eight bits after the point.
func (s *scaler) row(y int) []uint32 {
	clear(s.column)
	for i, weight := range s.down[y].weights {
		for x, v := range s.fetch(s.down[y].first + i) {
			s.column[x] += uint32(v) * weight
		}
	}
	for x, t := range s.across {
		var r, g, b, a uint32
		for i, weight := range t.weights {
			p := s.column[4*(t.first+i):][:4]
			r, g, b, a = r+p[0]*weight, g+p[1]*weight, b+p[2]*weight, a+p[3]*weight
		}
		p := s.final[4*x:][:4]
		p[0], p[1], p[2], p[3] = r>>16, g>>16, b>>16, a>>16
	}
	return s.final
}

func (s *scaler) fetch(y int) []byte {
	row := s.fetched[y&1]
	if row.Rect.Min.Y != y {
		row.Rect.Min.Y, row.Rect.Max.Y = y, y+1
		draw.Draw(row, row.Rect, s.src, s.src.Bounds().Min.Add(image.Pt(0, y)), draw.Src)
	}
	return row.Pix
}
