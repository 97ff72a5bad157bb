package menus

import (
	"image"

	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

const playerColumns, playerRows = 2, 4

// players lists the recent players. A tap on one makes that the current player, and goes home.
type players struct {
	menus *Menus
	names shell.Names
	// unnamed is true if the current player has played, but has not given a name.
	unnamed bool
	page    int // from 0
}

func (m *Menus) newPlayers() *players {
	return &players{menus: m, names: m.host.Players.All(), unnamed: m.host.Players.UnnamedHasPlayed()}
}

func (s *players) pages() int { return ui.PageCount(len(s.names), playerColumns*playerRows) }

func (s *players) View(f *ui.Frame) {
	var giveName ui.Button
	if s.unnamed {
		giveName = ui.Button{ID: ui.Named("name"), Label: f.Say("players.name")}
	}
	r, gap := f.PageWith(f.Say("name.title"), "", giveName), f.Px(ui.Gap)
	row := ui.CutBottom(&r, f.Px(ui.ButtonHeight))
	ui.CutBottom(&r, 2*gap)
	if s.pages() > 1 {
		label := f.PageArrows(ui.CutBottom(&r, f.Px(ui.ButtonHeight)), "page/previous", "page/next")
		f.Text(label, pageLabel(f, s.page, s.pages()), ui.Style{Size: ui.Body, Colour: ui.Quiet})
		ui.CutBottom(&r, gap)
	}
	f.Button(ui.Column(row, 0, 2, gap), ui.Button{ID: ui.Named("new"), Label: f.Say("players.new"), Icon: "icon-new"})
	f.Button(ui.Column(row, 1, 2, gap), ui.Button{ID: ui.Named("progress"), Label: f.Say("progress"), Icon: "icon-chart"})
	f.Default = ui.Named("new")
	s.viewNames(f, r)
}

func (s *players) viewNames(f *ui.Frame, r image.Rectangle) {
	if len(s.names) == 0 {
		viewInvitation(f, r, "icon-user", f.Say("players.none"))
		return
	}
	const perPage = playerColumns * playerRows
	r = ui.CutTop(&r, f.Px(playerRows*96))
	for i, name := range ui.PageOf(s.names, s.page, perPage) {
		place := ui.Column(ui.Row(r, i/playerColumns, playerRows, f.Px(ui.Gap)), i%playerColumns, playerColumns, f.Px(ui.Gap))
		id, isCurrent := ui.Named("player", s.page*perPage+i), name.Is(s.menus.host.Player())
		f.Tile(place, id, isCurrent)
		icon, colour := ui.SpriteName("icon-user"), ui.Bright
		if isCurrent {
			icon, colour = "icon-check", ui.Accent
		}
		f.Icon(icon, ui.Centred(ui.CutLeft(&place, f.Px(56)), f.Px(28), f.Px(28)), colour)
		ui.CutRight(&place, f.Px(ui.Gap))
		f.Text(place, f.Abbreviate(string(name), place.Dx()), ui.Style{Size: 26, Colour: colour, Align: ui.Left})
		if i == 0 {
			f.Default = id
		}
	}
}

// viewInvitation fills the place of an empty list with a large icon and a sentence.
func viewInvitation(f *ui.Frame, r image.Rectangle, icon ui.SpriteName, text string) {
	f.Card(r)
	r = ui.Centred(r, min(r.Dx()-f.Px(2*ui.Margin), f.Px(520)), f.Px(220))
	f.Icon(icon, ui.Centred(ui.CutTop(&r, f.Px(110)), f.Px(84), f.Px(84)), ui.Accent)
	f.Paragraph(r, text, ui.Style{Size: ui.Body + 2, Colour: ui.Bright})
}

func (s *players) Tap(zone ui.ID) {
	m := s.menus
	switch zone.Name {
	case "player":
		s.change(s.names[zone.A])
	case "new":
		m.openNameEntry("players.new", "", s.change)
	case "name":
		m.openNameEntry("players.name", "", func(name shell.Name) {
			m.host.Players.NameUnnamed(name)
			s.change(name)
		})
	case "progress":
		m.showProgress()
	case "page/next":
		s.page = ui.TurnPage(s.page, s.pages(), 1)
	case "page/previous":
		s.page = ui.TurnPage(s.page, s.pages(), -1)
	case "back":
		m.Home()
	}
}

// change goes to another player. Whoever has played without a name keeps their stars and their games,
// under the default name.
func (s *players) change(name shell.Name) {
	if s.menus.host.Players.UnnamedHasPlayed() {
		s.menus.choosePlayer(s.menus.host.Player())
	}
	s.menus.choosePlayer(name)
	s.menus.host.WhenSaved(s.menus.Home) // the save also reads that player's earlier stars
}

func (s *players) Trace(state *shell.TraceState) string {
	state.Texts("players", textsOf(s.names))
	state.Text("player", string(s.menus.host.Player()))
	if s.pages() > 1 {
		state.Int("page", s.page+1)
	}
	return "players"
}

func textsOf(names shell.Names) (texts []string) {
	for _, name := range names {
		texts = append(texts, string(name))
	}
	return texts
}
