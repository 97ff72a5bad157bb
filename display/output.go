package display

import "image"

// output writes composed bands to the framebuffer, turning and converting them if need be.
type output struct {
	fb          *Framebuffer
	turned, row []byte
	// channels holds each value of red, green and blue in the framebuffer's format, if that
	// is not the working one.
	channels *[3][256]uint32
}

func newOutput(fb *Framebuffer) output {
	side := max(fb.mode.Width, fb.mode.Height)
	o := output{fb: fb, turned: make([]byte, 4*side), row: make([]byte, 4*side)}
	if f := fb.mode.Format; f != f.working() {
		o.channels = new([3][256]uint32)
		for i, c := range [...]Channel{f.Red, f.Green, f.Blue} {
			for v := range 256 {
				o.channels[i][v] = c.put(uint8(v)) | f.Alpha.mask()
			}
		}
	}
	return o
}

func (o *output) write(b *band, rotation Rotation) error {
	if rotation == 0 && o.channels == nil {
		return o.fb.write(b.rect, b.pixels, b.stride*b.bytes)
	}
	// Video memory is quick only when written in order, so the band is what gets read crosswise.
	panel := o.fb.Bounds().Max
	r := rotation.RectToPanel(b.rect, panel)
	index := func(x, y int) int {
		p := rotation.FromPanel(image.Pt(x, y), panel).Sub(b.rect.Min)
		return p.Y*b.stride + p.X
	}
	step := index(1, 0) - index(0, 0)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := o.turned[:r.Dx()*b.bytes]
		if b.bytes == 2 {
			gather(words[uint16](row), words[uint16](b.pixels), index(r.Min.X, y), step)
		} else {
			gather(words[uint32](row), words[uint32](b.pixels), index(r.Min.X, y), step)
		}
		if o.channels != nil {
			row = o.convert(words[uint32](row))
		}
		if err := o.fb.write(image.Rect(r.Min.X, y, r.Max.X, y+1), row, 0); err != nil {
			return err
		}
	}
	return nil
}

func gather[T uint16 | uint32](dst, src []T, from, step int) {
	for i := range dst {
		dst[i] = src[from]
		from += step
	}
}

func (o *output) convert(xrgb []uint32) []byte {
	if o.fb.mode.Format.IsGrey() {
		for i, p := range xrgb {
			o.row[i] = byte(o.channels[0][brightness(uint8(p>>16), uint8(p>>8), uint8(p))])
		}
		return o.row[:len(xrgb)]
	}
	bytes := o.fb.mode.Format.Bytes
	for i, p := range xrgb {
		store(o.row[i*bytes:], bytes, o.channels[0][uint8(p>>16)]|o.channels[1][uint8(p>>8)]|o.channels[2][uint8(p)])
	}
	return o.row[:len(xrgb)*bytes]
}
