package citymap

import (
	"cmp"
	"image"
	"slices"

	"glowpop/internal/ui"
	"glowpop/panel"
)

// This file draws lamps, rails and names so that they show on any picture. Each has a light part and a dark part.

// DrawLamp draws a lamp's sprite in r. On a picture, the lamp gets a frame. An unlit one is then only that frame,
// so that the picture shows through it, unless the theme has a sprite for it.
func DrawLamp(f *panel.Frame, sprite panel.SpriteName, r image.Rectangle, isOnPicture bool) {
	isFramed := isOnPicture && !slices.Contains(ui.SharedBy(f).Theme.OwnPictures, "lamp-off")
	if !isFramed {
		f.Picture(cmp.Or(sprite, "lamp-off"), r)
		return
	}
	f.Picture("lamp-frame", r)
	if sprite != "" { // it is smaller, on a dark disc, so that its light and its shape show on any picture
		f.Box(panel.Around(panel.Middle(r), r.Dx()*47/100), r.Dx(), panel.RGB(0x0b1030))
		f.Picture(sprite, r.Inset(r.Dx()/7))
	}
}

// DrawRailOnPicture draws a rail between the edges of two lamps of some width.
func DrawRailOnPicture(f *panel.Frame, from, to image.Point, lampWidth int) {
	from, to = shortened(from, to, lampWidth*11/20)
	drawEdgedLine(f, from, to, max(2, f.Px(4)), panel.Quiet)
}

func drawEdgedLine(f *panel.Frame, from, to image.Point, width int, colour panel.Colour) {
	f.Line(from, to, width+2*max(1, f.Px(2)), panel.Card)
	f.Line(from, to, width, colour)
}

// DrawNameOnPicture draws a name on a label. The text fills r.
func DrawNameOnPicture(f *panel.Frame, r image.Rectangle, name string) {
	size := r.Dy()
	f.Box(panel.Centred(r, r.Dx()+size*2/3, size*7/5), size/3, panel.Card)
	f.TextAtSize(r, name, size, panel.Style{})
}
