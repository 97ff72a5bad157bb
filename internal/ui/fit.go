package ui

import "image"

// This file chooses the size of a text. A text shrinks to fit its place, but never below one smallest size.

// Font sizes in pixels. Where there is room, text is at least legible. Below tiny, it cannot be read.
const (
	legible = 11
	tiny    = 9
)

// largeText is the smallest font size with [Canvas.LargeText], in units.
const largeText = 24

// LargeSize returns the smallest font size in pixels if large text is on, and otherwise 0.
func (c *Canvas) LargeSize() int {
	if c.LargeText {
		return c.Px(largeText)
	}
	return 0
}

func (c *Canvas) smallestSize() int { return max(tiny, c.LargeSize()) }

// FontSize converts a font size from units to pixels.
func (c *Canvas) FontSize(units int) int { return max(c.Px(units), legible, c.LargeSize()) }

// FitSize returns the largest font size in pixels at which a line fits r, or else the smallest size.
// The maximum is given in units.
func (c *Canvas) FitSize(r image.Rectangle, text string, units int) int {
	size := min(c.FontSize(units), max(r.Dy(), c.smallestSize()))
	for size > c.smallestSize() && c.Width(text, size) > r.Dx() {
		size--
	}
	return size
}

// Fits reports whether [Canvas.Text] can show all of a text in r.
func (c *Canvas) Fits(r image.Rectangle, text string) bool { return c.fitText(r, text, Body).fits }

// Abbreviate returns a text, cut short with "…" if it would be too small to read at a width.
func (c *Canvas) Abbreviate(text string, width int) string {
	return c.cutShort(text, max(c.FontSize(Small)-1, c.LargeSize()), width)
}

func (c *Canvas) cutShort(text string, size, width int) string {
	if c.Width(text, size) <= width {
		return text
	}
	letters := []rune(text)
	for len(letters) > 1 && c.Width(text, size) > width {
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

func (c *Canvas) fitText(r image.Rectangle, text string, units int) block {
	size := c.FitSize(r, text, units)
	line := block{text, size, r.Dy(), 1, c.Width(text, size) <= r.Dx()}
	if line.fits && size >= min(c.FontSize(units), r.Dy())*4/5 {
		return line
	}
	if wrapped := c.fitLines(r, text, c.FontSize(units*5/6), tightSpacing); wrapped.fits && (!line.fits || wrapped.size > size) {
		return wrapped
	}
	return line
}

// The distance from one line to the next, in percent of the font size.
const (
	tightSpacing = 106
	usualSpacing = 134
)

// fitParagraph puts the lines closer together only if the font cannot shrink any more.
func (c *Canvas) fitParagraph(r image.Rectangle, text string, units int) block {
	if b := c.fitLines(r, text, c.FontSize(units), usualSpacing); b.fits {
		return b
	}
	return c.fitLines(r, text, c.smallestSize(), tightSpacing)
}

func (c *Canvas) fitLines(r image.Rectangle, text string, size, spacing int) block {
	for ; ; size-- {
		lineHeight := size * spacing / 100
		lines, wordsWhole := c.measure(text, size, r.Dx())
		fits := wordsWhole && lines*lineHeight <= r.Dy()
		if fits || size <= c.smallestSize() {
			return block{text, size, lineHeight, max(min(lines, r.Dy()/lineHeight), 1), fits}
		}
	}
}
