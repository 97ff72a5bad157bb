package ui

import (
	"image"

	"golang.org/x/image/font/sfnt"

	"glowpop/assets"
	"glowpop/internal/locale"
)

// SpriteName names a PNG sprite. A test checks every constant of this type against the files.
type SpriteName string

// Pictures is a set of sprites, such as an assets.Sprites.
type Pictures interface {
	Names() []string
	Image(name string) image.Image
}

// Theme has the pictures, colours, strings, font and map. It does not include the layout.
type Theme struct {
	Pictures Pictures
	Palette  Palette
	Strings  *locale.Catalog
	// ExtraFont, if not nil, has characters that the built-in font lacks.
	ExtraFont *sfnt.Font
	// Cities returns the map that lamps stand on, with its names in a language.
	Cities func(language string) []assets.City
}

// BuiltInTheme returns the game's own look.
func BuiltInTheme() *Theme {
	return &Theme{Pictures: assets.Sprites{}, Palette: NightPalette(), Strings: locale.NewCatalog(), Cities: assets.Cities}
}
