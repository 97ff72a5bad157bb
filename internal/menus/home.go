package menus

import (
	"image"
	"slices"
	"time"

	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

const tilesPerPage = 6

type home struct {
	menus *Menus
	tiles []shell.Tile
	reads int // of the data folder, when the tiles were made
}

// Home implements shell.Menus. Home is a good moment to close the log, and to merge what has been copied in.
func (m *Menus) Home() {
	m.host.Store.RequestSave()
	s := &home{menus: m}
	s.refresh()
	m.host.Show(s)
}

// refresh asks for the tiles again, so that each resumes the player's latest game.
func (s *home) refresh() {
	s.menus.host.Store.ForgetOpenGames()
	s.tiles, s.reads = s.menus.tiles(), s.menus.host.Reads()
}

func (s *home) Advance(time.Time) time.Time {
	if s.reads != s.menus.host.Reads() {
		s.refresh()
	}
	return time.Time{}
}

func (m *Menus) tiles() (tiles []shell.Tile) {
	for _, game := range m.games {
		tiles = append(tiles, game.Tiles(game.host)...)
	}
	return tiles
}

// open does what a game's first tile does.
func (m *Menus) open(game *shell.Game) {
	i := slices.IndexFunc(m.games, func(hosted hostedGame) bool { return hosted.Game == game })
	if tiles := game.Tiles(m.games[i].host); len(tiles) > 0 {
		m.host.Store.Pin()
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
	width, gap := min(f.Px(200), r.Dx()*2/5), f.Px(ui.Gap)
	f.Button(ui.CutRight(&r, width), ui.Button{ID: ui.Named("player"), Badge: s.menus.host.Badge(s.menus.host.Player())})
	if f.Portrait || s.pages() > 1 || f.HasNotice() { // there is only room for its icon
		width = f.Px(ui.ButtonHeight)
	}
	if !f.Portrait || s.pages() == 1 { // the list of players has this button too
		f.Button(ui.CutLeft(&r, width), ui.Button{ID: ui.Named("progress"), Label: f.Say("progress"), Icon: "icon-chart", Optional: true})
	}
	r = ui.Centred(r, r.Dx()-2*gap, r.Dy())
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
		s.menus.showPlayers()
	case "progress":
		s.menus.showProgress(s.menus.Home)
	case "settings":
		s.menus.host.Show(s.menus.newSettings())
	case "language":
		s.menus.nextLanguage()
		s.refresh()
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

// open asks for the tiles again, because the date may have changed while home was showing.
func (s *home) open(zone string) {
	s.menus.host.Store.Pin()
	s.refresh()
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
	state.Text("player", s.menus.currentName())
	state.Text("language", s.menus.host.Words().Language())
	if s.pages() > 1 {
		state.Int("page", s.page()+1)
	}
	return "home"
}
