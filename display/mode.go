package display

import (
	"fmt"
	"image/color"
	"strconv"
	"strings"
)

// Channel says where one component lies in a little-endian pixel, in bits.
type Channel struct{ Offset, Length int }

// Format is the layout of a pixel. An Alpha of no length means that there is none. A pixel of one byte is
// grey, and its Red, Green and Blue are the same channel.
type Format struct {
	Bytes                   int // 1 to 4
	Red, Green, Blue, Alpha Channel
}

// Mode is the layout of a framebuffer.
type Mode struct {
	Width, Height int
	Format        Format
	Stride        int // bytes from one row to the next
}

var (
	rgb565   = Format{2, Channel{11, 5}, Channel{5, 6}, Channel{0, 5}, Channel{}}
	bgr565   = Format{2, Channel{0, 5}, Channel{5, 6}, Channel{11, 5}, Channel{}}
	bgr888   = Format{3, Channel{0, 8}, Channel{8, 8}, Channel{16, 8}, Channel{}}
	argb8888 = Format{4, Channel{16, 8}, Channel{8, 8}, Channel{0, 8}, Channel{24, 8}}
	abgr8888 = Format{4, Channel{0, 8}, Channel{8, 8}, Channel{16, 8}, Channel{24, 8}}
	rgb888   = Format{3, Channel{16, 8}, Channel{8, 8}, Channel{0, 8}, Channel{}}
	xrgb8888 = Format{4, Channel{16, 8}, Channel{8, 8}, Channel{0, 8}, Channel{}}
	xbgr8888 = Format{4, Channel{0, 8}, Channel{8, 8}, Channel{16, 8}, Channel{}}
)

var formats = []struct {
	name   string
	format Format
}{
	{"rgb565", rgb565},
	{"bgr565", bgr565},
	{"rgb888", rgb888},
	{"bgr888", bgr888},
	{"xrgb8888", xrgb8888},
	{"argb8888", argb8888},
	{"xbgr8888", xbgr8888},
	{"abgr8888", abgr8888},
	{"y8", greyFormat(Channel{0, 8})},
}

func greyFormat(c Channel) Format { return Format{1, c, c, c, Channel{}} }

// IsGrey reports whether the format has only shades of grey.
func (f Format) IsGrey() bool { return f.Bytes == 1 }

// brightness weighs the channels as the eye does, by ITU-R BT.601.
func brightness(red, green, blue uint8) uint8 {
	return uint8((77*uint32(red) + 150*uint32(green) + 29*uint32(blue)) >> 8)
}

// The limits keep every byte offset within a 32-bit int, and every pixel offset within 24 bits.
const (
	maxSide   = 4096
	maxStride = 1 << 16
)

// ParseMode reads WxH:FORMAT[:STRIDE], where FORMAT is a DRM name such as rgb565 or xrgb8888.
func ParseMode(text string) (Mode, error) {
	parts := strings.Split(strings.ToLower(text), ":")
	width, height, _ := strings.Cut(parts[0], "x")
	w, errW := strconv.Atoi(width)
	h, errH := strconv.Atoi(height)
	if errW != nil || errH != nil || len(parts) < 2 || len(parts) > 3 {
		return Mode{}, fmt.Errorf("write the mode as WxH:FORMAT[:STRIDE], such as 800x480:xrgb8888")
	}
	m := Mode{Width: w, Height: h}
	var names []string
	for _, f := range formats {
		names = append(names, f.name)
		if f.name == parts[1] {
			m.Format = f.format
		}
	}
	if m.Format.Bytes == 0 {
		return Mode{}, fmt.Errorf("%q is not a pixel format; use one of %s", parts[1], strings.Join(names, " "))
	}
	m.Stride = w * m.Format.Bytes
	if len(parts) == 3 {
		stride, err := strconv.Atoi(parts[2])
		if err != nil {
			return Mode{}, fmt.Errorf("%q is not a stride; give the number of bytes from one row to the next", parts[2])
		}
		m.Stride = stride
	}
	return m, m.check()
}

func (m Mode) check() error {
	if m.Width < 1 || m.Height < 1 || m.Width > maxSide || m.Height > maxSide {
		return fmt.Errorf("%dx%d is out of range; choose a mode with sides from 1 to %d", m.Width, m.Height, maxSide)
	}
	if !m.Format.valid() {
		return fmt.Errorf("pixels of %v are not supported; choose a true-colour mode, such as with fbset -depth 16", m.Format)
	}
	if row := m.Width * m.Format.Bytes; m.Stride < row || m.Stride > maxStride {
		return fmt.Errorf("a stride of %d does not suit rows of %d bytes; give one from %[2]d to %d", m.Stride, row, maxStride)
	}
	return nil
}

// String returns the mode as ParseMode reads it, if its format has a name.
func (m Mode) String() string {
	return fmt.Sprintf("%dx%d:%v:%d", m.Width, m.Height, m.Format, m.Stride)
}

// span is the number of bytes from the first pixel to the end of the last.
func (m Mode) span() int { return (m.Height-1)*m.Stride + m.Width*m.Format.Bytes }

// String returns the format's DRM name or, failing that, its channels.
func (f Format) String() string {
	for _, known := range formats {
		if known.format == f {
			return known.name
		}
	}
	text := fmt.Sprintf("%dbit", f.Bytes*8)
	for i, c := range [...]Channel{f.Red, f.Green, f.Blue, f.Alpha} {
		text += fmt.Sprintf("-%c%d@%d", "rgba"[i], c.Length, c.Offset)
	}
	return text
}

func (f Format) valid() bool {
	if f.IsGrey() {
		return f == greyFormat(f.Red) && f.Red.fitsIn(f.Bytes)
	}
	var used uint32
	for i, c := range [...]Channel{f.Red, f.Green, f.Blue, f.Alpha} {
		if i == 3 && c.Length == 0 && c.Offset >= 0 {
			break
		}
		if !c.fitsIn(f.Bytes) || used&c.mask() != 0 {
			return false
		}
		used |= c.mask()
	}
	return f.Bytes >= 2 && f.Bytes <= 4
}

func (c Channel) fitsIn(bytes int) bool {
	return c.Length >= 1 && c.Length <= 16 && c.Offset >= 0 && c.Offset <= bytes*8-c.Length
}

func (c Channel) top() uint32  { return 1<<c.Length - 1 }
func (c Channel) mask() uint32 { return c.top() << c.Offset }

// put returns an 8-bit value in the channel's place, rounded to its length.
func (c Channel) put(v uint8) uint32 { return (uint32(v)*c.top() + 127) / 255 << c.Offset }

// get returns the channel of a pixel as an 8-bit value.
func (c Channel) get(pixel uint32) uint8 {
	return uint8((pixel>>c.Offset&c.top()*255 + c.top()/2) / c.top())
}

// pack returns an opaque pixel. Some controllers blend on alpha, and show nothing where it is 0.
func (f Format) pack(c color.RGBA) uint32 {
	if f.IsGrey() {
		return f.Red.put(brightness(c.R, c.G, c.B))
	}
	return f.Red.put(c.R) | f.Green.put(c.G) | f.Blue.put(c.B) | f.Alpha.mask()
}

func (f Format) unpack(pixel uint32) color.RGBA {
	return color.RGBA{f.Red.get(pixel), f.Green.get(pixel), f.Blue.get(pixel), 255}
}

// working returns the format in which pictures for f are composed. That is f itself if the
// blitter knows it, as it does nearly all; the rest are converted on the way out.
func (f Format) working() Format {
	for _, known := range formats {
		if known.format == f && (f.Bytes == 2 || f.Bytes == 4) {
			return f
		}
	}
	return xrgb8888
}

func load(b []byte, bytes int) (pixel uint32) {
	for i, v := range b[:bytes] {
		pixel |= uint32(v) << (8 * i)
	}
	return pixel
}

func store(b []byte, bytes int, pixel uint32) {
	for i := range b[:bytes] {
		b[i] = byte(pixel >> (8 * i))
	}
}
