package menus

import (
	"image"
	"slices"
	"time"

	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/panel"
)

const tilesPerPage = 6

type home struct {
	menus *Menus
	tiles []shell.Tile
	reads int // of the data folder, when the tiles were made
}

// Home implements shell.Menus. Home is a good moment to close the log, and to merge what has been copied in.
func (m *Menus) Home() { (&home{menus: m}).show() }

func (s *home) show() {
	s.menus.host.Store.RequestSave()
	s.refresh()
	s.menus.host.Show(s)
}

// refresh asks for the tiles again, so that each resumes the player's latest game.
func (s *home) refresh() {
	s.menus.host.Store.ForgetOpenGames()
	s.tiles, s.reads = s.menus.tiles(), s.menus.host.Reads()
	pages := &s.menus.homePages
	pages.Items, pages.PerPage = len(s.tiles), tilesPerPage
	pages.Page = min(pages.Page, pages.Pages()-1) // the daily deal's tile may have gone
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

func (s *home) View(f *panel.Frame) {
	f.Home = true
	buttons, buttonRows := s.buttons(f), 1
	if f.Portrait && len(buttons) > 3 {
		buttonRows = 2
	}
	rows := f.Rows(f.Inset(f.Area, panel.Margin), panel.Margin, panel.ButtonHeight, panel.Share, panel.Length(buttonRows)*(panel.ButtonHeight+panel.Margin)-panel.Margin)
	first, end := s.menus.homePages.Shown()
	viewTiles(f, rows[1], s.tiles[first:end])
	s.viewHeading(f, rows[0])
	if s.menus.options.Kiosk && s.menus.host.Unattended() == 0 {
		rows[2] = f.Columns(rows[2], 0, panel.Share, 2*panel.Share, panel.Share)[1]
	}
	for i, place := range f.Grid(rows[2], panel.Margin, len(buttons)/buttonRows, buttonRows) {
		f.Button(place, buttons[i])
	}
}

// Preload implements panel.Preloader.
func (s *home) Preload(f *panel.Frame) {
	for _, tile := range s.tiles {
		if tile.Preload != nil {
			tile.Preload(f)
		}
	}
}

// viewHeading draws the title, and who is playing.
func (s *home) viewHeading(f *panel.Frame, r image.Rectangle) {
	pages := &s.menus.homePages
	r = f.Pager(r, pages)
	isPaged, player := pages.Pages() > 1, min(panel.ButtonWidth+panel.Wide, f.Units(r.Dx())*2/5)
	progress := player
	if f.Portrait || isPaged || f.HasNotice() { // there is only room for its icon
		progress = panel.ButtonHeight
	}
	hasNumber, hasProgress := isPaged && !f.HasNotice(), !f.Portrait || !isPaged // the list of players has Progress too
	parts := f.Columns(r, panel.Tight, ui.If(hasNumber, f.TextWidth(f.PageNumber(pages), panel.Body)), ui.If(hasProgress, progress), panel.Share, player)
	f.Button(parts[3], panel.Button{ID: panel.Named("player")})
	ui.DrawBadgeOn(f, panel.Named("player"), s.menus.host.Badge(s.menus.host.Player()), panel.Bright)
	if hasNumber {
		f.Text(parts[0], f.PageNumber(pages), panel.Style{Colour: panel.Quiet})
	}
	if hasProgress {
		f.Button(parts[1], panel.Button{ID: panel.Named("progress"), Label: f.Say("progress"), Icon: "icon-chart", Optional: true})
	}
	f.Title(parts[2], f.Say("title"), panel.Style{Size: panel.Large})
}

// buttons returns those below the tiles.
func (s *home) buttons(f *panel.Frame) (buttons []panel.Button) {
	if !s.menus.options.Kiosk {
		// Quit is on the left, because the buttons that lead here from a game are on the right.
		for _, action := range s.menus.actions {
			buttons = append(buttons, panel.Button{ID: panel.Named(action.Zone), Label: f.Say(action.Label), Icon: action.Icon, Traits: panel.Costly})
		}
		buttons = append(buttons, panel.Button{ID: panel.Named("settings"), Label: f.Say("settings"), Icon: "icon-gear"})
	}
	if slices.ContainsFunc(s.tiles, hasTable) || slices.ContainsFunc(s.menus.games, func(game hostedGame) bool { return game.Rankings != nil }) {
		buttons = append(buttons, panel.Button{ID: panel.Named("scores"), Label: f.Say("scores"), Icon: "icon-trophy"})
	}
	if s.menus.host.Unattended() != 0 { // visitors cannot open the settings
		buttons = append(buttons, panel.Button{ID: panel.Named("language"), Label: f.Say("language"), Traits: panel.Repeatable})
	}
	return buttons
}

func (s *home) Tap(zone panel.ID) {
	if i := slices.IndexFunc(s.menus.actions, func(action Action) bool { return action.Zone == zone.Name }); i >= 0 {
		s.menus.actions[i].Tap()
		return
	}
	switch zone.Name {
	case "scores":
		s.menus.showScores(s.tiles)
	case "player":
		s.menus.showPlayers()
	case "progress":
		s.menus.showProgress(s.menus.Home)
	case "settings":
		s.menus.host.Show(&settings{s.menus, s, s.menus.host.SoundCards()})
	case "language":
		s.menus.nextLanguage()
		s.refresh()
	case "page/next", "page/previous":
		s.menus.homePages.Tap(zone)
	case "back":
		s.menus.host.Focus(panel.Named(s.menus.actions[0].Zone))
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

func (s *home) Trace(state *panel.TraceState) string {
	for _, tile := range s.tiles {
		state.Bool(tile.Zone+"_saved", tile.Resumes)
	}
	state.Text("player", s.menus.currentName())
	state.Text("language", s.menus.host.Words().Language())
	tracePage(state, &s.menus.homePages)
	return "home"
}
