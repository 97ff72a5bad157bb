package input

import (
	"image"

	"glowpop/display"
)

// A range that is nearly square is neither wide nor tall. It says nothing about the screen's shape.
func isWide(size image.Point) bool { return 4*int64(size.X) > 5*int64(size.Y) }
func isTall(size image.Point) bool { return isWide(image.Pt(size.Y, size.X)) }

// DriversRotation returns the rotation that a driver has applied to its touches already. If the kernel turns the picture sideways,
// the owner may have swapped the touch axes to match. The range is then wide on a tall panel, or tall on a wide one.
func DriversRotation(rawRange image.Rectangle, screen image.Point, mounting display.Rotation) display.Rotation {
	raw := rawRange.Size()
	if mounting%180 != 0 && (isWide(raw) && isTall(screen) || isTall(raw) && isWide(screen)) {
		return mounting
	}
	return 0
}
