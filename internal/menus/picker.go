package menus

import (
	"slices"

	"glowpop/internal/locale"
	"glowpop/internal/store"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// picker asks which other player should get something. A tap marks one, and a button in the corner confirms.
type picker struct {
	name       string // in the trace
	title, yes locale.Key
	explain    func(store.Player) string // says what the button will do
	done       func(store.Player)

	list   playerList
	chosen int // an index of the list, or -1
	close  func()
}

func (m *Menus) pickOtherPlayer(s *picker) {
	m.withEveryone(func(everyone []store.Player) {
		s.list = m.newPlayerList(slices.DeleteFunc(everyone, func(p store.Player) bool { return p.ID == m.host.Player().ID }))
		s.chosen, s.close = -1, m.host.Dialog(s)
	})
}

func (s *picker) View(f *panel.Frame) {
	var yes panel.Button
	if s.chosen >= 0 {
		yes = panel.Button{ID: panel.Named("yes"), Label: f.Say(s.yes), Kind: panel.Chosen, Traits: panel.Costly}
	}
	rows := f.Rows(ui.PageWith(f, f.Say(s.title), "", yes), panel.Gap,
		panel.Share, ui.If(s.list.Items > 0, panel.Giant+panel.Margin), ui.If(s.list.Pages() > 1, panel.ButtonHeight))
	s.list.viewPager(f, rows[2])
	if s.chosen >= 0 {
		f.Paragraph(rows[1], s.explain(s.list.players[s.chosen]), panel.Style{Colour: panel.Accent})
	}
	s.list.view(f, rows[0], s.chosen, "players.no-other")
}

func (s *picker) Tap(zone panel.ID) {
	switch zone.Name {
	case "player":
		s.chosen = zone.A
	case "yes":
		s.done(s.list.players[s.chosen])
		s.close()
	case "back":
		s.close()
	default:
		s.list.Tap(zone)
	}
}

func (s *picker) Trace(state *panel.TraceState) string {
	s.list.trace(state)
	if s.chosen >= 0 {
		state.Int("chosen", s.chosen)
	}
	return s.name
}
