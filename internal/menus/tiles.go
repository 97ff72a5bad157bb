package menus

import (
	"image"

	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// viewTiles draws one page of tiles. The big ones are side by side, or one above the other in
// portrait, and the small ones are below them.
func viewTiles(f *panel.Frame, r image.Rectangle, tiles []shell.Tile) {
	var big, small []shell.Tile
	for _, tile := range tiles {
		if tile.Big {
			big = append(big, tile)
		} else {
			small = append(small, tile)
		}
	}
	rows := 1
	if f.Portrait && len(small) > 3 {
		rows = 2
	}
	columns := (len(small) + rows - 1) / rows
	below := ui.If(len(small) > 0, max(2*panel.ButtonHeight, panel.Length(rows)*(panel.ButtonHeight+panel.Large), f.Units(r.Dy())/4))
	switch {
	case len(big) == 0 && f.Portrait:
		rows, columns, below = tilesPerPage/2, 2, panel.Share
	case len(big) == 0:
		rows, columns, below = 2, tilesPerPage/2, panel.Share
	}
	parts := f.Rows(r, panel.Margin, ui.If(len(big) > 0, panel.Share), below)
	places := f.Grid(parts[0], panel.Margin, len(big), 1)
	if f.Portrait {
		places = f.Grid(parts[0], panel.Margin, 1, len(big))
	}
	for i, tile := range big {
		viewBigTile(f, places[i], tile)
	}
	places = f.Grid(parts[1], panel.Margin, columns, rows)
	for i, tile := range small {
		viewSmallTile(f, places[i], tile)
	}
}

// splitTile puts the picture above the words or, if the tile is too low for that, beside them.
func splitTile(f *panel.Frame, r image.Rectangle, wordsHeight panel.Length) (picture, words image.Rectangle) {
	if r.Dx() > r.Dy()*12/5 {
		wordsWidth := 5 * panel.Share
		if f.LargeText {
			wordsWidth = 7 * panel.Share
		}
		parts := f.Columns(r, 0, panel.Tight, 3*panel.Share, wordsWidth)
		return parts[1], f.Fit(parts[2], panel.Share, wordsHeight)
	}
	parts := f.Rows(r, 0, panel.Share, wordsHeight)
	return parts[0], parts[1]
}

func viewBigTile(f *panel.Frame, r image.Rectangle, tile shell.Tile) {
	f.Tile(r, panel.Named(tile.Zone), false)
	picture, words := splitTile(f, f.Inset(r, panel.Margin), panel.Giant)
	lines := f.Rows(words, 0, 3*panel.Share, 2*panel.Share)
	f.Text(lines[0], f.Say(tile.Title), panel.Style{Size: panel.Large})
	viewTileNote(f, lines[1], tile)
	viewTilePicture(f, picture, tile)
}

// viewSmallTile draws the title above the note. If either is too long, the title gets the room of both.
func viewSmallTile(f *panel.Frame, r image.Rectangle, tile shell.Tile) {
	f.Tile(r, panel.Named(tile.Zone), false)
	picture, words := splitTile(f, f.Fit(f.Inset(r, panel.Tight/2), 2*panel.ButtonWidth, panel.Share), panel.ButtonHeight)
	title, style, lines := f.Say(tile.Title), panel.Style{}, f.Grid(words, 0, 1, 2)
	switch {
	case f.Fits(lines[0], title) && (tile.Resumes || f.Fits(lines[1], tile.Note)):
		viewTileNote(f, lines[1], tile)
		words = lines[0]
	case tile.Resumes:
		style.Colour = panel.Accent
	}
	f.Text(words, title, style)
	viewTilePicture(f, picture, tile)
}

// viewTileNote says only whether there is a saved game, if the whole note does not fit.
func viewTileNote(f *panel.Frame, r image.Rectangle, tile shell.Tile) {
	note, style := tile.Note, panel.Style{Size: panel.Small, Colour: panel.Quiet, Optional: true}
	if tile.Resumes {
		style.Colour, style.Optional = panel.Accent, false
	}
	if tile.Resumes && !f.Fits(r, note) {
		note = f.Say("resume")
	}
	f.Text(r, note, style)
}

func viewTilePicture(f *panel.Frame, r image.Rectangle, tile shell.Tile) {
	height := min(r.Dy()-f.Px(panel.Tight), r.Dx()*4/7)
	if tile.Picture != nil {
		tile.Picture(f, panel.Centred(r, height*7/4, height))
	}
}
