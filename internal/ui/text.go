package ui

import (
	"image"
	"strings"
)

// Font sizes, in units.
const (
	Small = 17
	Body  = 21
	Large = 30
	Huge  = 46
)

// Align places text across its rectangle.
type Align int

// The alignments.
const (
	Centre Align = iota
	Left
	Right
)

// Style is how text looks. Size is the maximum: text shrinks if it does not fit.
type Style struct {
	Size   int
	Colour Colour
	Align  Align
	// Optional leaves the text out if it does not fit at the smallest size.
	Optional bool
}

// Width returns the width of a line at a size in pixels.
func (c *Canvas) Width(text string, size int) int { return c.font.width(text, size) }

// Text draws a short text in the middle of r. It takes two lines only if one would be much too small.
func (c *Canvas) Text(r image.Rectangle, text string, style Style) {
	b := c.fitText(r, text, style.Size)
	c.drawBlock(Centred(r, r.Dx(), b.height()), b, style)
}

// Paragraph draws wrapped text from the top of r.
func (c *Canvas) Paragraph(r image.Rectangle, text string, style Style) {
	c.drawBlock(r, c.fitParagraph(r, text, style.Size), style)
}

func (c *Canvas) drawBlock(r image.Rectangle, b block, style Style) {
	if b.text == "" || !b.fits && style.Optional {
		return
	}
	if !b.fits && !c.queueing {
		c.TooSmall = append(c.TooSmall, b.text)
	}
	text := b.text
	if b.lines > 1 {
		width := c.evenWidth(text, b.size, r.Dx())
		for range b.lines - 1 {
			var line string
			line, text, _ = c.wrap(text, b.size, width)
			c.TextAtSize(CutTop(&r, b.lineHeight), line, b.size, style)
		}
	}
	if !b.fits { // a readable part is more useful than all of it too small
		text = c.cutShort(strings.ReplaceAll(text, "\n", " "), b.size, r.Dx())
	}
	r.Max.Y = r.Min.Y + b.lineHeight
	c.TextAtSize(r, text, b.size, style)
}

// Shorten returns text cut to at most n characters.
func Shorten(text string, n int) string {
	for i := range text {
		if n <= 0 {
			return text[:i]
		}
		n--
	}
	return text
}

// TextAtSize draws one line at exactly a size in pixels, whether it fits r or not. With large text, it
// leaves out a line that is too small.
func (c *Canvas) TextAtSize(r image.Rectangle, text string, size int, style Style) {
	if size < c.LargeSize() {
		return
	}
	x, width := r.Min.X, c.Width(text, size)
	switch slack := r.Dx() - width; style.Align {
	case Centre:
		x += slack / 2
	case Right:
		x += slack
	}
	// Capitals and Chinese characters both have their middle 0.37 em above the baseline.
	baseline := r.Min.Y + (r.Dy()*50+size*37+50)/100
	c.note(Drawn{Rect: image.Rect(0, 0, width, size).Add(image.Pt(x, Middle(r).Y-size/2)), Text: text})
	pen := 0
	for _, letter := range text {
		// Small letters look evenly spaced only if they are placed to a quarter of a pixel.
		quarters := (pen*size*4 + em/2) / em
		if size > 24 {
			quarters = (quarters + 2) &^ 3
		}
		pen += c.font.advance(letter)
		if letter == ' ' {
			continue
		}
		key := spriteKey{kind: glyphSprite, size: image.Pt(size, size), colour: style.Colour, letter: letter, variant: int16(quarters & 3)}
		c.drawAt(key, image.Pt(x+quarters/4, baseline))
	}
}
