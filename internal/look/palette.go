package look

import "image/color"

// The indexes of a Palette. Package panel says what each colour is for.
const (
	Card = iota
	Raised
	Pressed
	Rail
	Bright
	Quiet
	Faint
	Accent
	Glowing
	Ink
	LampInk // a theme with its own lit lamp sets it together with Ink
	colours
)

// Palette gives each colour its value.
type Palette [colours]color.RGBA

// RGB returns the opaque colour that is written as 0xRRGGBB.
func RGB(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}
