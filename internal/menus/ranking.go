package menus

import (
	"image"
	"slices"

	"glowpop/internal/shell"
	"glowpop/internal/store/schema"
	"glowpop/internal/ui"
)

// viewRanking draws a top ten, and highlights one place in it. Place 0 highlights nothing.
func viewRanking(f *ui.Frame, r image.Rectangle, ranking shell.Ranking, ownPlace int) {
	const rows = 10
	f.Card(r)
	r = r.Inset(f.Px(8))
	if len(ranking.Rows) == 0 {
		viewEmptyPodium(f, r)
	}
	footnote := ui.CutBottom(&r, f.Px(26))
	for i, row := range ranking.Rows {
		viewRow(f, ui.Row(r, i, rows, 0), row, i+1, i+1 == ownPlace)
	}
	if slices.ContainsFunc(ranking.Rows, func(row shell.Row) bool { return row.Marked }) {
		viewFootnote(f, footnote, ranking.Footnote)
	}
}

// viewFootnote explains the mark, if there is room.
func viewFootnote(f *ui.Frame, r image.Rectangle, text string) {
	ui.CutLeft(&r, f.Px(12))
	mark := ui.CutLeft(&r, f.Px(26))
	if f.Fits(r, text) {
		f.Icon("icon-hint", ui.Centred(mark, f.Px(18), f.Px(18)), ui.Quiet)
		f.Text(r, text, ui.Style{Size: ui.Small - 2, Colour: ui.Quiet, Align: ui.Left})
	}
}

// viewEmptyPodium shows a trophy that nobody has won yet. It leaves room for a button at the bottom.
func viewEmptyPodium(f *ui.Frame, r image.Rectangle) {
	ui.CutBottom(&r, f.Px(ui.ButtonHeight+2*ui.Gap))
	r = ui.Centred(r, r.Dx(), f.Px(270))
	f.Text(ui.CutBottom(&r, f.Px(60)), f.Say("no-scores"), ui.Style{Size: ui.Body + 2, Colour: ui.Bright})
	r = ui.Centred(r, f.Px(300), r.Dy())
	for i, place := range [...]int{2, 1, 3} {
		above := ui.Column(r, i, 3, f.Px(6))
		step := ui.CutBottom(&above, f.Px(140-30*place))
		f.Box(step, f.Px(10), ui.Raised)
		f.Text(step, f.Number(place), ui.Style{Size: ui.Large, Colour: ui.Quiet})
		if place == 1 {
			f.Icon("icon-trophy", ui.Centred(ui.CutBottom(&above, f.Px(90)), f.Px(84), f.Px(84)), ui.Accent)
		} else {
			f.Picture("star-on", ui.Centred(ui.CutBottom(&above, f.Px(56)), f.Px(44), f.Px(44)))
		}
	}
}

func viewRow(f *ui.Frame, r image.Rectangle, row shell.Row, rank int, own bool) {
	main, quiet := ui.Bright, ui.Quiet
	if own {
		f.Box(r, f.Px(10), ui.Accent)
		main, quiet = ui.Ink, ui.Ink
	}
	number, ink := ui.CutLeft(&r, f.Px(40)), quiet
	if rank <= 3 && !own { // a medal
		radius := min(f.Px(14), number.Dy()/2)
		f.Box(ui.Around(ui.Middle(number), 2*radius), radius, [...]ui.Colour{1: ui.Accent, 2: ui.Bright, 3: ui.Quiet}[rank])
		ink = ui.Card
	}
	f.Text(number, f.Number(rank), ui.Style{Size: ui.Small + 1, Colour: ink})
	ui.CutLeft(&r, f.Px(6))
	ui.CutRight(&r, f.Px(12))
	f.Text(ui.CutRight(&r, max(f.Px(76), f.Width(row.Score, f.FontSize(ui.Body)))), row.Score, ui.Style{Size: ui.Body, Colour: main, Align: ui.Right})
	mark := ui.CutRight(&r, f.Px(26))
	if row.Marked {
		f.Icon("icon-hint", ui.Centred(mark, f.Px(18), f.Px(18)), quiet)
	}
	// If there is no room for both, the name is more important than the detail.
	name := ui.Shorten(row.Name, schema.MaxName)
	width := f.Width(row.Detail, f.FontSize(ui.Small-2))
	if f.Width(name, f.FontSize(ui.Small))+f.Px(6)+width <= r.Dx() {
		f.Text(ui.CutRight(&r, width), row.Detail, ui.Style{Size: ui.Small - 2, Colour: quiet, Align: ui.Right})
		ui.CutRight(&r, f.Px(6))
	}
	f.Text(r, f.Abbreviate(name, r.Dx()), ui.Style{Size: ui.Body, Colour: main, Align: ui.Left})
}

// firstWithRows returns the index of the first ranking that has any entries, or else 0.
func firstWithRows(rankings []shell.Ranking) int {
	return max(0, slices.IndexFunc(rankings, hasRows))
}

func hasRows(r shell.Ranking) bool { return len(r.Rows) > 0 }
