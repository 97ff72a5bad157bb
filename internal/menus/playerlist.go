package menus

import (
	"image"

	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/ui"
)

const listColumns, listRows = 2, 4

// tileList is a list of tiles, eight on a page.
type tileList struct {
	zone   string // the name of each tile's zone, before its index
	length int
	page   int // from 0
}

func (l *tileList) pages() int { return ui.PageCount(l.length, listColumns*listRows) }

// view draws the page's tiles, and lets viewItem fill each. The tile with the index chosen is marked.
func (l *tileList) view(f *ui.Frame, r image.Rectangle, chosen int, viewItem func(r image.Rectangle, index int)) {
	gap, first := f.Px(ui.Gap), l.page*listColumns*listRows
	r = ui.CutTop(&r, f.Px(listRows*96))
	for i := range min(l.length-first, listColumns*listRows) {
		place := ui.Column(ui.Row(r, i/listColumns, listRows, gap), i%listColumns, listColumns, gap)
		f.Tile(place, ui.Named(l.zone, first+i), first+i == chosen)
		viewItem(ui.Centred(place, place.Dx()-f.Px(24), place.Dy()-f.Px(12)), first+i)
	}
	f.Default = ui.Named(l.zone, first)
}

// viewPager draws nothing if there is only one page.
func (l *tileList) viewPager(f *ui.Frame, r image.Rectangle) {
	if l.pages() > 1 {
		label := f.PageArrows(r, "page/previous", "page/next")
		f.Text(label, pageLabel(f, l.page, l.pages()), ui.Style{Size: ui.Body, Colour: ui.Quiet, Optional: true})
	}
}

// turn acts on the pager's zones.
func (l *tileList) turn(zone ui.ID) {
	switch zone.Name {
	case "page/next":
		l.page = ui.TurnPage(l.page, l.pages(), 1)
	case "page/previous":
		l.page = ui.TurnPage(l.page, l.pages(), -1)
	}
}

func (l *tileList) trace(state *shell.TraceState) {
	if l.pages() > 1 {
		state.Int("page", l.page+1)
	}
}

// playerList is a tileList of players.
type playerList struct {
	tileList
	host    *shell.Controls
	players []store.Player
}

func (m *Menus) newPlayerList(players []store.Player) playerList {
	return playerList{tileList{zone: "player", length: len(players)}, m.host, players}
}

func (l *playerList) view(f *ui.Frame, r image.Rectangle, chosen int, ifEmpty locale.Key) {
	if len(l.players) == 0 {
		viewInvitation(f, r, "icon-user", f.Say(ifEmpty))
		return
	}
	l.tileList.view(f, r, chosen, func(r image.Rectangle, i int) {
		f.Badge(r, l.host.Badge(l.players[i]), ui.Style{Size: 26, Colour: ui.Bright, Align: ui.Left})
	})
}

func (l *playerList) trace(state *shell.TraceState) {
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
func viewInvitation(f *ui.Frame, r image.Rectangle, icon ui.SpriteName, text string) {
	f.Card(r)
	r = ui.Centred(r, min(r.Dx()-f.Px(2*ui.Margin), f.Px(520)), f.Px(220))
	f.Icon(icon, ui.Centred(ui.CutTop(&r, f.Px(110)), f.Px(84), f.Px(84)), ui.Accent)
	f.Paragraph(r, text, ui.Style{Size: ui.Body + 2, Colour: ui.Bright})
}
