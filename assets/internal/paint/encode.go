package main

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
)

// encode returns a PNG file that is quick to decode. Package png picks the filter that packs
// best, mostly Paeth, and undoing that is half of a sprite's cost on ARM. This one always takes
// the difference from the row above. The level is one of package zlib.
func encode(picture *image.NRGBA, level int) []byte {
	const rgb, rgba, up = 2, 6, 2 // as the PNG standard numbers them
	kind, channels := byte(rgba), 4
	if picture.Opaque() {
		kind, channels = rgb, 3
	}
	var packed bytes.Buffer
	packer, _ := zlib.NewWriterLevel(&packed, level) // nothing here can fail
	above := make([]byte, picture.Stride)
	for y := range picture.Rect.Dy() {
		row, filtered := picture.Pix[y*picture.Stride:][:picture.Stride], []byte{up}
		for i := range row {
			if i%4 < channels {
				filtered = append(filtered, row[i]-above[i])
			}
		}
		packer.Write(filtered)
		above = row
	}
	packer.Close()

	header := binary.BigEndian.AppendUint32(nil, uint32(picture.Rect.Dx()))
	header = binary.BigEndian.AppendUint32(header, uint32(picture.Rect.Dy()))
	file := appendChunk([]byte("\x89PNG\r\n\x1a\n"), "IHDR", append(header, 8, kind, 0, 0, 0))
	return appendChunk(appendChunk(file, "IDAT", packed.Bytes()), "IEND", nil)
}

func appendChunk(file []byte, name string, data []byte) []byte {
	body := append([]byte(name), data...)
	file = append(binary.BigEndian.AppendUint32(file, uint32(len(data))), body...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(body))
}
