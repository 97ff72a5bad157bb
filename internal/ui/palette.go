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
	Faint                 // what is disabled
	Accent                // the primary button, and what needs attention
	Glowing               // the accent under a finger, and sparks
	Ink                   // text on the accent
	colours
)

// Palette gives each Colour its value.
type Palette [colours]color.RGBA

// NightPalette returns the built-in colours.
func NightPalette() Palette {
	return Palette{
		Card:    {0x18, 0x20, 0x52, 255},
		Raised:  {0x29, 0x34, 0x73, 255},
		Pressed: {0x4a, 0x59, 0xad, 255},
		Rail:    {0x3c, 0x48, 0x8e, 255},
		Bright:  {0xf2, 0xf4, 0xff, 255},
		Quiet:   {0xa3, 0xad, 0xde, 255},
		Faint:   {0x66, 0x71, 0xb0, 255},
		Accent:  {0xff, 0xc3, 0x4a, 255},
		Glowing: {0xff, 0xe9, 0xb0, 255},
		Ink:     {0x21, 0x18, 0x08, 255},
	}
}
