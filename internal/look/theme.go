package look

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"glowpop/internal/audio"
	"glowpop/internal/locale"
)

// Pictures is a set of named pictures.
type Pictures interface {
	Names() []string
	Image(name string) image.Image
}

// Theme starts as the built-in files. A program and its owner may then add to it, or replace parts of it.
type Theme struct {
	Pictures Pictures
	// OwnPictures names the Pictures that have been replaced, and OwnColours has the colours that have been set.
	// Those are used in every [Look]. A colour that is not set is zero.
	OwnPictures []string
	OwnColours  Palette
	Strings     *locale.Catalog
	// Font, if not nil, is tried before the built-in font, and ExtraFont after it.
	Font, ExtraFont *sfnt.Font
	Sounds          map[string]audio.Sound

	builtIn fs.FS
}

// NewTheme takes assets.All or assets.Basics.
func NewTheme(builtIn fs.FS) *Theme {
	return &Theme{Pictures: builtInPictures{builtIn}, Strings: locale.NewCatalog(builtIn), Sounds: map[string]audio.Sound{}, builtIn: builtIn}
}

// PaletteIn returns the colours of a look, with the theme's own in their place.
func (t *Theme) PaletteIn(look Look) Palette {
	palette, ownColours := look.Palette(), t.OwnColours
	if slices.Contains(t.OwnPictures, "lamp-on") { // a built-in lamp needs its own ink
		ownColours[LampInk] = ownColours[Ink]
	}
	for i, own := range ownColours {
		if own.A != 0 {
			palette[i] = own
		}
	}
	return palette
}

// PictureIn decodes one of the Pictures, as it is in a look.
func (t *Theme) PictureIn(look Look, name string) image.Image {
	file, err := fs.ReadFile(t.builtIn, "looks/"+string(look)+"/"+name+".png")
	if err != nil || slices.Contains(t.OwnPictures, name) {
		return t.Pictures.Image(name)
	}
	return mustDecode(file)
}

// HalfIn is like PictureIn, for a built-in copy of half the size. It returns nil if there is none.
func (t *Theme) HalfIn(look Look, name string) image.Image {
	_, err := fs.Stat(t.builtIn, "looks/"+string(look)+"/"+name+".png")
	if err == nil || slices.Contains(t.OwnPictures, name) {
		return nil
	}
	file, err := fs.ReadFile(t.builtIn, "halves/"+name+".png")
	if err != nil {
		return nil
	}
	return mustDecode(file)
}

type builtInPictures struct{ files fs.FS }

func (p builtInPictures) Names() (names []string) {
	entries, _ := fs.ReadDir(p.files, "sprites") // it is embedded
	for _, entry := range entries {
		names = append(names, strings.TrimSuffix(entry.Name(), ".png"))
	}
	return names
}

func (p builtInPictures) Image(name string) image.Image {
	file, _ := fs.ReadFile(p.files, "sprites/"+name+".png") // mustDecode refuses a missing file
	return mustDecode(file)
}

// mustDecode is for a PNG file that is built in, or has been checked.
func mustDecode(file []byte) image.Image {
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		panic(err)
	}
	return picture
}

// CanDraw reports whether a font has an outline for a character, if that needs one. Fonts with colour
// pictures or only bitmaps have none.
func CanDraw(f *sfnt.Font, buffer *sfnt.Buffer, r rune) bool {
	index, _ := f.GlyphIndex(buffer, r)
	outline, err := f.LoadGlyph(buffer, index, fixed.I(1024), nil)
	isVisible := unicode.In(r, unicode.Letter, unicode.Number, unicode.Punct, unicode.Symbol)
	return index != 0 && err == nil && (len(outline) > 0 || !isVisible)
}
