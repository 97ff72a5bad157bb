package theme

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/font/sfnt"

	"glowpop/assets"
	"glowpop/internal/look"
)

// readFont leaves the file open and reads glyphs as they are needed, since a font may be bigger
// than a board's memory.
func (l *Loader) readFont(from folder, name string) error {
	file, err := from.Open(name)
	if err != nil {
		return err
	}
	collection, err := sfnt.ParseCollectionReaderAt(file.(io.ReaderAt))
	if err == nil {
		l.Theme.ExtraFont, err = collection.Font(0)
	}
	if err != nil {
		return errors.Join(fmt.Errorf("not a font that can be read (%w); use a TrueType or OpenType file", err), file.Close())
	}
	l.fontPath = from.path(name)
	return nil
}

// warnOfMissingGlyphs names the characters that would show as "?".
func (l *Loader) warnOfMissingGlyphs(dir string) {
	characters := l.characters()
	if len(characters) == 0 {
		return
	}
	builtIn, _ := sfnt.Parse(assets.Font()) // it is embedded, and tested
	var buffer sfnt.Buffer
	has := func(font *sfnt.Font, c rune) bool {
		if font == nil {
			return false
		}
		glyph, _ := font.GlyphIndex(&buffer, c)
		return glyph != 0
	}
	var missing, damaged []rune
	seen := map[rune]bool{}
	for _, c := range characters {
		switch {
		case seen[c] || unicode.IsSpace(c) || has(builtIn, c):
		case !has(l.Theme.ExtraFont, c):
			missing = append(missing, c)
		case !look.CanDraw(l.Theme.ExtraFont, &buffer, c):
			damaged = append(damaged, c)
		}
		seen[c] = true
	}
	if len(missing) > 0 {
		l.Warn(fmt.Errorf("%s: no font has the characters %.20q; put a .ttf or .otf file that has them in the folder", dir, string(missing)))
	}
	if len(damaged) > 0 {
		l.Warn(fmt.Errorf("%s: its glyphs for %.20q cannot be drawn; use another font, with plain outlines and not colour pictures or bitmaps", l.fontPath, string(damaged)))
	}
}

// characters returns all that the theme's own strings and the names of its stops use.
func (l *Loader) characters() []rune {
	texts := slices.Clone(l.ownStrings)
	for _, language := range l.Theme.Strings.Languages() {
		for stop := range l.Board.Table.Stops {
			texts = append(texts, l.Board.Table.NameOf(stop, language))
		}
	}
	return []rune(strings.Join(texts, ""))
}
