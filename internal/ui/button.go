package ui

import (
	"image"
	"strings"
)

// Sizes that all screens share, in units.
const (
	ButtonHeight = 54
	Gap          = 10
	Margin       = 14
	corner       = 14
)

// Kind is how a button looks.
type Kind int

// The kinds of button.
const (
	Plain    Kind = iota
	Primary       // the main action, which has the focus at first
	Chosen        // the current one of a set
	Disabled      // does nothing at the moment
)

// ChosenIf returns the kind of a button that is one of a set.
func ChosenIf(chosen bool) Kind {
	if chosen {
		return Chosen
	}
	return Plain
}

// EnabledIf returns the kind of a button that is sometimes disabled.
func EnabledIf(enabled bool) Kind {
	if enabled {
		return Plain
	}
	return Disabled
}

// Button has a label, an icon, or both. If both do not fit, the icon is left out, or the label
// if Optional is true.
type Button struct {
	ID       ID
	Label    string
	Icon     SpriteName
	Kind     Kind
	Optional bool
	Traits
}

// HomeButton returns the button that leaves a game. Its zone is "back", which Escape taps too.
func HomeButton() Button { return Button{ID: Named("back"), Icon: "icon-home"} }

// NewGameButton returns the button that offers to replace a game.
func (f *Frame) NewGameButton() Button {
	return Button{ID: Named("new"), Label: f.Say("new"), Icon: "icon-new"}
}

// Card draws a surface to put things on.
func (c *Canvas) Card(r image.Rectangle) { c.Box(r, c.Px(corner+4), Card) }

// Button draws a button, and declares its zone. The zero Button draws nothing.
func (f *Frame) Button(r image.Rectangle, b Button) {
	if b.ID == (ID{}) {
		return
	}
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
	}
	f.Box(r, f.Px(corner), face)
	if b.Kind == Chosen {
		ink = Accent
		f.Outline(r, f.Px(corner), max(2, f.Px(3)), Accent)
	}

	inner, side, gap := r.Inset(f.Px(5)), f.Px(26), f.Px(8)
	width := f.Width(b.Label, f.FontSize(Body))
	fits := side+gap+width <= inner.Dx()-gap
	switch {
	case b.Icon != "" && (b.Label == "" || b.Optional && !fits):
		f.Icon(b.Icon, Centred(r, side, side), ink)
	case b.Icon == "" || !fits:
		f.label(inner, b.Label, ink)
	default:
		inner = Centred(inner, side+gap+width, inner.Dy())
		f.Icon(b.Icon, Centred(CutLeft(&inner, side), side, side), ink)
		f.Text(inner, b.Label, Style{Body, ink, Right})
	}
}

// label draws a button's words, on two lines if one would be too small.
func (c *Canvas) label(r image.Rectangle, text string, ink Colour) {
	first, second, twoWords := strings.Cut(text, " ")
	if !twoWords || c.FitSize(r, text, Body) >= max(c.FontSize(Body)*3/4, tiny) {
		c.Text(r, text, Style{Size: Body, Colour: ink})
		return
	}
	style := Style{Size: Small, Colour: ink}
	c.Text(Row(r, 0, 2, 0), first, style)
	c.Text(Row(r, 1, 2, 0), second, style)
}

// Tag draws a label in a rounded box, centred on a point. It is moved to stay inside a rectangle.
func (c *Canvas) Tag(text string, at image.Point, within image.Rectangle) {
	size := image.Pt(min(c.Width(text, c.FontSize(Body))+c.Px(32), within.Dx()), c.Px(TagHeight))
	r := Centred(image.Rectangle{at, at}, size.X, size.Y)
	r = r.Add(image.Pt(max(within.Min.X-r.Min.X, 0)+min(within.Max.X-r.Max.X, 0), max(within.Min.Y-r.Min.Y, 0)+min(within.Max.Y-r.Max.Y, 0)))
	c.Box(r, size.Y/2, Bright)
	c.Text(Centred(r, size.X-c.Px(24), size.Y), text, Style{Size: Body, Colour: Card})
}

// TagHeight is the height of a Tag, in units.
const TagHeight = 38
