package menus

import (
	"image"

	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

// viewTiles draws one page of tiles. The big ones are side by side, or one above the other in
// portrait, and the small ones are below them.
func viewTiles(f *ui.Frame, r image.Rectangle, tiles []shell.Tile) {
	var big, small []shell.Tile
	for _, tile := range tiles {
		if tile.Big {
			big = append(big, tile)
		} else {
			small = append(small, tile)
		}
	}
	gap, below, rows := f.Px(ui.Margin+2), r, 1
	if f.Portrait && len(small) > 3 {
		rows = 2
	}
	columns := (len(small) + rows - 1) / rows
	switch {
	case len(big) == 0 && f.Portrait:
		rows, columns = tilesPerPage/2, 2
	case len(big) == 0:
		rows, columns = 2, tilesPerPage/2
	case len(small) > 0:
		below = ui.CutBottom(&r, max(f.Px(104), f.Px(88)*rows, r.Dy()/4))
		ui.CutBottom(&r, gap)
	}
	split := ui.Column
	if f.Portrait {
		split = ui.Row
	}
	for i, tile := range big {
		viewBigTile(f, split(r, i, len(big), gap), tile)
	}
	for i, tile := range small {
		viewSmallTile(f, ui.Column(ui.Row(below, i/columns, rows, gap), i%columns, columns, gap), tile)
	}
}

func viewBigTile(f *ui.Frame, r image.Rectangle, tile shell.Tile) {
	f.Tile(r, ui.Named(tile.Zone), false)
	r = r.Inset(f.Px(ui.Margin))
	var picture image.Rectangle
	if r.Dx() > r.Dy()*5/2 { // too low for the picture to go above the words
		picture = ui.CutLeft(&r, r.Dx()*2/5)
		ui.CutLeft(&r, f.Px(ui.Gap))
		r = ui.Centred(r, r.Dx(), f.Px(70))
	} else {
		picture = ui.CutTop(&r, r.Dy()-f.Px(70))
	}
	viewTileNote(f, ui.CutBottom(&r, f.Px(28)), tile, ui.Small+1)
	f.Text(ui.CutBottom(&r, f.Px(42)), f.Say(tile.Title), ui.Style{Size: ui.Large, Colour: ui.Bright})
	viewTilePicture(f, picture, tile)
}

func viewSmallTile(f *ui.Frame, r image.Rectangle, tile shell.Tile) {
	f.Tile(r, ui.Named(tile.Zone), false)
	r = ui.Centred(r, r.Dx()-f.Px(6), r.Dy()-f.Px(12))
	var picture image.Rectangle
	if r.Dx() > r.Dy()*9/4 { // wide enough for the picture to go beside the words
		r = ui.Centred(r, min(r.Dx()-f.Px(12), f.Px(320)), r.Dy())
		picture = ui.CutLeft(&r, r.Dx()/3)
		r = ui.Centred(r, r.Dx(), f.Px(54))
	} else {
		picture = ui.CutTop(&r, r.Dy()-f.Px(54))
	}
	viewSmallTileText(f, r, tile)
	viewTilePicture(f, picture, tile)
}

// viewSmallTileText draws the title above the note. If either is too long, the title gets all the room.
func viewSmallTileText(f *ui.Frame, r image.Rectangle, tile shell.Tile) {
	title, style := f.Say(tile.Title), ui.Style{Size: ui.Body, Colour: ui.Bright}
	line := ui.Centred(ui.Row(r, 1, 2, 0), r.Dx()-f.Px(4), max(f.Px(22), f.LargeSize()))
	switch {
	case f.Fits(line, title) && (tile.Resumes || f.Fits(line, tile.Note)):
		viewTileNote(f, line, tile, ui.Small-1)
		r.Max.Y = line.Min.Y
	case tile.Resumes:
		style.Colour = ui.Accent
	}
	f.Text(r, title, style)
}

// viewTileNote says only whether there is a saved game, if the whole note does not fit.
func viewTileNote(f *ui.Frame, r image.Rectangle, tile shell.Tile, size int) {
	note, style := tile.Note, ui.Style{Size: size, Colour: ui.Quiet, Optional: true}
	if tile.Resumes {
		style.Colour, style.Optional = ui.Accent, false
	}
	if tile.Resumes && !f.Fits(r, note) {
		note = f.Say("resume")
	}
	f.Text(r, note, style)
}

func viewTilePicture(f *ui.Frame, r image.Rectangle, tile shell.Tile) {
	height := min(r.Dy()-f.Px(6), r.Dx()*4/7)
	if tile.Picture != nil {
		tile.Picture(f, ui.Centred(r, height*7/4, height))
	}
}
