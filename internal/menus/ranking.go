package menus

import (
	"image"
	"slices"

	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

// viewRanking draws a top ten, and highlights one place in it. Place 0 highlights nothing.
func viewRanking(f *ui.Frame, r image.Rectangle, ranking shell.Ranking, ownPlace int) {
	const rows = 10
	f.Card(r)
	r = r.Inset(f.Px(8))
	if len(ranking.Rows) == 0 {
		f.Text(r, f.Say("no-scores"), ui.Style{Size: ui.Body, Colour: ui.Quiet})
	}
	footnote := ui.CutBottom(&r, f.Px(26))
	for i, row := range ranking.Rows {
		viewRow(f, ui.Row(r, i, rows, 0), row, i+1, i+1 == ownPlace)
	}
	if slices.ContainsFunc(ranking.Rows, func(row shell.Row) bool { return row.Marked }) {
		ui.CutLeft(&footnote, f.Px(12))
		f.Icon("icon-hint", ui.Centred(ui.CutLeft(&footnote, f.Px(26)), f.Px(18), f.Px(18)), ui.Quiet)
		f.Text(footnote, ranking.Footnote, ui.Style{Size: ui.Small - 2, Colour: ui.Quiet, Align: ui.Left})
	}
}

func viewRow(f *ui.Frame, r image.Rectangle, row shell.Row, rank int, own bool) {
	main, quiet := ui.Bright, ui.Quiet
	if own {
		f.Box(r, f.Px(10), ui.Accent)
		main, quiet = ui.Ink, ui.Ink
	}
	f.Text(ui.CutLeft(&r, f.Px(34)), f.Number(rank), ui.Style{Size: ui.Small + 1, Colour: quiet, Align: ui.Right})
	ui.CutLeft(&r, f.Px(12))
	ui.CutRight(&r, f.Px(12))
	f.Text(ui.CutRight(&r, f.Px(76)), row.Score, ui.Style{Size: ui.Body, Colour: main, Align: ui.Right})
	mark := ui.CutRight(&r, f.Px(26))
	if row.Marked {
		f.Icon("icon-hint", ui.Centred(mark, f.Px(18), f.Px(18)), quiet)
	}
	// If there is no room for both, the name is more important than the detail.
	name := ui.Shorten(string(row.Name), shell.MaxName)
	width := f.Width(row.Detail, f.FontSize(ui.Small-2))
	if f.Width(name, f.FontSize(ui.Small))+f.Px(6)+width <= r.Dx() {
		f.Text(ui.CutRight(&r, width), row.Detail, ui.Style{Size: ui.Small - 2, Colour: quiet, Align: ui.Right})
		ui.CutRight(&r, f.Px(6))
	}
	f.Text(r, name, ui.Style{Size: ui.Body, Colour: main, Align: ui.Left})
}

// firstWithRows returns the index of the first ranking that has any entries, or else 0.
func firstWithRows(rankings []shell.Ranking) int {
	return max(0, slices.IndexFunc(rankings, hasRows))
}

func hasRows(r shell.Ranking) bool { return len(r.Rows) > 0 }
