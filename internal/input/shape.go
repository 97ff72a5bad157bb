package input

import (
	"image"

	"glowpop/display"
)

// A range that is nearly square is neither wide nor tall. It says nothing about the screen's shape.
func isWide(size image.Point) bool { return 4*int64(size.X) > 5*int64(size.Y) }
func isTall(size image.Point) bool { return isWide(image.Pt(size.Y, size.X)) }

// IsTransposed reports whether a touchscreen's range is wide on a tall screen, or tall on a wide one.
func IsTransposed(rawRange image.Rectangle, screen image.Point) bool {
	raw := rawRange.Size()
	return isWide(raw) && isTall(screen) || isTall(raw) && isWide(screen)
}

// driversRotation returns the rotation that a driver has applied to its touches already. If the kernel
// turns the picture sideways, the owner may have swapped the touch axes to match.
func driversRotation(rawRange image.Rectangle, screen image.Point, mounting display.Rotation) display.Rotation {
	if mounting%180 != 0 && IsTransposed(rawRange, screen) {
		return mounting
	}
	return 0
}
