package menus

import (
	"cmp"
	"image"
	"math"
	"slices"
	"sort"

	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

const tilesPerPage = 6

type home struct {
	menus *Menus
	tiles []shell.Tile
}

// Home implements shell.Menus.
func (m *Menus) Home() {
	m.host.Players.Settle(true)
	m.host.Show(m.newHome())
}

func (m *Menus) newHome() *home { return &home{menus: m, tiles: m.tiles()} }

func (m *Menus) tiles() (tiles []shell.Tile) {
	for _, game := range m.games {
		tiles = append(tiles, game.Tiles(game.host)...)
	}
	position := func(tile shell.Tile) int { return cmp.Or(1+slices.Index(m.options.FirstTiles, tile.Zone), math.MaxInt) }
	sort.SliceStable(tiles, func(i, j int) bool { return position(tiles[i]) < position(tiles[j]) })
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
	f.Home = true
	r, gap := f.Area.Inset(f.Px(ui.Margin)), f.Px(ui.Margin)
	heading := ui.CutTop(&r, f.Px(ui.ButtonHeight))
	ui.CutTop(&r, gap)
	row := ui.CutBottom(&r, f.Px(ui.ButtonHeight))
	ui.CutBottom(&r, gap)
	viewTiles(f, r, ui.PageOf(s.tiles, s.page(), tilesPerPage))
	s.viewHeading(f, heading)
	s.viewButtons(f, row, gap)
}

// viewHeading draws the title, and who is playing.
func (s *home) viewHeading(f *ui.Frame, r image.Rectangle) {
	if s.pages() > 1 {
		r = f.PageArrows(r, "page/previous", "page/next")
	}
	if s.pages() > 1 && !f.HasNotice() {
		f.Text(ui.CutLeft(&r, f.Px(44)), pageLabel(f, s.page(), s.pages()), ui.Style{Size: ui.Body, Colour: ui.Quiet})
	}
	button := ui.CutRight(&r, min(f.Px(230), r.Dx()/2))
	name := f.Abbreviate(string(s.menus.host.Player()), button.Dx()-f.Px(12))
	f.Button(button, ui.Button{ID: ui.Named("player"), Label: name, Icon: "icon-user"})
	ui.CutRight(&r, f.Px(ui.Gap))
	if r.Dx() > 2*button.Dx() && !f.HasNotice() {
		ui.CutLeft(&r, button.Dx()+f.Px(ui.Gap)) // this keeps the title in the middle
	}
	f.Title(r, f.Say("title"), 36)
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
		quit := s.menus.quit
		buttons = slices.Insert(buttons, 0,
			ui.Button{ID: ui.Named(quit.Zone), Label: f.Say(quit.Label), Icon: quit.Icon, Traits: ui.Costly},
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
	case "player":
		s.menus.host.Show(s.menus.newPlayers())
	case "settings":
		s.menus.host.Show(s.menus.newSettings())
	case "language":
		s.menus.nextLanguage()
		s.tiles = s.menus.tiles()
	case "page/next":
		s.menus.homePage = ui.TurnPage(s.page(), s.pages(), 1)
	case "page/previous":
		s.menus.homePage = ui.TurnPage(s.page(), s.pages(), -1)
	case s.menus.quit.Zone:
		s.menus.quit.Tap(s.menus.host.Words())
	case "back":
		s.menus.host.Focus(ui.Named(s.menus.quit.Zone))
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
	state.Text("player", string(s.menus.host.Player()))
	state.Text("language", s.menus.host.Words().Language())
	if s.pages() > 1 {
		state.Int("page", s.page()+1)
	}
	return "home"
}
