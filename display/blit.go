package display

import (
	"image"
	"unsafe"
)

// A band is a part of the picture being composed in RAM. Its rows have no padding, and its
// pixels start on a 4-byte boundary, as ARMv5 needs.
type band struct {
	rect   image.Rectangle
	bytes  int // a pixel
	pixels []byte
}

func words[T uint16 | uint32](b []byte) []T {
	return unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(b))), len(b)/int(unsafe.Sizeof(T(0))))
}

// blend32 scales two channels with each multiplication. Alpha, if there is any, comes from add.
func blend32(under, keep, add uint32) uint32 {
	return (under&0xff00ff*keep>>8&0xff00ff | under&0xff00*keep>>8&0xff00) + add
}

// blend16 moves green to the upper half, which leaves room to scale all channels at once.
func blend16(under uint16, keep, add uint32) uint16 {
	const spread = 0x07e0f81f
	p := (uint32(under)*0x10001&spread*keep + add) >> 5 & spread
	return uint16(p | p>>16)
}

func (b *band) fill(r image.Rectangle, pixel uint32) {
	r = r.Intersect(b.rect).Sub(b.rect.Min)
	stride := b.rect.Dx() * b.bytes
	first := b.pixels[r.Min.Y*stride+r.Min.X*b.bytes:][:r.Dx()*b.bytes]
	store(first, b.bytes, pixel)
	for n := b.bytes; n < len(first); n *= 2 {
		copy(first[n:], first[:n])
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(b.pixels[y*stride+r.Min.X*b.bytes:], first)
	}
}

// blit draws a sprite that overlaps the band. The row index clips it above and below for free,
// so only a sprite that crosses a side of the band takes the slower path.
func (b *band) blit(s *Sprite, at image.Point) {
	clip := b.rect.Sub(at)
	from, to := s.rows[max(clip.Min.Y, 0)], s.rows[min(clip.Max.Y, s.size.Y)]
	runs, edges := s.runs[from.run:to.run], s.edges[from.edge:to.edge]
	width := clip.Dx()
	origin := -clip.Min.Y*width - clip.Min.X // the index that the sprite's corner would have

	if clip.Min.X <= 0 && clip.Max.X >= s.size.X {
		copyRuns(b.pixels, s.pixels, runs, origin, width, b.bytes)
		b.blendEdges(edges, origin, width)
		return
	}
	for _, r := range runs {
		if left, right := max(int(r.x), clip.Min.X), min(int(r.x+r.n), clip.Max.X); left < right {
			src := s.pixels[int(r.from)+(left-int(r.x))*b.bytes:][:(right-left)*b.bytes]
			copy(b.pixels[(origin+int(r.y)*width+left)*b.bytes:], src)
		}
	}
	start := 0
	for i, e := range edges {
		if x := e.x(); x < clip.Min.X || x >= clip.Max.X {
			if start < i {
				b.blendEdges(edges[start:i], origin, width)
			}
			start = i + 1
		}
	}
	b.blendEdges(edges[start:], origin, width)
}

func copyRuns(dst, src []byte, runs []run, origin, width, bytes int) {
	for _, r := range runs {
		copy(dst[(origin+int(r.y)*width+int(r.x))*bytes:], src[r.from:][:int(r.n)*bytes])
	}
}

func (b *band) blendEdges(edges []edge, origin, width int) {
	if b.bytes == 2 {
		pixels := words[uint16](b.pixels)
		for _, e := range edges {
			p := &pixels[origin+e.y()*width+e.x()]
			*p = blend16(*p, e.keep(), e.add)
		}
		return
	}
	pixels := words[uint32](b.pixels)
	for _, e := range edges {
		p := &pixels[origin+e.y()*width+e.x()]
		*p = blend32(*p, e.keep(), e.add)
	}
}
