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
	// OwnPictures names the Pictures that a theme's folder has replaced, and OwnColours has the colours
	// that it has set. Those are used in every [Look]. A colour that is not set is zero.
	OwnPictures []string
	OwnColours  Palette
	Strings     *locale.Catalog
	// ExtraFont, if not nil, has characters that the built-in font lacks.
	ExtraFont *sfnt.Font
	// Cities returns the map that lamps stand on, with its names in a language.
	Cities func(language string) []assets.City
}

// BuiltInTheme returns the game's own theme, which overrides nothing.
func BuiltInTheme() *Theme {
	return &Theme{Pictures: assets.Sprites{}, Strings: locale.NewCatalog(), Cities: assets.Cities}
}
