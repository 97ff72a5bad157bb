package panel

import (
	"cmp"
	"image"
)

// The radii of round corners.
const (
	buttonCorner Length = 14
	cardCorner   Length = 18
)

// Kind is how a button looks.
type Kind int

// The kinds of button.
const (
	Plain    Kind = iota
	Primary       // the main action, which has the focus at first
	Chosen        // the current one of a set
	Disabled      // looks unavailable; the screen still gets its taps, and may answer with [RefusalSound]
)

// Button has a label, an icon, or both. If both do not fit, the icon is left out. The label is
// left out instead if it is Optional, or if it does not fit even alone.
type Button struct {
	ID       ID         // is given to the screen's Tap
	Label    string     // is shown as it is; use [Frame.Format] to translate it
	Icon     SpriteName // such as "icon-home"
	Kind     Kind       // is Plain if it is not set
	Optional bool       // lets the icon stand alone where there is little room
	Size     Length     // of a label or an icon that is alone; a usual size if it is 0
	Traits              // are those of its zone
}

// Card draws a surface to put things on.
func (f *Frame) Card(r image.Rectangle) { f.Box(r, f.Px(cardCorner), Card) }

// Button draws a button, and declares its zone. The zero Button draws nothing.
func (f *Frame) Button(r image.Rectangle, b Button) {
	if b.ID == (ID{}) {
		return
	}
	b.Disabled = b.Kind == Disabled
	f.Zone(b.ID, r, b.Traits)
	face, ink, held := Raised, Bright, f.IsHeld(b.ID)
	switch {
	case b.Kind == Primary:
		f.Default = b.ID
		face, ink = Accent, Ink
		if held {
			face = Glowing
		}
	case b.Kind == Disabled:
		face, ink = Card, Faint
	case held:
		face = Pressed
	case b.Kind == Chosen:
		ink = Accent
	}
	f.Box(r, f.Px(buttonCorner), face)
	if b.Kind == Plain || b.Kind == Chosen {
		f.rim(r, buttonCorner, b.Kind == Chosen)
	}
	f.buttonContent(Centred(r, r.Dx()-f.Px(10), r.Dy()), b, f.readableOn(face, ink))
}

// Tile draws a large button on which the screen puts its own picture, and declares its zone.
func (f *Frame) Tile(r image.Rectangle, id ID, chosen bool) {
	face := Card
	if f.IsHeld(id) {
		face = Raised
	}
	f.Zone(id, r, Traits{})
	f.Box(r, f.Px(cardCorner), face)
	f.rim(r, cardCorner, chosen)
}

// rim gives a button enough contrast with what is behind it.
func (f *Frame) rim(r image.Rectangle, radius Length, chosen bool) {
	if chosen {
		f.Outline(r, f.Px(radius), max(2, f.Px(4)), Accent)
	} else {
		f.Outline(r, f.Px(radius), max(1, f.Px(3)/2), Faint)
	}
}

func (f *Frame) buttonContent(r image.Rectangle, b Button, ink Colour) {
	bothFit := f.Px(Medium+f.TextWidth(b.Label, Body)+2*Tight) <= r.Dx()
	switch {
	case b.Icon != "" && (b.Label == "" || !bothFit && (b.Optional || !f.Fits(r, b.Label))):
		f.Icon(b.Icon, f.Square(r, cmp.Or(b.Size, Medium)), ink)
	case b.Icon == "" || !bothFit:
		f.Text(r, b.Label, Style{Size: b.Size, Colour: ink})
	default:
		parts := f.Columns(r, Tight, Medium, f.TextWidth(b.Label, Body))
		f.Icon(b.Icon, f.Square(parts[0], Medium), ink)
		f.Text(parts[1], b.Label, Style{Colour: ink})
	}
}

// Tag draws a label in a rounded box, centred on a point. It is moved to stay inside a rectangle.
func (f *Frame) Tag(text string, at image.Point, within image.Rectangle) {
	size := f.TagSize(text)
	size.X = min(size.X, within.Dx())
	r := Centred(image.Rectangle{at, at}, size.X, size.Y)
	r = r.Add(image.Pt(max(within.Min.X-r.Min.X, 0)+min(within.Max.X-r.Max.X, 0), max(within.Min.Y-r.Min.Y, 0)+min(within.Max.Y-r.Max.Y, 0)))
	f.Box(r, size.Y/2, Bright)
	f.Text(Centred(r, size.X-f.Px(24), size.Y), text, Style{Size: Body, Colour: Card})
}

// TagSize returns the size of a Tag, in pixels.
func (f *Frame) TagSize(text string) image.Point {
	return image.Pt(f.Width(text, f.FontSize(Body))+f.Px(32), f.Px(tagHeight))
}

const tagHeight Length = 38
