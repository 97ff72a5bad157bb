package display

import (
	"image"
	"slices"
)

// stretcher makes the rows of an opaque picture that lie between two of its source's, on whole
// pixels of 32 bits. Enlarging the background is the largest part of the time to the first picture,
// and this way takes a third as long as the scaler's own.
type stretcher struct {
	scaled *scaler
	format *Format
	packed [2]struct { // the last even and odd rows of the source, at the new width
		y      int
		pixels []uint32
	}
}

func newStretcher(scaled *scaler, f *Format) *stretcher { return &stretcher{scaled: scaled, format: f} }

func (s *stretcher) source(y int) []uint32 {
	row := &s.packed[y&1]
	if row.pixels == nil {
		row.y, row.pixels = -1, make([]uint32, len(s.scaled.across))
	}
	if row.y != y {
		row.y = y
		pack32(row.pixels, s.scaled.resized(y), 12, s.format)
	}
	return row.pixels
}

func (s *stretcher) row(dst []uint32, y int) {
	t := s.scaled.down[y]
	copy(dst, s.source(t.first))
	blendRow(dst, s.source(t.first+1), (t.weights[1]+8)>>4)
}

// blendRow moves each pixel so many 256ths of the way to another. In a smooth picture, most are
// there already.
//
//go:noinline
func blendRow(pixels, towards []uint32, part uint32) {
	const pair, halves = 0x00ff00ff, 0x00800080
	towards = towards[:len(pixels)]
	for x, a := range pixels {
		if b := towards[x]; a != b {
			low := a&pair*(256-part) + b&pair*part + halves
			high := a>>8&pair*(256-part) + b>>8&pair*part + halves
			pixels[x] = low>>8&pair | high&^pair
		}
	}
}

// modelRows returns, for each new row, an earlier one that differs from it by less than one level of colour, or else
// the row itself. The distance between the two is a multiple of the period.
func (s *scaler) modelRows(period int) []int {
	models, known, step := make([]int, len(s.down)), -1, uint32(0)
	for y, t := range s.down {
		models[y] = y
		if y < period {
			continue
		}
		model := models[y-period]
		m := s.down[model]
		if len(t.weights) != 2 || len(m.weights) != 2 || m.first != t.first {
			continue
		}
		if known != t.first {
			known, step = t.first, s.largestStep(t.first)
		}
		if step*(t.weights[1]-m.weights[1]) < 1<<12 {
			models[y] = model
		}
	}
	return models
}

// largestStep returns the most that a channel changes from a row of the source to the next.
func (s *scaler) largestStep(y int) (largest uint32) {
	start, width := s.src.Bounds().Min.Add(image.Pt(0, y)), s.src.Bounds().Dx()
	above := slices.Clone(s.fetch(start)[:width])
	for x, p := range s.fetch(start.Add(image.Pt(0, 1)))[:width] {
		r, g, b := int(p.R)-int(above[x].R), int(p.G)-int(above[x].G), int(p.B)-int(above[x].B)
		largest = max(largest, uint32(max(r, -r, g, -g, b, -b)))
	}
	return largest
}
