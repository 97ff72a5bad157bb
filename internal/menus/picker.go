package menus

import (
	"slices"

	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/ui"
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
		s.chosen, s.close = -1, m.host.OpenDialog(s)
	})
}

func (s *picker) View(f *ui.Frame) {
	var yes ui.Button
	if s.chosen >= 0 {
		yes = ui.Button{ID: ui.Named("yes"), Label: f.Say(s.yes), Kind: ui.Chosen, Traits: ui.Costly}
	}
	r, gap := f.PageWith(f.Say(s.title), "", yes), f.Px(ui.Gap)
	if s.list.pages() > 1 {
		s.list.viewPager(f, ui.CutBottom(&r, f.Px(ui.ButtonHeight)))
	}
	if len(s.list.players) > 0 {
		text := ui.CutBottom(&r, f.Px(92))
		ui.CutTop(&text, gap)
		if s.chosen >= 0 {
			f.Paragraph(text, s.explain(s.list.players[s.chosen]), ui.Style{Size: ui.Body, Colour: ui.Accent})
		}
	}
	s.list.view(f, r, s.chosen, "players.no-other")
}

func (s *picker) Tap(zone ui.ID) {
	switch zone.Name {
	case "player":
		s.chosen = zone.A
	case "yes":
		s.done(s.list.players[s.chosen])
		s.close()
	case "back":
		s.close()
	default:
		s.list.turn(zone)
	}
}

func (s *picker) Trace(state *shell.TraceState) string {
	s.list.trace(state)
	if s.chosen >= 0 {
		state.Int("chosen", s.chosen)
	}
	return s.name
}
