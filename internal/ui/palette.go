package ui

import "image/color"

// Colour names a colour by its purpose. A [Palette] gives it a value.
type Colour uint8

// The colours.
const (
	Card    Colour = iota // surfaces
	Raised                // buttons
	Pressed               // a button under a finger
	Rail                  // the lines between lamps
	Bright                // text
	Quiet                 // less important text
	Faint                 // what is disabled, and the rims of buttons
	Accent                // the primary button, and what needs attention
	Glowing               // the accent under a finger, and sparks
	Ink                   // text on the accent
	LampInk               // numbers on a lit lamp or a star; a theme sets it together with Ink
	colours
)

// Palette gives each Colour its value.
type Palette [colours]color.RGBA

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}
