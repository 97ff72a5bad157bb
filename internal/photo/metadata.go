//go:build !js

package photo

import (
	"bytes"
	"encoding/binary"
	"io"

	// The main package of imaging is not used. It links 32 MiB of data, which Linux refuses to map on a small board.
	"github.com/kovidgoyal/imaging/prism/meta/autometa"
	"github.com/kovidgoyal/imaging/prism/meta/icc"
	_ "golang.org/x/image/webp"
)

// exifOrientations has the values of the Orientation tag. A picture that is upright has 1.
var exifOrientations = map[int]orientation{
	2: {mirrorX: true},
	3: {mirrorX: true, mirrorY: true},
	4: {mirrorY: true},
	5: {swap: true},
	6: {mirrorY: true, swap: true},
	7: {mirrorX: true, mirrorY: true, swap: true},
	8: {mirrorX: true, swap: true},
}

// readMetadata leaves out what is damaged, because the picture can still be drawn.
func readMetadata(file io.Reader) (m metadata) {
	found, _, err := autometa.Load(file)
	if err != nil || found == nil {
		return m
	}
	m.orientation = orientationIn(found.ExifData())
	if data, _ := found.ICCProfileData(); countsFit(data) {
		if profile, _ := found.ICCProfile(); profile != nil && !profile.IsSRGB() {
			m.toSRGB = toSRGB(profile)
		}
	}
	return m
}

// orientationIn reads one tag. The library's reader gives up at an empty tag, and never returns from directories that form a circle.
func orientationIn(exif []byte) orientation {
	const orientationTag, entrySize = 0x112, 12
	data := bytes.NewReader(bytes.TrimPrefix(exif, []byte("Exif\x00\x00")))
	var order binary.ByteOrder = binary.BigEndian
	if string(bytesAt(data, 0, 2)) == "II" {
		order = binary.LittleEndian
	}
	directory := int64(order.Uint32(bytesAt(data, 4, 4)))
	for i := range int64(order.Uint16(bytesAt(data, directory, 2))) {
		if entry := bytesAt(data, directory+2+i*entrySize, entrySize); order.Uint16(entry) == orientationTag {
			return exifOrientations[int(order.Uint16(entry[8:]))]
		}
	}
	return orientation{}
}

// countsFit reports whether the tags and the curves of a colour profile lie within it. The library allocates whatever they claim.
func countsFit(profile []byte) bool {
	const tableAt, entrySize = 128, 12
	data, size := bytes.NewReader(profile), int64(len(profile))
	number := func(at int64) int64 { return int64(binary.BigEndian.Uint32(bytesAt(data, at, 4))) }
	end := tableAt + 4 + entrySize*number(tableAt)
	for entry := int64(tableAt + 4); entry < end && end <= size; entry += entrySize {
		at := number(entry + 4)
		if at < end || at+number(entry+8) > size || string(bytesAt(data, at, 4)) == "curv" && number(at+8) > size {
			return false
		}
	}
	return end <= size
}

// toSRGB returns nil for a profile that is not of red, green and blue.
func toSRGB(profile *icc.Profile) *colourMap {
	const channels, keepBlack, clamp, mapGamut, optimise = 3, true, true, false, true
	pipeline, err := profile.CreateTransformerToSRGB(icc.RelativeColorimetricRenderingIntent, keepBlack, channels, clamp, mapGamut, optimise)
	if err != nil {
		return nil
	}
	return &colourMap{convert: pipeline.Transform}
}
