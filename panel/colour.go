package panel

import (
	"image/color"

	"glowpop/internal/look"
)

// Colour is one of the colours below, which follow the look, or a fixed one from [RGB].
// The zero value stands for the usual colour of whatever is drawn.
type Colour uint32

// The colours of the look, by their purpose.
const (
	Card    Colour = 1 + look.Card    // surfaces
	Raised  Colour = 1 + look.Raised  // buttons
	Pressed Colour = 1 + look.Pressed // a button under a finger
	Rail    Colour = 1 + look.Rail    // lines
	Bright  Colour = 1 + look.Bright  // text
	Quiet   Colour = 1 + look.Quiet   // less important text
	Faint   Colour = 1 + look.Faint   // what is disabled, and the rims of buttons
	Accent  Colour = 1 + look.Accent  // the primary button, and what needs attention
	Glowing Colour = 1 + look.Glowing // the accent under a finger
	Ink     Colour = 1 + look.Ink     // text on the accent
	LampInk Colour = 1 + look.LampInk // text that is dark in every look, for a bright picture
)

const isFixed Colour = 1 << 24

// RGB returns the colour that is written as 0xRRGGBB. It is the same in every look.
func RGB(hex uint32) Colour { return isFixed | Colour(hex)&(isFixed-1) }

func (f *Frame) rgba(colour Colour) color.RGBA {
	if colour == 0 {
		colour = Bright
	}
	if colour > LampInk {
		return look.RGB(uint32(colour))
	}
	return f.palette[colour-1]
}
