// Package photos makes picture files for tests, as phones and cameras write them.
package photos

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/jpeg"
	"image/png"
	"strings"
)

// Quarters returns a picture whose quarters have the brightnesses 1, 2, 3 and 4, times 50, in reading order.
func Quarters(width, height int) image.Image {
	picture := image.NewYCbCr(image.Rect(0, 0, width, height), image.YCbCrSubsampleRatio420)
	for i := range picture.Y {
		picture.Y[i] = byte(50 * (1 + 2*(i%width)/width + 2*(2*(i/width)/height)))
	}
	for i := range picture.Cb {
		picture.Cb[i], picture.Cr[i] = 128, 128
	}
	return picture
}

// Describe returns the size of a picture of Quarters, and the order that they are now in, such as "64x32 1234".
func Describe(picture image.Image) string {
	size, text := picture.Bounds().Size(), ""
	for i := range 4 {
		r, _, _, _ := picture.At(size.X*(1+2*(i%2))/4, size.Y*(1+2*(i/2))/4).RGBA()
		text += fmt.Sprint((r>>8 + 25) / 50)
	}
	return fmt.Sprintf("%dx%d %s", size.X, size.Y, text)
}

// Exif returns EXIF data with an empty tag, and then an orientation. It ends with the marker of a progressive thumbnail.
func Exif(order binary.AppendByteOrder, orientation int) string {
	data := map[string][]byte{"BigEndian": []byte("MM"), "LittleEndian": []byte("II")}[order.String()]
	data = order.AppendUint16(order.AppendUint32(order.AppendUint16(data, 42), 8), 2)
	for count, tag := range [][2]int{{0x100, 3}, {0x112, orientation}} {
		data = order.AppendUint32(order.AppendUint16(order.AppendUint16(data, uint16(tag[0])), 3), uint32(count))
		data = append(order.AppendUint16(data, uint16(tag[1])), 0, 0)
	}
	return string(append(data, 0, 0, 0, 0, 0xff, 0xc2))
}

// Segment returns one segment of a JPEG file.
func Segment(marker byte, data string) string {
	return string(binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(len(data)+2))) + data
}

// JPEG returns a file with some segments before the picture.
func JPEG(picture image.Image, segments ...string) string {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, picture, &jpeg.Options{Quality: 95}) // writing to memory cannot fail
	return "\xff\xd8" + strings.Join(segments, "") + file.String()[2:]
}

// FromPhone returns a JPEG file with padding and a megabyte of other data before the picture.
func FromPhone(picture image.Image, exif string) string {
	const app1, padding = 0xe1, "\xff"
	return JPEG(picture, padding, Segment(app1, "Exif\x00\x00"+exif), strings.Repeat(Segment(app1, strings.Repeat("x", 60000)), 20))
}

// PNG returns a file with some more chunks. Each starts with its type.
func PNG(picture image.Image, chunks ...string) string {
	const headerSize = 33
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // writing to memory cannot fail
	data := bytes.Clone(file.Bytes()[:headerSize])
	for _, chunk := range chunks {
		data = append(binary.BigEndian.AppendUint32(data, uint32(len(chunk)-4)), chunk...)
		data = binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE([]byte(chunk)))
	}
	return string(data) + file.String()[headerSize:]
}
