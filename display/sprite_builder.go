package display

import (
	"encoding/binary"
	"image"
	"image/color"
	"slices"
)

// builder makes a sprite, a row at a time from the top.
type builder struct {
	Sprite
	format Format
	stride int
	tint   *color.RGBA // nil keeps the picture's own colours
}

// newBuilder lends the sprite the screen's spare lists, in which most fit without growing.
func (s *Screen) newBuilder(size image.Point, tint *color.RGBA) builder {
	if s.spare.pixels == nil {
		s.spare = Sprite{pixels: make([]byte, 0, spareBytes), runs: make([]run, 0, 256), edges: make([]edge, 0, 1024)}
	}
	b := builder{s.spare, s.format, s.stride, tint}
	b.size, b.layout, b.rows = size, s.layout, make([]rowStart, 1, size.Y+1)
	return b
}

const spareBytes = 8 << 10

// finish copies the lists, which leaves behind both the spare ones and append's slack.
func (b *builder) finish() *Sprite {
	s := b.Sprite
	s.opaque = s.opaque || len(s.pixels) == s.size.X*s.size.Y*b.format.Bytes
	s.runs, s.edges = slices.Clone(s.runs), slices.Clone(s.edges)
	if !s.opaque || cap(s.pixels) == spareBytes {
		s.pixels = slices.Clone(s.pixels)
	}
	return &s
}

func (b *builder) endRow() {
	b.rows = append(b.rows, rowStart{int32(len(b.runs)), int32(len(b.edges))})
}

// bayer is an ordered dither: the thresholds, in 256ths, at which a value rounds up.
var bayer = [4][4]uint32{{8, 136, 40, 168}, {200, 72, 232, 104}, {56, 184, 24, 152}, {248, 120, 216, 88}}

func (b *builder) addAny(scaled *scaler) {
	if n := b.size.X * b.size.Y; n > 2*cap(b.edges) && n <= 256*256 { // a glow is nearly all edge
		b.edges = make([]edge, 0, n)
	}
	for y := range b.size.Y {
		row := scaled.row(y)
		switch {
		case b.tint != nil:
			for x := range row {
				b.addTinted(y*b.stride+x, row[x].a)
			}
		case b.format.Bytes == 2:
			for x := range row {
				if row[x].a != 0 {
					b.add16(y*b.stride+x, row[x], bayer[y&3][x&3])
				}
			}
		default:
			b.addRow32(y*b.stride, row)
		}
		b.endRow()
	}
}

// addMask takes a shape that needs no scaling, such as a line.
func (b *builder) addMask(mask *image.Alpha) {
	for y := range b.size.Y {
		for x, alpha := range mask.Pix[y*mask.Stride:][:b.size.X] {
			b.addTinted(y*b.stride+x, uint32(alpha)<<8)
		}
		b.endRow()
	}
}

// addOpaque takes a picture whose every row is one run, such as a background. In a smooth picture that is much
// enlarged, most rows are like the one above. They share its pixels, which saves most of the time and the memory.
func (b *builder) addOpaque(scaled *scaler) {
	length, period := b.size.X*b.format.Bytes, 1
	if b.format.Bytes == 2 {
		period = len(bayer) // only such rows have the same dither
	}
	models, count := scaled.modelRows(period), 0
	for y, model := range models {
		if model == y {
			count++
		}
	}
	b.pixels, b.opaque = make([]byte, 0, count*length), true
	stretched := newStretcher(scaled, &b.format)
	for y, model := range models {
		r := run{int32(y * b.stride * b.format.Bytes), int32(len(b.pixels)), int32(len(b.pixels) + length)}
		if model != y {
			r.from, r.to = b.runs[model].from, b.runs[model].to
		} else {
			b.pixels = b.pixels[:r.to]
			b.fillRow(b.pixels[r.from:], y, stretched)
		}
		b.runs = append(b.runs, r)
		b.endRow()
	}
}

func (b *builder) fillRow(row []byte, y int, stretched *stretcher) {
	switch scaled := stretched.scaled; {
	case b.format.Bytes == 2:
		pack16(words[uint16](row), scaled.row(y), &b.format, &bayer[y&3])
	case len(scaled.down[y].weights) == 2:
		stretched.row(words[uint32](row), y)
	default:
		pack32(words[uint32](row), scaled.row(y), 8, &b.format)
	}
}

// pack32 counts on green being the middle byte, as it is in every working format of 32 bits.
func pack32(dst []uint32, src []sample, fraction uint, f *Format) {
	fraction &= 31
	half := uint32(1) << fraction >> 1
	red, blue, alpha := f.Red.Offset&31, f.Blue.Offset&31, f.Alpha.mask()
	src = src[:len(dst)]
	for x := range dst {
		p := &src[x]
		dst[x] = (p.r+half)>>fraction<<red | (p.g+half)>>fraction<<8 | (p.b+half)>>fraction<<blue | alpha
	}
}

func pack16(dst []uint16, src []sample, f *Format, rounding *[4]uint32) {
	red, blue := f.Red.Offset&31, f.Blue.Offset&31
	src = src[:len(dst)]
	for x := range dst {
		p, up := &src[x], rounding[x&3]
		dst[x] = uint16((p.r*31/255+up)>>8<<red | (p.g*63/255+up)>>8<<5 | (p.b*31/255+up)>>8<<blue)
	}
}

func tinted(alpha uint32, tint *color.RGBA) sample {
	return sample{alpha * uint32(tint.R) / 255, alpha * uint32(tint.G) / 255, alpha * uint32(tint.B) / 255, alpha}
}

func (b *builder) addTinted(offset int, alpha uint32) {
	switch {
	case alpha == 0:
	case b.format.Bytes == 2:
		b.add16(offset, tinted(alpha, b.tint), 128)
	default:
		b.addRow32(offset, []sample{tinted(alpha, b.tint)})
	}
}

// edge32 returns a pixel whose keep is in 256ths. No sum in blend32 can carry into the next
// channel, since no channel of add is greater than alpha.
func edge32(p sample, f *Format) edge {
	alpha := (p.a + 128) >> 8
	channel := func(v uint32, c Channel) uint32 { return min((v+128)>>8, alpha) << (c.Offset & 31) }
	add := channel(p.r, f.Red) | channel(p.g, f.Green) | channel(p.b, f.Blue) | f.Alpha.mask()
	if alpha == 255 {
		return edge{0, add}
	}
	return edge{256 - alpha, add}
}

// edge16 returns a pixel whose keep is in 32nds. Its add is spread as blend16 spreads a pixel,
// with five bits after each channel's point, and those carry the dither.
func edge16(p sample, rounding uint32, f *Format) edge {
	alpha := (p.a/255 + 4) >> 3
	channel := func(v, top uint32) uint32 { return min(v*top/255+rounding, top*alpha<<3+255) >> 3 }
	return edge{32 - alpha, channel(p.r, 31)<<(f.Red.Offset&31) | channel(p.g, 63)<<21 | channel(p.b, 31)<<(f.Blue.Offset&31)}
}

// addRow32 does what edge32 does, without a call for each pixel.
func (b *builder) addRow32(offset int, row []sample) {
	red, blue, opaque := b.format.Red.Offset&31, b.format.Blue.Offset&31, b.format.Alpha.mask()
	for x := range row {
		p := &row[x]
		alpha := (p.a + 128) >> 8
		if alpha == 0 {
			continue
		}
		add := min((p.r+128)>>8, alpha)<<red | min((p.g+128)>>8, alpha)<<8 | min((p.b+128)>>8, alpha)<<blue | opaque
		if alpha < 255 {
			b.edges = append(b.edges, edge{uint32(offset+x)<<8 | (256 - alpha), add})
			continue
		}
		b.pixels = binary.LittleEndian.AppendUint32(b.pixels, add)
		b.extendRun(int32(offset+x), 4)
	}
}

func (b *builder) add16(offset int, p sample, rounding uint32) {
	switch e := edge16(p, rounding, &b.format); e.place {
	case 32:
	case 0:
		b.pixels = binary.LittleEndian.AppendUint16(b.pixels, blend16(0, 0, e.add))
		b.extendRun(int32(offset), 2)
	default:
		b.edges = append(b.edges, edge{uint32(offset)<<8 | e.place, e.add})
	}
}

// extendRun puts the pixel that has just been stored in a run of its row.
func (b *builder) extendRun(offset, bytes int32) {
	end := int32(len(b.pixels))
	if n := len(b.runs); n > int(b.rows[len(b.rows)-1].run) {
		if last := &b.runs[n-1]; last.offset+last.to-last.from == offset*bytes {
			last.to = end
			return
		}
	}
	b.runs = append(b.runs, run{offset * bytes, end - bytes, end})
}
