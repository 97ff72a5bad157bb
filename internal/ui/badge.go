package ui

import (
	"cmp"
	"image"

	"glowpop/panel"
)

// Badge is what is shown of a player. The zero value is nobody.
type Badge struct {
	Name   string
	Emblem int // from 0
}

// An emblem is a shape in a disc of one colour, so a child who cannot read can find it, and so can a person
// who cannot tell the colours apart. The two lengths share no factor, so there are 70 different emblems.
var (
	emblemShapes = [...]panel.SpriteName{"icon-emblem-star", "icon-emblem-drop", "icon-emblem-heart", "icon-emblem-leaf",
		"icon-emblem-bolt", "icon-emblem-flower", "icon-emblem-moon"}
	emblemColours = [...]panel.Colour{panel.RGB(0xffc34a), panel.RGB(0x5cc8ff), panel.RGB(0xff8aa5), panel.RGB(0x6fdc8c), panel.RGB(0xc9a0ff),
		panel.RGB(0xff9552), panel.RGB(0x4fe0d2), panel.RGB(0xd4e157), panel.RGB(0x9fb2ff), panel.RGB(0xf2e6d8)}
)

// DrawEmblem draws a player's emblem in a square.
func DrawEmblem(f *panel.Frame, emblem int, r image.Rectangle) {
	f.Box(r, r.Dx()/2, panel.LampInk)
	f.Icon(emblemShapes[emblem%len(emblemShapes)], r, emblemColours[emblem%len(emblemColours)])
}

// DrawBadge draws an emblem and a name beside it, together in the middle of r or at its left end.
func DrawBadge(f *panel.Frame, r image.Rectangle, b Badge, style panel.Style) {
	size := cmp.Or(style.Size, panel.Body)
	side, gap := f.Units(min(r.Dy(), f.FontSize(size)*3/2)), size*2/5
	name := f.Abbreviate(b.Name, r.Dx()-f.Px(side+gap))
	if style.Align == panel.Centre {
		r = f.Fit(r, side+gap+f.TextWidth(name, size), panel.Share)
	}
	parts := f.Columns(r, gap, side, panel.Share)
	DrawEmblem(f, b.Emblem, f.Square(parts[0], panel.Share))
	style.Align = panel.Left
	f.TextAtSize(parts[1], name, f.FitSize(parts[1], name, size), style)
}

// DrawBadgeOn draws a badge as the label of a button that has been drawn without one.
func DrawBadgeOn(f *panel.Frame, button panel.ID, b Badge, colour panel.Colour) {
	zone, _ := f.Zones.Find(button)
	DrawBadge(f, f.Inset(zone.Rect, panel.Tight), b, panel.Style{Colour: colour})
}
