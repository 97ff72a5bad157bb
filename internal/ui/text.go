package ui

import (
	"image"
	"image/color"
	"strings"
	"unicode/utf8"

	"glowpop/display"
)

// Sizes of type, in units.
const (
	Small = 17
	Body  = 21
	Large = 30
	Huge  = 46
)

// Text is set at no less than legible pixels where there is room, and counts as cramped below tiny.
const (
	legible = 11
	tiny    = 9
)

// Align places text across its rectangle.
type Align int

// The alignments.
const (
	Centre Align = iota
	Left
	Right
)

// Style is how text looks. Its size is the greatest: text shrinks to fit.
type Style struct {
	Size   int
	Colour color.RGBA
	Align  Align
}

// TypeSize converts a size of type to pixels.
func (f *Frame) TypeSize(units int) int { return max(f.Px(units), legible) }

// Width returns the width of a line at a size in pixels.
func (f *Frame) Width(text string, size int) int { return f.font.width(text, size) }

// Text draws one line, midway down r.
func (f *Frame) Text(r image.Rectangle, text string, style Style) {
	size := min(f.TypeSize(style.Size), r.Dy())
	for size > 1 && f.Width(text, size) > r.Dx() {
		size--
	}
	f.noteSize(text, size)
	f.Lettering(r, text, size, style)
}

func (f *Frame) noteSize(text string, size int) {
	if size < tiny && text != "" {
		f.Cramped = append(f.Cramped, text)
	}
}

// Paragraph draws wrapped text from the top of r.
func (f *Frame) Paragraph(r image.Rectangle, text string, style Style) {
	pitch := func(size int) int { return size * 4 / 3 }
	size := f.TypeSize(style.Size)
	lines := func(width int) (n int) {
		for rest := text; rest != ""; n++ {
			_, rest = f.wrap(rest, size, width)
		}
		return n
	}
	for size > 1 && lines(r.Dx())*pitch(size) > r.Dy() {
		size--
	}
	f.noteSize(text, size)
	// Narrowing the lines, short of needing another, evens them out.
	width := r.Dx()
	for n := lines(width); width > 4*size && n > 1 && lines(width-size) == n; {
		width -= size
	}
	for text != "" {
		var line string
		line, text = f.wrap(text, size, width)
		f.Lettering(CutTop(&r, pitch(size)), line, size, style)
	}
}

// wrap splits off the first line. It breaks at spaces and around Chinese characters, but leaves
// no punctuation stranded on the wrong side.
func (f *Frame) wrap(text string, size, width int) (line, rest string) {
	const closing, opening, firstHan, noBreak = "，。：；！？、）”…", "（“", 0x2e80, '\u00a0'
	sum, end, previous := 0, 0, ' '
	for i, r := range text {
		if r == '\n' {
			return text[:i], text[i+1:]
		}
		han := (r >= firstHan || previous >= firstHan) && r != noBreak && previous != noBreak &&
			!strings.ContainsRune(closing, r) && !strings.ContainsRune(opening, previous)
		if r == ' ' || han {
			end = i
		}
		if sum += f.font.advance(r); sum*size > width*em && i > 0 {
			if end == 0 {
				end = i
			}
			return strings.TrimRight(text[:end], " "), strings.TrimLeft(text[end:], " ")
		}
		previous = r
	}
	return text, ""
}

// Shorten returns text cut to at most n characters.
func Shorten(text string, n int) string {
	for utf8.RuneCountInString(text) > n {
		_, last := utf8.DecodeLastRuneInString(text)
		text = text[:len(text)-last]
	}
	return text
}

// Lettering draws one line at exactly a size in pixels, whether it fits r or not.
func (f *Frame) Lettering(r image.Rectangle, text string, size int, style Style) {
	x := r.Min.X
	switch slack := r.Dx() - f.Width(text, size); style.Align {
	case Centre:
		x += slack / 2
	case Right:
		x += slack
	}
	// Capitals and Chinese characters both have their middle 0.37 em above the baseline.
	baseline := r.Min.Y + (r.Dy()*50+size*37+50)/100
	pen := 0
	for _, c := range text {
		// Small type needs its letters placed to a quarter of a pixel to look evenly spaced.
		quarters := (pen*size*4 + em/2) / em
		if size > 24 {
			quarters = (quarters + 2) &^ 3
		}
		if pen += f.font.advance(c); c == ' ' {
			continue
		}
		e := f.cache.get(key{"glyph", image.Pt(size, size), style.Colour, int(c), quarters & 3}, func() (*display.Sprite, image.Point) {
			mask, at := f.font.glyph(c, size, quarters&3)
			return f.screen.NewStencil(mask, at.Size(), style.Colour), at.Min
		})
		f.screen.Draw(e.sprite, e.offset.Add(image.Pt(x+quarters/4, baseline)))
	}
}
