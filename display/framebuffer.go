package display

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"os"
)

// Framebuffer is the visible page of a display, or a stand-in for one. It is a draw.Image, but
// video memory is slow to read and to write a pixel at a time, so draw through a [Screen].
// One comes from [OpenDevice], [OpenFile] or [NewVirtual].
type Framebuffer struct {
	mode   Mode
	memory Memory
	origin int64 // of the first pixel in memory

	device io.Closer
	driver string
	panel  panel // nil without a driver
}

// panel is what a driver can do, beyond holding pixels.
type panel interface {
	blank(off bool)
	waitForRefresh() error
	mounting() Rotation
	suspend()
	// resume returns nil if the pixels are still where they were.
	resume() (*Framebuffer, error)
}

// NewVirtual returns a framebuffer kept in memory or, if that is nil, in RAM. The memory may be
// a [Flusher].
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

// Mounting returns the rotation that makes the picture upright, if the kernel knows that the panel
// is mounted sideways or upside down. Otherwise it returns 0.
func (fb *Framebuffer) Mounting() Rotation {
	if fb.panel == nil {
		return 0
	}
	return fb.panel.mounting()
}

// Blank switches the panel off or on, if its driver can.
func (fb *Framebuffer) Blank(off bool) {
	if fb.panel != nil {
		fb.panel.blank(off)
	}
}

// WaitForRefresh waits for the vertical blank, which is the pause between two scans of the picture. What is written
// just after it is less likely to tear. Many drivers fail, and some return at once. It may be called while another goroutine draws.
func (fb *Framebuffer) WaitForRefresh() error {
	if fb.panel == nil {
		return errors.ErrUnsupported
	}
	return fb.panel.waitForRefresh()
}

// Suspend lets other programs use the panel, as while another terminal shows. Draw nothing
// until Resume.
func (fb *Framebuffer) Suspend() {
	if fb.panel != nil {
		fb.panel.suspend()
	}
}

// Resume takes the panel back, and returns the framebuffer on which to draw everything again.
// That is fb itself, unless another program has changed the mode. A new one needs a new [Screen],
// and shares fb's device, so that closing either closes both.
func (fb *Framebuffer) Resume() (*Framebuffer, error) {
	if fb.panel == nil {
		return fb, nil
	}
	changed, err := fb.panel.resume()
	if err != nil {
		return nil, err
	}
	return cmp.Or(changed, fb), nil
}

// Close releases the device or file. The last picture stays on it, unless it is a KMS card.
// Reading or writing it then fails.
func (fb *Framebuffer) Close() error {
	if fb.device == nil {
		return nil
	}
	return fb.device.Close()
}

// ReadRow reads the bytes of row y into row. It fails if there is no such row, or no room for it.
func (fb *Framebuffer) ReadRow(row []byte, y int) error {
	length := fb.mode.Width * fb.mode.Format.Bytes
	if y < 0 || y >= fb.mode.Height {
		return fmt.Errorf("there is no row %d; give one from 0 to %d", y, fb.mode.Height-1)
	}
	if cap(row) < length {
		return fmt.Errorf("%d bytes cannot hold a row; give %d", cap(row), length)
	}
	_, err := fb.memory.ReadAt(row[:length], fb.offset(0, y))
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
	if c != nil && image.Pt(x, y).In(fb.Bounds()) {
		pixel := make([]byte, fb.mode.Format.Bytes)
		store(pixel, len(pixel), fb.mode.Format.pack(color.RGBAModel.Convert(c).(color.RGBA)))
		_, _ = fb.memory.WriteAt(pixel, fb.offset(x, y))
		if flusher, ok := fb.memory.(Flusher); ok {
			_ = flusher.Flush([]image.Rectangle{image.Rect(x, y, x+1, y+1)})
		}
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
