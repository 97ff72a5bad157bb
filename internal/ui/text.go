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

// Font sizes in pixels. Where there is room, text is at least legible. Below tiny, it cannot be read.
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

// Style is how text looks. Size is the maximum: text shrinks if it does not fit.
type Style struct {
	Size   int
	Colour Colour
	Align  Align
}

// FontSize converts a font size from units to pixels.
func (c *Canvas) FontSize(units int) int { return max(c.Px(units), legible) }

// Width returns the width of a line at a size in pixels.
func (c *Canvas) Width(text string, size int) int { return c.font.width(text, size) }

// Text draws one line, centred vertically in r.
func (c *Canvas) Text(r image.Rectangle, text string, style Style) {
	size := c.FitSize(r, text, style.Size)
	c.noteSize(text, size)
	if size < tiny && r.Dy() >= tiny { // a readable part is more useful than all of it too small
		size, text = tiny, c.cutShort(text, tiny, r.Dx())
	}
	c.TextAtSize(r, text, size, style)
}

func (c *Canvas) noteSize(text string, size int) {
	if size < tiny && text != "" && !c.queueing {
		c.TooSmall = append(c.TooSmall, text)
	}
}

// Paragraph draws wrapped text from the top of r.
func (c *Canvas) Paragraph(r image.Rectangle, text string, style Style) {
	lineHeight := func(size int) int { return size * 4 / 3 }
	size := c.FontSize(style.Size)
	for size > 1 {
		lines, wordsWhole := c.measure(text, size, r.Dx())
		if lines*lineHeight(size) <= r.Dy() && (wordsWhole || size <= tiny) {
			break
		}
		size--
	}
	c.noteSize(text, size)
	width := c.evenWidth(text, size, r.Dx())
	for text != "" {
		var line string
		line, text, _ = c.wrap(text, size, width)
		c.TextAtSize(CutTop(&r, lineHeight(size)), line, size, style)
	}
}

// measure returns how many lines a text takes, and whether they all end between words.
func (c *Canvas) measure(text string, size, width int) (lines int, wordsWhole bool) {
	for wordsWhole = true; text != ""; lines++ {
		var midWord bool
		_, text, midWord = c.wrap(text, size, width)
		wordsWhole = wordsWhole && !midWord
	}
	return lines, wordsWhole
}

// evenWidth returns the narrowest width that needs no extra line and cuts no word. At that width,
// the lines have similar lengths.
func (c *Canvas) evenWidth(text string, size, width int) int {
	lines, _ := c.measure(text, size, width)
	for width > 4*size && lines > 1 {
		narrower, wordsWhole := c.measure(text, size, width-size)
		if narrower > lines || !wordsWhole {
			break
		}
		width -= size
	}
	return width
}

// wrap splits off the first line. It breaks at spaces and around Chinese characters, but it keeps
// punctuation together with its word.
func (c *Canvas) wrap(text string, size, width int) (line, rest string, midWord bool) {
	const closing, opening, firstHan, noBreak = "，。：；！？、）”…", "（“", 0x2e80, '\u00a0'
	sum, end, previous := 0, 0, ' '
	for i, r := range text {
		if r == '\n' {
			return text[:i], text[i+1:], false
		}
		han := (r >= firstHan || previous >= firstHan) && r != noBreak && previous != noBreak &&
			!strings.ContainsRune(closing, r) && !strings.ContainsRune(opening, previous)
		if r == ' ' || han {
			end = i
		}
		sum += c.font.advance(r)
		if sum*size > width*em && i > 0 {
			if end == 0 {
				return text[:i], text[i:], true
			}
			return strings.TrimRight(text[:end], " "), strings.TrimLeft(text[end:], " "), false
		}
		previous = r
	}
	return text, "", false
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

// TextAtSize draws one line at exactly a size in pixels, whether it fits r or not.
func (c *Canvas) TextAtSize(r image.Rectangle, text string, size int, style Style) {
	x := r.Min.X
	switch slack := r.Dx() - c.Width(text, size); style.Align {
	case Centre:
		x += slack / 2
	case Right:
		x += slack
	}
	// Capitals and Chinese characters both have their middle 0.37 em above the baseline.
	baseline := r.Min.Y + (r.Dy()*50+size*37+50)/100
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
