package theme

import (
	"bytes"
	"encoding/binary"
	"image"
)

// orientation says how a camera's picture must be turned to stand upright. A pixel's x and y are
// mirrored first, and are then swapped.
type orientation struct{ mirrorX, mirrorY, swap bool }

// exifOrientations has the values of the Orientation tag. A picture that is upright has 1.
var exifOrientations = [...]orientation{
	2: {mirrorX: true},
	3: {mirrorX: true, mirrorY: true},
	4: {mirrorY: true},
	5: {swap: true},
	6: {mirrorY: true, swap: true},
	7: {mirrorX: true, mirrorY: true, swap: true},
	8: {mirrorX: true, swap: true},
}

// orientationIn reads the tag from EXIF data. Damaged data leaves the picture as it is.
func orientationIn(exif []byte) orientation {
	const orientationTag, entrySize = 0x112, 12
	var order binary.ByteOrder = binary.BigEndian
	if bytes.HasPrefix(exif, []byte("II")) {
		order = binary.LittleEndian
	}
	data := bytes.NewReader(exif)
	directory := int64(order.Uint32(bytesAt(data, 4, 4)))
	for i := range int64(order.Uint16(bytesAt(data, directory, 2))) {
		entry := bytesAt(data, directory+2+i*entrySize, entrySize)
		if value := int(order.Uint16(entry[8:])); order.Uint16(entry) == orientationTag && value < len(exifOrientations) {
			return exifOrientations[value]
		}
	}
	return orientation{}
}

// turnSize converts between a picture's stored size and its upright size, in either direction.
func (o orientation) turnSize(size image.Point) image.Point {
	if o.swap {
		return image.Pt(size.Y, size.X)
	}
	return size
}

// place returns where a stored pixel belongs, in a picture of some stored size.
func (o orientation) place(p, size image.Point) image.Point {
	if o.mirrorX {
		p.X = size.X - 1 - p.X
	}
	if o.mirrorY {
		p.Y = size.Y - 1 - p.Y
	}
	return o.turnSize(p)
}
