// Package photo reads a user's picture file, which may be far larger than the screen, and than the free memory.
package photo

import (
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	_ "image/jpeg"
	_ "image/png"
	"io"

	_ "golang.org/x/image/bmp"

	"glowpop/internal/heap"
)

// Limits on a picture. They allow a phone's photo of 200 million pixels, and its panoramas.
const (
	MaxBytes  = 256 << 20
	maxSide   = 32768
	maxPixels = 250_000_000
)

// ErrNoMemory is wrapped by the error for a picture that needs more memory than is free.
var ErrNoMemory = errors.New("there is too little memory")

// Picture is upright, in sRGB, and no larger than it was asked to be.
type Picture struct {
	Pixels   *image.RGBA
	Original image.Point // its size before it was cropped and shrunk
	Checksum uint32      // of the file
}

// Cut says what to keep of a picture: a part in its middle, and the size to shrink that part to.
type Cut struct{ Part, Size image.Point }

// metadata says how a picture's pixels are meant to be shown.
type metadata struct {
	orientation
	toSRGB *colourMap // nil if the colours are right as they are
}

// File is a picture file whose size is known, and whose pixels have not been decoded yet.
type File struct {
	Size image.Point // upright

	data     *io.SectionReader
	config   image.Config
	format   string
	metadata metadata
}

// Open reads only the start of a file, so it refuses a picture quickly.
func Open(data *io.SectionReader) (*File, error) {
	f := &File{data: data}
	var err error
	f.config, f.format, err = image.DecodeConfig(f.fromStart())
	width, height := f.config.Width, f.config.Height
	switch {
	case err != nil || min(width, height) < 1:
		return nil, errors.New("not a PNG, JPEG, WebP or BMP file that can be read; open it in a photo editor and save it as a JPEG or a PNG, because a new name does not convert a file such as a HEIC photo")
	case max(width, height) > maxSide || int64(width)*int64(height) > maxPixels:
		return nil, fmt.Errorf("%dx%d is over %d pixels a side, or %d million in all; make it smaller in a photo editor", width, height, maxSide, maxPixels/1_000_000)
	}
	f.metadata = readMetadata(f.stream())
	f.Size = f.metadata.turnSize(image.Pt(width, height))
	return f, nil
}

func (f *File) fromStart() *io.SectionReader { return io.NewSectionReader(f.data, 0, f.data.Size()) }

func (f *File) stream() io.Reader {
	if f.format == "jpeg" {
		return &tidyJPEG{file: f.data}
	}
	return f.fromStart()
}

// CheckMemory returns an error if Decode would need more than so many bytes.
func (f *File) CheckMemory(cut Cut, free int64) error {
	const kept = 4 // bytes for each pixel
	needed := int64(f.Size.X)*int64(f.Size.Y)*f.bitsPerPixel()/8 + kept*int64(cut.Size.X)*int64(cut.Size.Y)
	if needed > free {
		return fmt.Errorf("%w: %dx%d takes %d MiB to read, and only %d are free", ErrNoMemory, f.config.Width, f.config.Height, needed>>20+1, max(free, 0)>>20)
	}
	return nil
}

// bitsPerPixel returns about how much memory the decoder takes.
func (f *File) bitsPerPixel() int64 {
	bits := int64(32)
	model := f.config.ColorModel
	if model == color.RGBA64Model || model == color.NRGBA64Model {
		bits = 64
	}
	const interlaceAt = 28 // in a PNG file
	switch {
	case f.format == "jpeg" && (model == color.RGBAModel || model == color.CMYKModel): // the decoder converts it into a second picture
		return jpegBitsPerPixel(f.data) + bits
	case f.format == "jpeg":
		return jpegBitsPerPixel(f.data)
	case f.format == "webp", f.format == "png" && bytesAt(f.data, interlaceAt, 1)[0] != 0: // these are decoded in several passes
		return 2 * bits
	}
	return bits
}

// Decode shrinks the picture first. Its colours are then corrected, and it is turned upright, in a small part of the time and the memory.
func (f *File) Decode(cut Cut) (Picture, error) {
	checksum := crc32.NewIEEE()
	if _, err := io.Copy(checksum, f.fromStart()); err != nil {
		return Picture{}, err
	}
	whole, _, err := image.Decode(f.stream())
	if err != nil {
		return Picture{}, fmt.Errorf("damaged (%w); save it again as a PNG", err)
	}
	if f.format == "webp" {
		widenLevels(whole)
	}
	part := image.Rectangle{Max: f.metadata.turnSize(cut.Part)}
	part = part.Add(whole.Bounds().Min.Add(whole.Bounds().Size().Sub(part.Max).Div(2)))
	small := shrink(whole, part, f.metadata.turnSize(cut.Size))
	if IsLarge(f.Size) {
		heap.Release()
	}
	if f.metadata.toSRGB != nil {
		f.metadata.toSRGB.apply(small)
	}
	return Picture{f.metadata.turn(small), f.Size, checksum.Sum32()}, nil
}

// IsLarge reports whether a picture is larger than any sprite. A board needs a noticeable time to decode it.
func IsLarge(size image.Point) bool { return size.X*size.Y > 256*256 }
