package ui

import (
	"image"
	"image/color"
)

// Badge is what is shown of a player. The zero value is nobody.
type Badge struct {
	Name   string
	Emblem int // from 0
}

// An emblem is a shape in a disc of one colour, so a child who cannot read can find it, and so can a person
// who cannot tell the colours apart. The two lengths share no factor, so there are 70 different emblems.
var (
	emblemShapes = [...]SpriteName{"icon-emblem-star", "icon-emblem-drop", "icon-emblem-heart", "icon-emblem-leaf",
		"icon-emblem-bolt", "icon-emblem-flower", "icon-emblem-moon"}
	emblemColours = [...]color.RGBA{rgb(0xffc34a), rgb(0x5cc8ff), rgb(0xff8aa5), rgb(0x6fdc8c), rgb(0xc9a0ff),
		rgb(0xff9552), rgb(0x4fe0d2), rgb(0xd4e157), rgb(0x9fb2ff), rgb(0xf2e6d8)}
)

// rgba returns the value of a colour. Those of the emblems follow the palette's, and no theme changes them.
func (c *Canvas) rgba(colour Colour) color.RGBA {
	if colour >= colours {
		return emblemColours[colour-colours]
	}
	return c.palette[colour]
}

// Emblem draws a player's emblem in a square.
func (c *Canvas) Emblem(emblem int, r image.Rectangle) {
	c.Box(r, r.Dx()/2, LampInk)
	c.Icon(emblemShapes[emblem%len(emblemShapes)], r, colours+Colour(emblem%len(emblemColours)))
}

// Badge draws an emblem and a name beside it, together in the middle of r or at its left end.
func (c *Canvas) Badge(r image.Rectangle, b Badge, style Style) {
	side, gap := min(r.Dy(), c.FontSize(style.Size)*3/2), c.Px(style.Size)*2/5
	name := c.Abbreviate(b.Name, r.Dx()-side-gap)
	if style.Align == Centre {
		r = Centred(r, min(side+gap+c.Width(name, c.FontSize(style.Size)), r.Dx()), r.Dy())
	}
	c.Emblem(b.Emblem, Centred(CutLeft(&r, side), side, side))
	CutLeft(&r, gap)
	style.Align = Left
	c.TextAtSize(r, name, c.FitSize(r, name, style.Size), style)
}
