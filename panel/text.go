package panel

import (
	"cmp"
	"image"
	"strings"

	"glowpop/internal/launch"
)

// Align places text across its rectangle.
type Align int

// The alignments.
const (
	Centre Align = iota
	Left
	Right
)

// start returns the left edge of something that is so wide, when it is aligned in r.
func (a Align) start(r image.Rectangle, width int) int {
	switch a {
	case Centre:
		return r.Min.X + (r.Dx()-width)/2
	case Right:
		return r.Max.X - width
	}
	return r.Min.X
}

// Style is how text looks. The zero value is bright text of the size Body, in the middle.
type Style struct {
	// Size is the maximum. Text shrinks if it does not fit.
	Size   Length
	Colour Colour // is Bright if it is 0
	Align  Align  // is Centre if it is not set
	// Optional leaves the text out if it does not fit at the smallest size.
	Optional bool
}

// Width returns the width of a line at a size in pixels.
func (f *Frame) Width(text string, size int) int { return f.font.width(text, size) }

// Text draws a short text in the middle of r. It takes two lines only if one would be much too small.
func (f *Frame) Text(r image.Rectangle, text string, style Style) {
	b := f.fitText(r, text, cmp.Or(style.Size, Body))
	f.drawBlock(Centred(r, r.Dx(), b.height()), b, style)
}

// Paragraph draws wrapped text from the top of r.
func (f *Frame) Paragraph(r image.Rectangle, text string, style Style) {
	f.drawBlock(r, f.fitParagraph(r, text, cmp.Or(style.Size, Body)), style)
}

func (f *Frame) drawBlock(r image.Rectangle, b block, style Style) {
	if b.text == "" || !b.fits && style.Optional {
		return
	}
	if !b.fits && !f.queueing {
		f.tooSmall = append(f.tooSmall, b.text)
	}
	text := b.text
	r.Max.Y = r.Min.Y + b.lineHeight
	if b.lines > 1 {
		width := f.evenWidth(text, b.size, r.Dx())
		if f.HasBusyBackground() { // the lines share one label
			f.readable(image.Rect(0, 0, width, b.height()).Add(image.Pt(style.Align.start(r, width), r.Min.Y)), b.size, style.Colour)
		}
		for range b.lines - 1 {
			var line string
			line, text, _ = f.wrap(text, b.size, width)
			f.TextAtSize(r, line, b.size, style)
			r = r.Add(image.Pt(0, b.lineHeight))
		}
	}
	if !b.fits { // a readable part is more useful than all of it too small
		text = f.cutShort(strings.ReplaceAll(text, "\n", " "), b.size, r.Dx())
	}
	f.TextAtSize(r, text, b.size, style)
}

// TextAtSize draws one line at exactly a size in pixels, whether it fits r or not. With large text, it
// leaves out a line that is too small.
func (f *Frame) TextAtSize(r image.Rectangle, text string, size int, style Style) {
	if size < f.LargeSize() {
		return
	}
	width := f.Width(text, size)
	x := style.Align.start(r, width)
	// Capitals and Chinese characters both have their middle 0.37 em above the baseline.
	baseline := r.Min.Y + (r.Dy()*50+size*37+50)/100
	covered := image.Rect(0, 0, width, size).Add(image.Pt(x, Middle(r).Y-size/2))
	if f.contrast != nil && text != "" {
		style.Colour = f.readable(covered, size, style.Colour)
	}
	f.note(launch.Drawn{Rect: covered, Text: text})
	pen := 0
	for _, letter := range text {
		// Small letters look evenly spaced only if they are placed to a quarter of a pixel.
		quarters := (pen*size*4 + em/2) / em
		if size > 24 {
			quarters = (quarters + 2) &^ 3
		}
		pen += f.font.advance(letter)
		if letter == ' ' {
			continue
		}
		key := spriteKey{kind: glyphSprite, size: image.Pt(size, size), colour: style.Colour, letter: letter, variant: int16(quarters & 3)}
		f.drawAt(key, image.Pt(x+quarters/4, baseline))
	}
}
