package display

import (
	"image"
	"image/color"
)

// A small stencil, such as a letter, is nearly all edge. So it keeps a byte for each pixel, which
// is a fifth of the memory, and looks up in an ink what to blend.
const maxMaskPixels = 56 * 56

// An ink gives, for each alpha of one colour, what an edge would hold. Its offsets are 0.
type ink [256]edge

// maxInks bounds the memory of a screen that is given ever new colours.
const maxInks = 32

func (s *Screen) inkOf(colour color.RGBA) *ink {
	if known := s.inks[colour]; known != nil {
		return known
	}
	if len(s.inks) == maxInks {
		clear(s.inks)
	}
	made := new(ink)
	for alpha := range made {
		p := tinted(uint32(alpha)<<8, &colour)
		if s.format.Bytes == 2 {
			made[alpha] = edge16(p, 128, &s.format)
		} else {
			made[alpha] = edge32(p, &s.format)
		}
	}
	s.inks[colour] = made
	return made
}

func (s *Screen) newMask(shape image.Image, size image.Point, colour color.RGBA) *Sprite {
	alphas := make([]uint8, size.X*size.Y)
	if mask, ok := shape.(*image.Alpha); ok && mask.Rect.Size() == size {
		for y := range size.Y {
			copy(alphas[y*size.X:][:size.X], mask.Pix[y*mask.Stride:])
		}
	} else {
		scaled := newScaler(shape, size)
		for y := range size.Y {
			for x, p := range scaled.row(y) {
				alphas[y*size.X+x] = uint8((p.a + 128) >> 8)
			}
		}
	}
	return &Sprite{size: size, layout: s.layout, pixels: alphas, ink: s.inkOf(colour)}
}

func (b *band) blitMask(s *Sprite, at image.Point) {
	r := b.rect.Sub(at).Intersect(image.Rectangle{Max: s.size})
	to := (at.Y+r.Min.Y-b.rect.Min.Y)*b.stride + at.X + r.Min.X - b.rect.Min.X
	for y := r.Min.Y; y < r.Max.Y; y++ {
		alphas := s.pixels[y*s.size.X+r.Min.X:][:r.Dx()]
		if b.bytes == 2 {
			paint16(words[uint16](b.pixels)[to:], alphas, s.ink)
		} else {
			paint32(words[uint32](b.pixels)[to:], alphas, s.ink)
		}
		to += b.stride
	}
}

//go:noinline
func paint16(pixels []uint16, alphas []uint8, with *ink) {
	pixels = pixels[:len(alphas)]
	for x, alpha := range alphas {
		if alpha != 0 {
			pixels[x] = blend16(pixels[x], with[alpha].place, with[alpha].add)
		}
	}
}

//go:noinline
func paint32(pixels []uint32, alphas []uint8, with *ink) {
	pixels = pixels[:len(alphas)]
	for x, alpha := range alphas {
		if alpha != 0 {
			pixels[x] = blend32(pixels[x], with[alpha].place, with[alpha].add)
		}
	}
}
