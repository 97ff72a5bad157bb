// Package look has what a program shows and plays: its colours, pictures, strings, fonts and sounds.
package look

// Look is a built-in set of colours and sprites.
type Look string

// The looks.
const (
	Night        Look = "night"
	Day          Look = "day"
	HighContrast Look = "contrast"
)

// All returns all the looks. The first is the default.
func All() []Look { return []Look{Night, Day, HighContrast} }

// Palette returns the look's colours. A test measures their contrasts on every screen.
func (look Look) Palette() Palette {
	switch look {
	case Day:
		return Palette{
			Card: RGB(0xffffff), Raised: RGB(0xdcebf8), Pressed: RGB(0xb9d5ee), Rail: RGB(0x8fa5ba),
			Bright: RGB(0x16243a), Quiet: RGB(0x3f5168), Faint: RGB(0x5f7390),
			Accent: RGB(0xb43c0b), Glowing: RGB(0x8a2f0c), Ink: RGB(0xffffff), LampInk: RGB(0x211808),
		}
	case HighContrast:
		return Palette{
			Card: RGB(0x141414), Raised: RGB(0x242424), Pressed: RGB(0x484848), Rail: RGB(0x9c9c9c),
			Bright: RGB(0xffffff), Quiet: RGB(0xececec), Faint: RGB(0xb8b8b8),
			Accent: RGB(0xffe600), Glowing: RGB(0xfff7a8), Ink: RGB(0x000000), LampInk: RGB(0x000000),
		}
	}
	return Palette{
		Card: RGB(0x182052), Raised: RGB(0x293473), Pressed: RGB(0x3c4997), Rail: RGB(0x3c488e),
		Bright: RGB(0xf2f4ff), Quiet: RGB(0xbac3ed), Faint: RGB(0x808cca),
		Accent: RGB(0xffc34a), Glowing: RGB(0xffe9b0), Ink: RGB(0x211808), LampInk: RGB(0x211808),
	}
}
