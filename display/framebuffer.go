package display

import (
	"fmt"
	"image"
	"image/color"
	"io"
	"os"
)

// Memory holds a framebuffer's pixels. An *os.File is one.
type Memory interface {
	io.ReaderAt
	io.WriterAt
}

// Framebuffer is the visible page of a display, or a stand-in for one. It is a draw.Image, but
// video memory is slow to read and to write a pixel at a time, so draw through a [Screen].
type Framebuffer struct {
	mode   Mode
	memory Memory
	origin int64 // of the first pixel in memory

	device io.Closer
	driver string
	blank  func(bool) // nil without a driver
}

// NewVirtual returns a framebuffer kept in memory or, if that is nil, in RAM.
func NewVirtual(mode Mode, memory Memory) (*Framebuffer, error) {
	if err := mode.check(); err != nil {
		return nil, err
	}
	if memory == nil {
		memory = make(ram, mode.span())
	}
	return &Framebuffer{mode: mode, memory: memory}, nil
}

// OpenFile opens a regular file as a framebuffer, with the flags of [os.OpenFile]. With
// os.O_CREATE, it is created or lengthened as need be.
func OpenFile(path string, flag int, mode Mode) (fb *Framebuffer, err error) {
	if err := mode.check(); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, flag, 0o644)
	if err != nil {
		return nil, err
	}
	info, err := file.Stat()
	if size := int64(mode.Height * mode.Stride); err == nil && info.Size() < size {
		if flag&os.O_CREATE != 0 {
			err = file.Truncate(size)
		} else if info.Size() < int64(mode.span()) {
			err = fmt.Errorf("%s has %d bytes, and %v needs %d", path, info.Size(), mode, size)
		}
	}
	if err != nil {
		file.Close()
		return nil, err
	}
	// A file is not mapped: if it shrank, or its disk filled, a store would end in SIGBUS.
	return &Framebuffer{mode: mode, memory: file, device: file}, nil
}

// Mode returns the layout of the pixels.
func (fb *Framebuffer) Mode() Mode { return fb.mode }

// Driver returns the name that the kernel's driver gives itself, or "" for a stand-in.
func (fb *Framebuffer) Driver() string { return fb.driver }

// Blank switches the panel off or on, if its driver can.
func (fb *Framebuffer) Blank(off bool) {
	if fb.blank != nil {
		fb.blank(off)
	}
}

// Close releases the device or file. The last picture stays on it.
func (fb *Framebuffer) Close() error {
	if fb.device == nil {
		return nil
	}
	return fb.device.Close()
}

// ReadRow reads the bytes of row y into row, which must have room for them.
func (fb *Framebuffer) ReadRow(row []byte, y int) error {
	_, err := fb.memory.ReadAt(row[:fb.mode.Width*fb.mode.Format.Bytes], fb.offset(0, y))
	return err
}

// Snapshot returns a copy of what the framebuffer shows.
func (fb *Framebuffer) Snapshot() (*image.RGBA, error) {
	picture, row, f := image.NewRGBA(fb.Bounds()), make([]byte, fb.mode.Stride), fb.mode.Format
	for y := range fb.mode.Height {
		if err := fb.ReadRow(row, y); err != nil {
			return nil, err
		}
		for x := range fb.mode.Width {
			picture.SetRGBA(x, y, f.unpack(load(row[x*f.Bytes:], f.Bytes)))
		}
	}
	return picture, nil
}

// Bounds implements image.Image.
func (fb *Framebuffer) Bounds() image.Rectangle {
	return image.Rect(0, 0, fb.mode.Width, fb.mode.Height)
}

// ColorModel implements image.Image.
func (fb *Framebuffer) ColorModel() color.Model { return color.RGBAModel }

// At implements image.Image. A pixel that cannot be read is transparent.
func (fb *Framebuffer) At(x, y int) color.Color {
	if !image.Pt(x, y).In(fb.Bounds()) {
		return color.RGBA{}
	}
	pixel := make([]byte, fb.mode.Format.Bytes)
	if _, err := fb.memory.ReadAt(pixel, fb.offset(x, y)); err != nil {
		return color.RGBA{}
	}
	return fb.mode.Format.unpack(load(pixel, len(pixel)))
}

// Set implements draw.Image, which leaves it no way to report a failure.
func (fb *Framebuffer) Set(x, y int, c color.Color) {
	if image.Pt(x, y).In(fb.Bounds()) {
		pixel := make([]byte, fb.mode.Format.Bytes)
		store(pixel, len(pixel), fb.mode.Format.pack(color.RGBAModel.Convert(c).(color.RGBA)))
		_, _ = fb.memory.WriteAt(pixel, fb.offset(x, y))
	}
}

func (fb *Framebuffer) offset(x, y int) int64 {
	return fb.origin + int64(y*fb.mode.Stride+x*fb.mode.Format.Bytes)
}

// write copies a block of native pixels, whose rows are stride bytes apart, to r.
func (fb *Framebuffer) write(r image.Rectangle, pixels []byte, stride int) error {
	n, rows := r.Dx()*fb.mode.Format.Bytes, r.Dy()
	if n == stride && n == fb.mode.Stride {
		n, rows = n*rows, 1
	}
	for y := range rows {
		if _, err := fb.memory.WriteAt(pixels[y*stride:][:n], fb.offset(r.Min.X, r.Min.Y+y)); err != nil {
			return err
		}
	}
	return nil
}

// ram is a Memory in the address space: plain, or mapped from a device.
type ram []byte

func (r ram) ReadAt(p []byte, at int64) (int, error)  { return copy(p, r[at:]), nil }
func (r ram) WriteAt(p []byte, at int64) (int, error) { return copy(r[at:], p), nil }
