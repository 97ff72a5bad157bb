package ui

import "image"

// FitSize returns the largest font size in pixels at which a line fits r. The maximum is given in units.
func (c *Canvas) FitSize(r image.Rectangle, text string, units int) int {
	size := min(c.FontSize(units), r.Dy())
	for size > 1 && c.Width(text, size) > r.Dx() {
		size--
	}
	return size
}

// Abbreviate returns a text, cut short with "…" if it would be too small to read at a width.
func (c *Canvas) Abbreviate(text string, width int) string {
	return c.cutShort(text, c.FontSize(Small)-1, width)
}

func (c *Canvas) cutShort(text string, size, width int) string {
	letters := []rune(text)
	for len(letters) > 1 && c.Width(text, size) > width {
		letters = letters[:len(letters)-1]
		text = string(letters) + "…"
	}
	return text
}

// Fits reports whether a line can be read in r.
func (c *Canvas) Fits(r image.Rectangle, text string) bool { return c.Width(text, tiny) <= r.Dx() }
