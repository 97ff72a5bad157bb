package theme

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"io"
)

// header is what a picture's file says before its pixels.
type header struct {
	image.Config
	orientation orientation
	// bytesPerFourPixels is about how much memory Go's decoder takes. Four pixels may share one colour.
	bytesPerFourPixels int64
}

func (h header) decodingBytes() int64 {
	return int64(h.Width) * int64(h.Height) * h.bytesPerFourPixels / 4
}

func readHeader(file *io.SectionReader) (h header, err error) {
	var format string
	h.Config, format, err = image.DecodeConfig(file)
	h.bytesPerFourPixels = 16
	if h.ColorModel == color.RGBA64Model || h.ColorModel == color.NRGBA64Model {
		h.bytesPerFourPixels = 32
	}
	switch format {
	case "jpeg":
		h.readJPEG(file)
	case "png":
		h.readPNG(file)
	}
	return h, err
}

// maxBlocks is how many segments or chunks of a file are looked at. A phone writes a few dozen.
const maxBlocks = 1000

// bytesAt returns zeros for what is past the end of the file.
func bytesAt(file io.ReaderAt, at int64, count int) []byte {
	data := make([]byte, count)
	_, _ = file.ReadAt(data, at) // the decoder reports a file that is cut short
	return data
}

// readJPEG follows the segments up to the one that describes the frame. A search for their markers
// would also find those of the thumbnail.
func (h *header) readJPEG(file io.ReaderAt) {
	const baseline, progressive, app1 = 0xc0, 0xc2, 0xe1
	at, hasExif := int64(2), false
	for range maxBlocks {
		start := bytesAt(file, at, 20)
		marker, length := start[1], int(binary.BigEndian.Uint16(start[2:]))
		switch {
		case start[0] != 0xff || marker == 0xff: // there may be padding between segments
			at++
			continue
		case marker == app1 && !hasExif && bytes.HasPrefix(start[4:], []byte("Exif\x00\x00")):
			h.orientation, hasExif = orientationIn(bytesAt(file, at+10, length)), true
		case marker >= baseline && marker <= progressive:
			if h.ColorModel == color.YCbCrModel {
				// Each of the two colour channels may have fewer samples than the brightness.
				samples := func(factors byte) int64 { return max(1, int64(factors>>4)*int64(factors&15)) }
				h.bytesPerFourPixels = 4 + 8*samples(start[14])/samples(start[11])
			}
			if marker == progressive { // the decoder also keeps four bytes for each sample
				h.bytesPerFourPixels *= 5
			}
			return
		}
		at += 2 + int64(length)
	}
}

// readPNG follows the chunks up to the first one with pixels.
func (h *header) readPNG(file io.ReaderAt) {
	const interlaceAt, maxExif = 28, 1 << 16
	if bytesAt(file, interlaceAt, 1)[0] != 0 { // each pass is a picture too
		h.bytesPerFourPixels *= 2
	}
	at := int64(8)
	for range maxBlocks {
		start := bytesAt(file, at, 8)
		length := int64(binary.BigEndian.Uint32(start))
		switch string(start[4:]) {
		case "eXIf":
			h.orientation = orientationIn(bytesAt(file, at+8, int(min(length, maxExif))))
		case "IDAT":
			return
		}
		at += 12 + length
	}
}
