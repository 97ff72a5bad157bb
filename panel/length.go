package panel

// Length is in units. Units scale with the screen, so that it is at least 640×480 units, or 480×640 in
// portrait. At 800×480, a unit is one pixel.
type Length int

// The gaps, from the smallest.
const (
	Tight  Length = 6
	Gap    Length = 10
	Margin Length = 14
	Wide   Length = 24
)

// The sizes of text, from the smallest.
const (
	Small  Length = 17
	Body   Length = 21
	Medium Length = 26
	Large  Length = 32
	Huge   Length = 46
	Giant  Length = 68
)

// The sizes of buttons and paragraphs.
const (
	ButtonHeight    Length = 54
	IconButtonWidth Length = 64  // for a button with no label
	ButtonWidth     Length = 170 // for an icon and a word or two
	ParagraphWidth  Length = 520 // a longer line is hard to read
)

// Share is the length of a part that takes whatever room is left. Several parts divide that room, and 2*Share
// gets twice as much as Share. Do not add it to another length.
const Share Length = -1

// Px converts a length to pixels.
func (f *Frame) Px(length Length) int {
	if length < 0 {
		return -f.Px(-length)
	}
	return (int(length)*f.scale + 500) / 1000
}

// Units returns a length that has at least some pixels.
func (f *Frame) Units(pixels int) Length {
	return Length((max(pixels, 0)*1000 + f.scale - 1) / f.scale)
}

// TextWidth returns the width of one line of text.
func (f *Frame) TextWidth(text string, size Length) Length {
	return f.Units(f.Width(text, f.FontSize(size)))
}

// LineHeight returns the height of one line of text, with the space around it.
func (f *Frame) LineHeight(size Length) Length { return f.Units(f.FontSize(size) * usualSpacing / 100) }

func (f *Frame) measureScreen() {
	const short, long, widest, tallest = 480, 640, 860, 1080 // a tall phone is about 1040
	size := f.Bounds().Size()
	f.scale = min(min(size.X, size.Y)*1000/short, max(size.X, size.Y)*1000/long)
	f.Portrait = size.Y > size.X
	if f.Portrait {
		f.Area = f.Fit(f.Bounds(), long, tallest)
	} else {
		f.Area = f.Fit(f.Bounds(), widest, long)
	}
}
