package raster

import (
	"encoding/binary"
	"image"
)

// Halve returns a picture in which each pixel is the mean of four. It returns nil if a side is odd, or
// if the picture is not a mask or an RGBA one.
func Halve(picture image.Image) image.Image {
	size := picture.Bounds().Size()
	if size.X%2 != 0 || size.Y%2 != 0 {
		return nil
	}
	bounds := image.Rectangle{Max: size.Div(2)}
	switch from := picture.(type) {
	case *image.Alpha:
		half := image.NewAlpha(bounds)
		for y := range bounds.Dy() {
			halveMaskRow(half.Pix[y*half.Stride:][:bounds.Dx()], from.Pix[2*y*from.Stride:], from.Pix[(2*y+1)*from.Stride:])
		}
		return half
	case *image.RGBA:
		return halveColours(from.Pix, from.Stride, bounds, false)
	case *image.NRGBA:
		return halveColours(from.Pix, from.Stride, bounds, true)
	}
	return nil
}

func halveMaskRow(half, above, below []uint8) {
	for x := range half {
		half[x] = uint8((uint(above[2*x]) + uint(above[2*x+1]) + uint(below[2*x]) + uint(below[2*x+1]) + 2) / 4)
	}
}

// halveColours works on two channels with each addition.
func halveColours(pixels []uint8, stride int, bounds image.Rectangle, needsPremultiplying bool) *image.RGBA {
	const pair = 0x00ff00ff
	half := image.NewRGBA(bounds)
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			corner := 2*y*stride + 8*x
			low, high := uint32(0x00020002), uint32(0x00020002) // for rounding
			for _, at := range [...]int{corner, corner + 4, corner + stride, corner + stride + 4} {
				p := binary.LittleEndian.Uint32(pixels[at:])
				if alpha := p >> 24; needsPremultiplying && alpha != 255 {
					p = p&pair*(alpha+1)>>8&pair | p&0xff00*(alpha+1)>>8&0xff00 | alpha<<24
				}
				low, high = low+p&pair, high+p>>8&pair
			}
			binary.LittleEndian.PutUint32(half.Pix[y*half.Stride+4*x:], low>>2&pair|high>>2&pair<<8)
		}
	}
	return half
}
