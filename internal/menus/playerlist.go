package menus

import (
	"image"

	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/ui"
	"glowpop/panel"
)

const listColumns, listRows = 2, 4

// tileList is a list of tiles, eight on a page.
type tileList struct {
	panel.Pager
	zone string // the name of each tile's zone, before its index
}

func newTileList(zone string, length int) tileList {
	return tileList{panel.Pager{Items: length, PerPage: listColumns * listRows}, zone}
}

// view draws the page's tiles, and lets viewItem fill each. The tile with the index chosen is marked.
func (l *tileList) view(f *panel.Frame, r image.Rectangle, chosen int, viewItem func(r image.Rectangle, index int)) {
	first, end := l.Shown()
	places := f.Grid(f.Rows(r, 0, 7*panel.ButtonHeight, panel.Share)[0], panel.Gap, listColumns, listRows)
	for i, place := range places[:end-first] {
		f.Tile(place, panel.Named(l.zone, first+i), first+i == chosen)
		viewItem(f.Columns(f.Inset(place, panel.Tight), 0, panel.Tight, panel.Share, panel.Tight)[1], first+i)
	}
	f.Default = panel.Named(l.zone, first)
}

// viewPager draws nothing if there is only one page.
func (l *tileList) viewPager(f *panel.Frame, r image.Rectangle) {
	f.Text(f.Pager(r, &l.Pager), f.PageNumber(&l.Pager), panel.Style{Colour: panel.Quiet, Optional: true})
}

// viewPagerBeside draws any pager at the right end of a row, and returns the rest of the row.
func (l *tileList) viewPagerBeside(f *panel.Frame, row image.Rectangle) image.Rectangle {
	parts := f.Columns(row, panel.Gap, panel.Share, ui.If(l.Pages() > 1, 3*panel.IconButtonWidth+panel.Margin))
	l.viewPager(f, parts[1])
	return parts[0]
}

func (l *tileList) trace(state *panel.TraceState) { tracePage(state, &l.Pager) }

func tracePage(state *panel.TraceState, pages *panel.Pager) {
	if pages.Pages() > 1 {
		state.Int("page", pages.Page+1)
	}
}

// playerList is a tileList of players.
type playerList struct {
	tileList
	host    *shell.Controls
	players []store.Player
}

func (m *Menus) newPlayerList(players []store.Player) playerList {
	return playerList{newTileList("player", len(players)), m.host, players}
}

func (l *playerList) view(f *panel.Frame, r image.Rectangle, chosen int, ifEmpty locale.Key) {
	if len(l.players) == 0 {
		viewInvitation(f, r, "icon-user", f.Say(ifEmpty))
		return
	}
	l.tileList.view(f, r, chosen, func(r image.Rectangle, i int) {
		ui.DrawBadge(f, r, l.host.Badge(l.players[i]), panel.Style{Size: panel.Medium, Align: panel.Left})
	})
}

func (l *playerList) trace(state *panel.TraceState) {
	l.tileList.trace(state)
	state.Texts("players", namesOf(l.host, l.players))
	state.Text("player", l.host.Badge(l.host.Player()).Name)
}

func namesOf(host *shell.Controls, players []store.Player) (names []string) {
	for _, player := range players {
		names = append(names, host.Badge(player).Name)
	}
	return names
}

// viewInvitation fills the place of an empty list with a large icon and a sentence.
func viewInvitation(f *panel.Frame, r image.Rectangle, icon panel.SpriteName, text string) {
	f.Card(r)
	rows := f.Rows(f.Fit(f.Inset(r, panel.Margin), panel.ParagraphWidth, panel.Share), panel.Margin, panel.Giant+panel.Margin, 4*f.LineHeight(panel.Body))
	f.Icon(icon, f.Square(rows[0], panel.Share), panel.Accent)
	f.Paragraph(rows[1], text, panel.Style{})
}
