package bubbles

import (
	"image"

	"glowpop/internal/ui"
	"glowpop/internal/ui/bubblegrid"
)

func viewClassicPicture(f *ui.Frame, r image.Rectangle) {
	side := r.Dy() / 4
	bubblegrid.ViewPattern(f, ui.Centred(r, 7*side, 4*side).Min, side, "0003012", "0433112", "2431144", "2211334")
}

// viewPuzzlesPicture draws a star at the bottom of some stairs.
func viewPuzzlesPicture(f *ui.Frame, r image.Rectangle) {
	side := r.Dy() / 3
	r = ui.Centred(r, 5*side, 3*side)
	bubblegrid.ViewPattern(f, r.Min, side, "00001", "00041", "03344")
	f.Picture("star-on", image.Rect(0, 0, 2*side, 2*side).Add(r.Min).Add(image.Pt(side/2, 0)))
}

// viewDailyPicture draws a page of a calendar, beside a few bubbles.
func viewDailyPicture(f *ui.Frame, r image.Rectangle, dayOfMonth int) {
	side := r.Dy() / 3
	r = ui.Centred(r, 5*side, 3*side)
	bubblegrid.ViewPattern(f, r.Min, side, "00000", "00030", "00031")
	page := ui.CutLeft(&r, 3*side-side/5)
	f.Box(page, side/2, ui.Bright)
	head := ui.CutTop(&page, side*4/5)
	f.Box(head.Union(head.Add(image.Pt(0, side/4))), side/2, ui.Accent)
	f.Fill(head.Add(image.Pt(0, head.Dy()/2)), ui.Accent)
	f.Fill(head.Add(image.Pt(0, head.Dy())), ui.Bright)
	if side*7/4 < f.LargeSize() { // the number would be left out
		f.Icon("icon-sun", ui.Around(ui.Middle(page), page.Dy()*4/5), ui.Card)
	}
	f.TextAtSize(page, f.Number(dayOfMonth), side*7/4, ui.Style{Colour: ui.Card})
}
