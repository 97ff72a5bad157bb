package look

import "image"

// maxGradientSide is the longest that the short side of a gradient may be.
const maxGradientSide = 64

// IsGradient reports whether a background of some size is too small to show anything but its colours. It has no shape to keep.
func IsGradient(size image.Point) bool { return min(size.X, size.Y) <= maxGradientSide }

// Cover returns the middle of a background, in the shape of a screen. It returns all of a gradient.
func Cover(background image.Image, screen image.Point) image.Image {
	r := background.Bounds()
	whole, canCrop := background.(interface {
		SubImage(image.Rectangle) image.Image
	})
	if !canCrop || IsGradient(r.Size()) {
		return background
	}
	size := image.Pt(min(r.Dx(), r.Dy()*screen.X/screen.Y), min(r.Dy(), r.Dx()*screen.Y/screen.X))
	return whole.SubImage(image.Rectangle{Max: size}.Add(r.Min.Add(r.Size().Sub(size).Div(2))))
}
