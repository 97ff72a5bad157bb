package menus

import (
	"image"
	"slices"

	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/ui"
)

// players lists everybody. A tap on one makes that the current player, and goes home. Beside the list is
// what can be done with the current player.
type players struct {
	menus *Menus
	list  playerList
	// unnamed is true if the current player has played, but has not given a name.
	unnamed bool
}

func (m *Menus) showPlayers() {
	m.host.Store.Pin()
	m.withEveryone(func(everyone []store.Player) { m.host.Show(m.newPlayers(everyone)) })
}

func (m *Menus) newPlayers(everyone []store.Player) *players {
	return &players{m, m.newPlayerList(everyone), m.host.Player().Name == "" && m.host.Store.HasPlayed("")}
}

func (s *players) View(f *ui.Frame) {
	var giveName ui.Button
	if s.unnamed {
		giveName = ui.Button{ID: ui.Named("name"), Label: f.Say("players.name")}
	}
	r, gap := f.PageWith(f.Say("name.title"), "", giveName), f.Px(ui.Gap)
	s.viewCurrent(f, &r)
	row := ui.CutBottom(&r, f.Px(ui.ButtonHeight))
	ui.CutBottom(&r, gap)
	if s.list.pages() > 1 {
		s.list.viewPager(f, ui.CutRight(&row, f.Px(208)))
		ui.CutRight(&row, gap)
	}
	f.Button(row, ui.Button{ID: ui.Named("new"), Label: f.Say("players.new"), Icon: "icon-new"})
	f.Default = ui.Named("new")
	current := s.menus.host.Player().ID
	s.list.view(f, r, slices.IndexFunc(s.list.players, func(p store.Player) bool { return p.ID == current }), "players.none")
}

// viewCurrent cuts a card from r for the current player, and for their buttons.
func (s *players) viewCurrent(f *ui.Frame, r *image.Rectangle) {
	buttons := []ui.Button{{ID: ui.Named("progress"), Label: f.Say("progress"), Icon: "icon-chart"}}
	if !s.menus.options.Kiosk {
		buttons = append(buttons,
			ui.Button{ID: ui.Named("rename"), Label: f.Say("players.rename"), Icon: "icon-pencil"},
			ui.Button{ID: ui.Named("join"), Label: f.Say("players.join"), Icon: "icon-join"},
			ui.Button{ID: ui.Named("remove"), Label: f.Say("players.remove"), Icon: "icon-bin"})
	}
	columns, gap := 1, f.Px(ui.Gap)
	if f.Portrait {
		columns = min(len(buttons), 2)
	}
	rows := len(buttons) / columns
	height := rows*f.Px(ui.ButtonHeight+ui.Gap) - gap
	var card image.Rectangle
	if f.Portrait {
		card = ui.CutBottom(r, height+f.Px(64))
		ui.CutBottom(r, gap)
	} else {
		card = ui.CutRight(r, f.Px(236))
		ui.CutRight(r, f.Px(ui.Margin))
	}
	f.Card(card)
	card = card.Inset(gap)
	stack := ui.CutBottom(&card, height)
	for i, b := range buttons {
		f.Button(ui.Column(ui.Row(stack, i/columns, rows, gap), i%columns, columns, gap), b)
	}
	ui.CutBottom(&card, gap)
	badge, style := s.menus.host.Badge(s.menus.host.Player()), ui.Style{Size: 26, Colour: ui.Accent}
	if f.Portrait {
		f.Badge(card, badge, style)
		return
	}
	card = ui.Centred(card, card.Dx(), f.Px(106))
	f.Emblem(badge.Emblem, ui.Centred(ui.CutTop(&card, f.Px(72)), f.Px(66), f.Px(66)))
	f.Text(card, f.Abbreviate(badge.Name, card.Dx()), style)
}

func (s *players) Tap(zone ui.ID) {
	m := s.menus
	switch zone.Name {
	case "player":
		m.choosePlayer(s.list.players[zone.A], m.Home)
	case "new":
		m.askForPlayer("players.new", store.Player{}, m.Home)
	case "name":
		m.askToRename("players.name", m.Home)
	case "rename":
		m.askToRename("players.rename", m.showPlayers)
	case "join":
		m.pickOtherPlayer(&picker{name: "players/join", title: "players.join.title", yes: "players.join", explain: m.joinText,
			done: func(into store.Player) { m.join(into, m.showPlayers) }})
	case "remove":
		m.Confirm(shell.Question{Title: "players.remove.title", Text: m.host.Words().SayWith("players.remove.text", m.currentName()),
			Yes: "players.remove", No: "cancel", OnYes: m.removeCurrent})
	case "progress":
		m.showProgress(m.showPlayers)
	case "back":
		m.Home()
	default:
		s.list.turn(zone)
	}
}

func (m *Menus) currentName() string { return m.host.Badge(m.host.Player()).Name }

func (m *Menus) joinText(into store.Player) string {
	words := m.host.Words()
	return words.SayWith("players.join.from", m.currentName()) + "\n" + words.SayWith("players.join.into", m.host.Badge(into).Name)
}

func (m *Menus) join(into store.Player, done func()) {
	m.host.Store.Join(m.host.Player(), into)
	m.host.WhenSaved(done)
}

// removeCurrent leaves a new player who has no name, so nobody plays as somebody else by mistake.
func (m *Menus) removeCurrent() {
	m.nameGiven = false
	m.host.Store.Remove(m.host.Player())
	m.host.WhenSaved(m.showPlayers)
}

func (s *players) Trace(state *shell.TraceState) string {
	s.list.trace(state)
	return "players"
}
