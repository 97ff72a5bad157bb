package menus

import (
	"cmp"
	"image"
	"math"
	"slices"

	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

const tilesPerPage = 6

type home struct {
	menus *Menus
	tiles []shell.Tile
}

// Home implements shell.Menus.
func (m *Menus) Home() { m.host.Show(m.newHome()) }

func (m *Menus) newHome() *home { return &home{menus: m, tiles: m.tiles()} }

func (m *Menus) tiles() (tiles []shell.Tile) {
	for _, game := range m.games {
		tiles = append(tiles, game.Tiles(game.host)...)
	}
	position := func(tile shell.Tile) int { return cmp.Or(1+slices.Index(m.options.FirstTiles, tile.Zone), math.MaxInt) }
	slices.SortStableFunc(tiles, func(a, b shell.Tile) int { return cmp.Compare(position(a), position(b)) })
	return tiles
}

// open does what a game's first tile does.
func (m *Menus) open(game *shell.Game) {
	i := slices.IndexFunc(m.games, func(hosted hostedGame) bool { return hosted.Game == game })
	if tiles := game.Tiles(m.games[i].host); len(tiles) > 0 {
		tiles[0].Open()
	}
}

func (s *home) pages() int { return ui.PageCount(len(s.tiles), tilesPerPage) }

// page is counted from 0. The number of pages can shrink, when the daily deal's tile goes.
func (s *home) page() int { return min(s.menus.homePage, s.pages()-1) }

func (s *home) View(f *ui.Frame) {
	r, gap := f.Area.Inset(f.Px(ui.Margin+6)), f.Px(ui.Margin+2)
	heading := ui.CutTop(&r, f.Px(44))
	ui.CutTop(&r, gap)
	row := ui.CutBottom(&r, f.Px(ui.ButtonHeight))
	ui.CutBottom(&r, gap)
	viewTiles(f, r, ui.PageOf(s.tiles, s.page(), tilesPerPage))
	s.viewButtons(f, row, gap)
	if s.pages() > 1 {
		heading = s.viewPageArrows(f, heading)
	}
	f.Title(heading, f.Say("title"), 36)
}

// viewPageArrows draws an arrow at each end of r, and returns the room between them.
func (s *home) viewPageArrows(f *ui.Frame, r image.Rectangle) image.Rectangle {
	width, height := f.Px(64), f.Px(ui.ButtonHeight)
	f.Button(ui.Centred(ui.CutLeft(&r, width), width, height), ui.Button{ID: ui.Named("page/previous"), Icon: "icon-back", Traits: ui.Repeatable})
	f.Button(ui.Centred(ui.CutRight(&r, width), width, height), ui.Button{ID: ui.Named("page/next"), Icon: "icon-next", Traits: ui.Repeatable})
	f.Text(ui.CutRight(&r, width), pageLabel(f, s.page(), s.pages()), ui.Style{Size: ui.Body, Colour: ui.Quiet})
	ui.CutLeft(&r, width) // this keeps the title in the middle
	return r
}

func pageLabel(f *ui.Frame, page, pages int) string { return f.Number(page+1) + "/" + f.Number(pages) }

func (s *home) viewButtons(f *ui.Frame, row image.Rectangle, gap int) {
	var buttons []ui.Button
	if slices.ContainsFunc(s.menus.games, func(game hostedGame) bool { return game.Rankings != nil }) {
		buttons = append(buttons, ui.Button{ID: ui.Named("scores"), Label: f.Say("scores"), Icon: "icon-trophy"})
	}
	switch {
	case s.menus.host.Unattended() != 0: // visitors cannot open the settings
		buttons = append(buttons, ui.Button{ID: ui.Named("language"), Label: f.Say("language"), Traits: ui.Repeatable})
	case s.menus.options.Kiosk:
		row = ui.Centred(row, row.Dx()/2, row.Dy())
	default:
		// Quit is on the left, because the buttons that lead here from a game are on the right.
		buttons = slices.Insert(buttons, 0,
			ui.Button{ID: ui.Named("quit"), Label: f.Say("quit"), Icon: "icon-power", Traits: ui.Costly},
			ui.Button{ID: ui.Named("settings"), Label: f.Say("settings"), Icon: "icon-gear"})
	}
	for i, b := range buttons {
		f.Button(ui.Column(row, i, len(buttons), gap), b)
	}
}

func (s *home) Tap(zone ui.ID) {
	switch zone.Name {
	case "scores":
		s.menus.showScores()
	case "settings":
		s.menus.host.Show(s.menus.newSettings())
	case "language":
		s.menus.nextLanguage()
		s.tiles = s.menus.tiles()
	case "page/next":
		s.menus.homePage = ui.TurnPage(s.page(), s.pages(), 1)
	case "page/previous":
		s.menus.homePage = ui.TurnPage(s.page(), s.pages(), -1)
	case "quit":
		s.menus.showFarewell()
	case "back":
		s.menus.host.Focus(ui.Named("quit"))
	default:
		s.open(zone.Name)
	}
}

// open asks for the tiles again. While home was showing, a card may have been mounted or the date
// may have changed.
func (s *home) open(zone string) {
	s.tiles = s.menus.tiles()
	for _, tile := range s.tiles {
		if tile.Zone == zone {
			tile.Open()
			return
		}
	}
}

func (s *home) Trace(state *shell.TraceState) string {
	for _, tile := range s.tiles {
		state.Bool(tile.Zone+"_saved", tile.Resumes)
	}
	state.Text("language", s.menus.host.Words().Language())
	if s.pages() > 1 {
		state.Int("page", s.page()+1)
	}
	return "home"
}
