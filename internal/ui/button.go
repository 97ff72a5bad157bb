package ui

import (
	"cmp"
	"image"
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

// Button has a label, an icon, or both. If both do not fit, the icon is left out. The label is
// left out instead if it is Optional, or if it does not fit even alone.
type Button struct {
	ID       ID
	Label    string
	Icon     SpriteName
	Badge    Badge // if set, it replaces the label and the icon
	Kind     Kind
	Optional bool
	Size     int // of a label without an icon; Body if it is 0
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
	f.Box(r, f.Px(corner), face)
	if b.Kind == Plain || b.Kind == Chosen {
		f.rim(r, corner, b.Kind == Chosen)
	}
	f.buttonContent(Centred(r, r.Dx()-f.Px(10), r.Dy()), b, ink)
}

// Tile draws a large button on which the screen puts its own picture, and declares its zone.
func (f *Frame) Tile(r image.Rectangle, id ID, chosen bool) {
	face := Card
	if f.IsHeld(id) {
		face = Raised
	}
	f.Zone(id, r, Traits{})
	f.Box(r, f.Px(corner+4), face)
	f.rim(r, corner+4, chosen)
}

// rim gives a button enough contrast with what is behind it. The radius is in units.
func (c *Canvas) rim(r image.Rectangle, radius int, chosen bool) {
	if chosen {
		c.Outline(r, c.Px(radius), max(2, c.Px(4)), Accent)
	} else {
		c.Outline(r, c.Px(radius), max(1, c.Px(3)/2), Faint)
	}
}

func (c *Canvas) buttonContent(r image.Rectangle, b Button, ink Colour) {
	side, gap := c.Px(26), c.Px(8)
	width := c.Width(b.Label, c.FontSize(Body))
	bothFit := side+gap+width <= r.Dx()-gap
	switch {
	case b.Badge != Badge{}:
		c.Badge(Centred(r, r.Dx()-c.Px(6), r.Dy()), b.Badge, Style{Size: cmp.Or(b.Size, Body), Colour: ink})
	case b.Icon != "" && (b.Label == "" || !bothFit && (b.Optional || !c.Fits(r, b.Label))):
		c.Icon(b.Icon, Centred(r, side, side), ink)
	case b.Icon == "" || !bothFit:
		c.Text(r, b.Label, Style{Size: cmp.Or(b.Size, Body), Colour: ink})
	default:
		r = Centred(r, side+gap+width, r.Dy())
		c.Icon(b.Icon, Centred(CutLeft(&r, side), side, side), ink)
		c.Text(r, b.Label, Style{Size: Body, Colour: ink, Align: Right})
	}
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
