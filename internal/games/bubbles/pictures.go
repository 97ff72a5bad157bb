package bubbles

import (
	"image"

	"glowpop/internal/ui/bubblegrid"
	"glowpop/panel"
)

func viewClassicPicture(f *panel.Frame, r image.Rectangle) {
	side := r.Dy() / 4
	bubblegrid.ViewPattern(f, panel.Centred(r, 7*side, 4*side).Min, side, "0003012", "0433112", "2431144", "2211334")
}

// viewPuzzlesPicture draws a star at the bottom of some stairs.
func viewPuzzlesPicture(f *panel.Frame, r image.Rectangle) {
	side := r.Dy() / 3
	r = panel.Centred(r, 5*side, 3*side)
	bubblegrid.ViewPattern(f, r.Min, side, "00001", "00041", "03344")
	f.Picture("star-on", image.Rect(0, 0, 2*side, 2*side).Add(r.Min).Add(image.Pt(side/2, 0)))
}

// viewDailyPicture draws a page of a calendar, beside a few bubbles.
func viewDailyPicture(f *panel.Frame, r image.Rectangle, dayOfMonth int) {
	side := r.Dy() / 3
	r = panel.Centred(r, 5*side, 3*side)
	bubblegrid.ViewPattern(f, r.Min, side, "00000", "00030", "00031")
	page := image.Rect(0, 0, 3*side-side/5, 3*side).Add(r.Min)
	f.Box(page, side/2, panel.Bright)
	head := image.Rect(0, 0, page.Dx(), side*4/5).Add(r.Min)
	page.Min.Y = head.Max.Y
	f.Box(head.Union(head.Add(image.Pt(0, side/4))), side/2, panel.Accent)
	f.Fill(head.Add(image.Pt(0, head.Dy()/2)), panel.Accent)
	f.Fill(head.Add(image.Pt(0, head.Dy())), panel.Bright)
	if side*7/4 < f.LargeSize() { // the number would be left out
		f.Icon("icon-sun", panel.Around(panel.Middle(page), page.Dy()*4/5), panel.Card)
	}
	f.TextAtSize(page, f.Number(dayOfMonth), side*7/4, panel.Style{Colour: panel.Card})
}

// viewResumeBadge marks the corner of a tile.
func viewResumeBadge(f *panel.Frame, tile image.Rectangle) {
	radius := f.Px(14)
	badge := panel.Around(image.Pt(tile.Max.X-f.Px(19), tile.Min.Y+f.Px(19)), 2*radius)
	f.Box(badge, radius, panel.Accent)
	f.Icon("icon-play", badge.Inset(f.Px(5)), panel.Ink)
}

// viewPrice puts a tag with a minus and some stars on the top edge of a button. It draws nothing for no stars.
func viewPrice(f *panel.Frame, button panel.ID, stars int) {
	if stars == 0 {
		return
	}
	zone, _ := f.Zones.Find(button)
	side := min(f.Px(22), max(zone.Rect.Dx()/6, f.Px(17)))
	tag := image.Rect(-(stars+1)*side-f.Px(4), 0, 0, side+f.Px(2)).Add(image.Pt(zone.Rect.Max.X+f.Px(3), zone.Rect.Min.Y-side/4))
	f.Box(tag, tag.Dy()/2, panel.Card)
	f.Outline(tag, tag.Dy()/2, max(1, f.Px(1)), panel.Faint)
	places := f.Grid(panel.Centred(tag, (stars+1)*side, side).Sub(image.Pt(f.Px(1), 0)), 0, stars+1, 1)
	f.Fill(panel.Centred(places[0].Add(image.Pt(f.Px(3), 0)), f.Px(11), max(2, f.Px(3))), panel.Bright)
	for _, place := range places[1:] {
		f.Picture("star-on", place)
	}
}
