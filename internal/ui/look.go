package ui

import (
	"bytes"
	"embed"
	"image"
	"image/png"
	"slices"
)

// Look is a built-in set of colours and sprites, which the player chooses in the settings.
type Look string

// The looks.
const (
	Night        Look = "night"
	Day          Look = "day"
	HighContrast Look = "contrast"
)

// Looks returns all the looks. The first is the default.
func Looks() []Look { return []Look{Night, Day, HighContrast} }

// Palette returns the look's colours. A test measures their contrasts on every screen.
func (look Look) Palette() Palette {
	switch look {
	case Day:
		return Palette{
			Card: rgb(0xffffff), Raised: rgb(0xdcebf8), Pressed: rgb(0xb9d5ee), Rail: rgb(0x8fa5ba),
			Bright: rgb(0x16243a), Quiet: rgb(0x3f5168), Faint: rgb(0x5f7390),
			Accent: rgb(0xb43c0b), Glowing: rgb(0x8a2f0c), Ink: rgb(0xffffff), LampInk: rgb(0x211808),
		}
	case HighContrast:
		return Palette{
			Card: rgb(0x141414), Raised: rgb(0x242424), Pressed: rgb(0x484848), Rail: rgb(0x9c9c9c),
			Bright: rgb(0xffffff), Quiet: rgb(0xececec), Faint: rgb(0xb8b8b8),
			Accent: rgb(0xffe600), Glowing: rgb(0xfff7a8), Ink: rgb(0x000000), LampInk: rgb(0x000000),
		}
	}
	return Palette{
		Card: rgb(0x182052), Raised: rgb(0x293473), Pressed: rgb(0x3c4997), Rail: rgb(0x3c488e),
		Bright: rgb(0xf2f4ff), Quiet: rgb(0xbac3ed), Faint: rgb(0x808cca),
		Accent: rgb(0xffc34a), Glowing: rgb(0xffe9b0), Ink: rgb(0x211808), LampInk: rgb(0x211808),
	}
}

// lookSprites has a folder for each look but Night, with only the sprites that differ from Night's.
//
//go:embed looks
var lookSprites embed.FS

// PaletteIn returns the colours of a look, with the theme's own in their place.
func (t *Theme) PaletteIn(look Look) Palette {
	palette, ownColours := look.Palette(), t.OwnColours
	ownColours[LampInk] = ownColours[Ink]
	for i, own := range ownColours {
		if own.A != 0 {
			palette[i] = own
		}
	}
	return palette
}

// lookPictures is the sprites of a look, with the theme's own in their place.
type lookPictures struct {
	theme *Theme
	look  Look
}

func (p lookPictures) Names() []string { return p.theme.Pictures.Names() }

func (p lookPictures) Image(name string) image.Image {
	file, err := lookSprites.ReadFile("looks/" + string(p.look) + "/" + name + ".png")
	if err != nil || slices.Contains(p.theme.OwnPictures, name) {
		return p.theme.Pictures.Image(name)
	}
	picture, _ := png.Decode(bytes.NewReader(file)) // it is embedded, and tested
	return picture
}
