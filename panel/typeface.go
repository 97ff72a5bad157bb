package panel

import (
	"image"
	"slices"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"glowpop/assets"
	"glowpop/internal/look"
	"glowpop/internal/raster"
)

// em is the size at which text is measured. Widths scale with the size, because there is no hinting.
const em = 1024

type typeface struct {
	fonts    []*sfnt.Font // in the order in which they are tried
	builtIn  *sfnt.Font
	buffer   sfnt.Buffer
	advances map[rune]int
	ascii    [128]int // the same, but quicker to look up; 0 until known
	path     raster.Path
}

func newTypeface(theme *look.Theme) *typeface {
	builtIn, err := sfnt.Parse(assets.Font())
	if err != nil {
		panic(err) // it is embedded, and tested
	}
	fonts := slices.DeleteFunc([]*sfnt.Font{theme.Font, builtIn, theme.ExtraFont}, func(f *sfnt.Font) bool { return f == nil })
	return &typeface{fonts: fonts, builtIn: builtIn, advances: map[rune]int{}}
}

// known returns r and the first font that can draw it. If none can, it returns a space for any kind of
// space, and otherwise "?". That can happen with a theme, or with a name that was edited by hand.
func (t *typeface) known(r rune) (rune, *sfnt.Font, sfnt.GlyphIndex) {
	for _, owner := range t.fonts {
		isBuiltIn := owner == t.builtIn // it is tested, and loading a glyph takes time
		if index, _ := owner.GlyphIndex(&t.buffer, r); index != 0 && (isBuiltIn || look.CanDraw(owner, &t.buffer, r)) {
			return r, owner, index
		}
	}
	if unicode.IsSpace(r) {
		return t.known(' ')
	}
	return t.known('?')
}

// trim is how much to take off each side of a sign that the built-in font makes as wide as a Chinese character.
func (t *typeface) trim(r rune, owner *sfnt.Font) int {
	switch {
	case owner != t.builtIn:
	case r == '×':
		return em / 8
	case r == '·':
		return em / 3
	}
	return 0
}

func (t *typeface) advance(r rune) int {
	if uint(r) >= uint(len(t.ascii)) {
		return t.lookUpAdvance(r)
	}
	if t.ascii[r] == 0 {
		t.ascii[r] = t.lookUpAdvance(r)
	}
	return t.ascii[r]
}

func (t *typeface) lookUpAdvance(r rune) int {
	width, ok := t.advances[r]
	if !ok {
		_, owner, index := t.known(r)
		exact, _ := owner.GlyphAdvance(&t.buffer, index, fixed.I(em), font.HintingNone)
		width = exact.Round() - 2*t.trim(r, owner)
		t.advances[r] = width
	}
	return width
}

// width returns the width of a text in pixels.
func (t *typeface) width(text string, size int) int {
	sum := 0
	for _, r := range text {
		sum += t.advance(r)
	}
	return (sum*size + em - 1) / em
}

// glyph draws a character whose origin is a number of quarter pixels to the right of (0, 0).
// The mask is valid until the next call.
func (t *typeface) glyph(r rune, size, quarters int) (mask image.Image, at image.Rectangle) {
	r, owner, index := t.known(r)
	outline, _ := owner.LoadGlyph(&t.buffer, index, fixed.I(size), nil) // known has checked it
	origin := fixed.Point26_6{X: fixed.Int26_6(16*quarters - t.trim(r, owner)*size*64/em)}
	bounds := outline.Bounds().Add(origin)
	at = image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil(), bounds.Max.Y.Ceil())
	origin = origin.Sub(fixed.P(at.Min.X, at.Min.Y))
	point := func(p fixed.Point26_6) raster.Point {
		return image.Pt(int(p.X+origin.X), int(p.Y+origin.Y)).Mul(raster.One / 64)
	}
	t.path.Reset(at.Size())
	for i := range outline {
		switch points := &outline[i].Args; outline[i].Op {
		case sfnt.SegmentOpMoveTo:
			t.path.MoveTo(point(points[0]))
		case sfnt.SegmentOpLineTo:
			t.path.LineTo(point(points[0]))
		case sfnt.SegmentOpQuadTo:
			t.path.QuadTo(point(points[0]), point(points[1]))
		case sfnt.SegmentOpCubeTo:
			t.path.CubeTo(point(points[0]), point(points[1]), point(points[2]))
		}
	}
	return t.path.Fill(), at
}
