package menus

import (
	"image"
	"time"

	"glowpop/internal/shell"
	"glowpop/internal/store/schema"
	"glowpop/internal/textfile"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// attractRows is how many top scores are shown beside a demo.
const attractRows = 5

// attract invites people to play. The games play themselves in turn, each beside its top scores.
type attract struct {
	menus    *Menus
	nextGame int

	// These are nil if no game has both a demo and a ranking.
	game *shell.Game
	demo shell.Demo
	top  []shell.Row
}

func (m *Menus) showAttract() {
	s := &attract{menus: m}
	s.nextDemo()
	m.host.Show(s)
}

func (s *attract) nextDemo() {
	games := s.menus.games
	for range games {
		game := games[s.nextGame]
		s.nextGame = (s.nextGame + 1) % len(games)
		rankings := s.menus.host.Rankings(game.Game)
		if game.NewDemo != nil && len(rankings) > 0 {
			s.game, s.demo = game.Game, game.NewDemo(game.host)
			s.top = rankings[firstWithRows(rankings)].Rows
			return
		}
	}
}

func (s *attract) Advance(now time.Time) time.Time {
	if s.demo == nil {
		return time.Time{}
	}
	next := s.demo.Advance(now)
	if next.IsZero() {
		s.nextDemo()
		next = s.demo.Advance(now)
	}
	return next
}

func (s *attract) View(f *panel.Frame) {
	f.Zone(panel.Named("next"), f.Bounds(), panel.Traits{})
	f.WakeZone = panel.Named("next") // a new visitor does not need to see this screen first
	hasGame := s.game != nil
	parts := f.Along(f.Area, 0, ui.If(hasGame, panel.Share), 2*panel.ButtonWidth-panel.ButtonHeight)
	rows := f.Rows(f.Inset(parts[1], panel.Margin), panel.Tight, ui.If(!f.Portrait || !hasGame, f.LineHeight(panel.Huge)+panel.Margin),
		ui.If(hasGame, f.LineHeight(panel.Medium)), ui.If(hasGame, panel.Share), panel.ButtonHeight+panel.Tight)
	if !rows[0].Empty() {
		f.Text(rows[0], f.Say("title"), panel.Style{Size: panel.Huge})
	}
	if hasGame {
		s.demo.View(f, parts[0])
		f.Busy, f.KeepAwake = false, false // nobody is waiting for a demo
		f.Title(rows[1], f.Say(s.game.Title), panel.Style{Size: panel.Medium})
		s.viewTop(f, rows[2])
	}
	f.Box(rows[3], rows[3].Dy()/2, panel.Accent)
	f.Text(f.Inset(rows[3], panel.Tight), f.Say("attract.touch"), panel.Style{Size: panel.Medium, Colour: panel.Ink})
}

// viewTop draws as many of the top scores as there is room for.
func (s *attract) viewTop(f *panel.Frame, r image.Rectangle) {
	f.Card(r)
	r = f.Inset(r, panel.Gap)
	if len(s.top) == 0 {
		f.Paragraph(f.Fit(r, panel.Share, 3*f.LineHeight(panel.Body)), f.Say("no-scores"), panel.Style{Colour: panel.Quiet})
	}
	lines := f.Grid(r, 0, 1, min(r.Dy()/f.Px(f.LineHeight(panel.Body)), attractRows))
	for i, row := range s.top[:min(len(lines), len(s.top))] {
		cells := f.Columns(lines[i], panel.Tight, panel.Wide, panel.Share, f.TextWidth(row.Score, panel.Body))
		f.Text(cells[0], f.Number(i+1), panel.Style{Size: panel.Small, Colour: panel.Quiet})
		f.Text(cells[1], f.Abbreviate(textfile.Shorten(row.Name, schema.MaxName), cells[1].Dx()), panel.Style{Align: panel.Left})
		f.Text(cells[2], row.Score, panel.Style{Colour: panel.Accent})
	}
}

func (s *attract) Tap(panel.ID) { s.menus.Home() }

func (s *attract) Trace(state *panel.TraceState) string {
	if s.game != nil {
		state.Text("game", s.game.ID)
	}
	return "attract"
}
