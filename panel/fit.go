package panel

import "image"

// This file chooses the size of a text. A text shrinks to fit its place, but never below one smallest size.

// Font sizes in pixels. Where there is room, text is at least legible. Below tiny, it cannot be read.
const (
	legible = 11
	tiny    = 9
)

// largeText is the smallest font size with [Frame.LargeText].
const largeText Length = 24

// LargeSize returns the smallest font size in pixels if large text is on, and otherwise 0.
func (f *Frame) LargeSize() int {
	if f.LargeText {
		return f.Px(largeText)
	}
	return 0
}

func (f *Frame) smallestSize() int { return max(tiny, f.LargeSize()) }

// FontSize converts a font size to pixels. The result is never too small to read.
func (f *Frame) FontSize(units Length) int { return max(f.Px(units), legible, f.LargeSize()) }

// FitSize returns the largest font size in pixels at which a line fits r, or else the smallest size.
// The maximum is given as a length.
func (f *Frame) FitSize(r image.Rectangle, text string, units Length) int {
	size := min(f.FontSize(units), max(r.Dy(), f.smallestSize()))
	for size > f.smallestSize() && f.Width(text, size) > r.Dx() {
		size--
	}
	return size
}

// Fits reports whether [Frame.Text] can show all of a text in r.
func (f *Frame) Fits(r image.Rectangle, text string) bool { return f.fitText(r, text, Body).fits }

// Abbreviate returns a text, cut short with "…" if it would be too small to read at a width.
func (f *Frame) Abbreviate(text string, width int) string {
	return f.cutShort(text, max(f.FontSize(Small)-1, f.LargeSize()), width)
}

func (f *Frame) cutShort(text string, size, width int) string {
	if f.Width(text, size) <= width {
		return text
	}
	letters := []rune(text)
	for len(letters) > 1 && f.Width(text, size) > width {
		letters = letters[:len(letters)-1]
		text = string(letters) + "…"
	}
	return text
}

// block is a text with its size in pixels. If it does not fit, it has as many lines as do.
type block struct {
	text                    string
	size, lineHeight, lines int
	fits                    bool
}

func (b block) height() int { return b.lines * b.lineHeight }

func (f *Frame) fitText(r image.Rectangle, text string, units Length) block {
	size := f.FitSize(r, text, units)
	line := block{text, size, r.Dy(), 1, f.Width(text, size) <= r.Dx()}
	if line.fits && size >= min(f.FontSize(units), r.Dy())*4/5 {
		return line
	}
	if wrapped := f.fitLines(r, text, f.FontSize(units*5/6), tightSpacing); wrapped.fits && (!line.fits || wrapped.size > size) {
		return wrapped
	}
	return line
}

// The distance from one line to the next, in percent of the font size.
const (
	tightSpacing = 106
	usualSpacing = 133
)

// fitParagraph puts the lines closer together only if the font cannot shrink any more.
func (f *Frame) fitParagraph(r image.Rectangle, text string, units Length) block {
	if b := f.fitLines(r, text, f.FontSize(units), usualSpacing); b.fits {
		return b
	}
	return f.fitLines(r, text, f.smallestSize(), tightSpacing)
}

func (f *Frame) fitLines(r image.Rectangle, text string, size, spacing int) block {
	for ; ; size-- {
		lineHeight := size * spacing / 100
		lines, wordsWhole := f.measure(text, size, r.Dx())
		fits := wordsWhole && lines*lineHeight <= r.Dy()
		if fits || size <= f.smallestSize() {
			return block{text, size, lineHeight, max(min(lines, r.Dy()/lineHeight), 1), fits}
		}
	}
}
