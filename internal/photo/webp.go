package photo

import "image"

// widenLevels corrects a lossy WebP. Its brightness runs from 16 to 235, but Go's decoder returns it as if that were 0 to 255.
func widenLevels(picture image.Image) {
	var planes *image.YCbCr
	switch p := picture.(type) {
	case *image.YCbCr:
		planes = p
	case *image.NYCbCrA:
		planes = &p.YCbCr
	default:
		return
	}
	widen := func(plane []uint8, from, to, span int) {
		for i, level := range plane {
			plane[i] = uint8(min(max(to+(int(level)-from)*255/span, 0), 255))
		}
	}
	widen(planes.Y, 16, 0, 219)
	widen(planes.Cb, 128, 128, 224)
	widen(planes.Cr, 128, 128, 224)
}
