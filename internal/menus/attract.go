package menus

import (
	"image"
	"time"

	"glowpop/internal/shell"
	"glowpop/internal/store/schema"
	"glowpop/internal/ui"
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
			s.top = ui.PageOf(rankings[firstWithRows(rankings)].Rows, 0, attractRows)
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

func (s *attract) View(f *ui.Frame) {
	f.Zone(ui.Named("next"), f.Bounds(), ui.Traits{})
	f.WakeZone = ui.Named("next") // a new visitor does not need to see this screen first
	board := f.Area
	var side image.Rectangle
	switch {
	case s.game == nil:
		side = ui.Centred(board, f.Px(400), f.Px(200))
	case f.Portrait:
		side = ui.CutBottom(&board, max(board.Dy()-board.Dx(), f.Px(270)))
	default:
		side = ui.CutRight(&board, max(board.Dx()*9/25, f.Px(250)))
	}
	if s.demo != nil {
		s.demo.View(f, board)
		f.Busy, f.KeepAwake = false, false // nobody is waiting for a demo
	}
	side = side.Inset(f.Px(ui.Margin))
	invitation := ui.CutBottom(&side, f.Px(ui.ButtonHeight+6))
	f.Box(invitation, invitation.Dy()/2, ui.Accent)
	f.Text(invitation.Inset(f.Px(10)), f.Say("attract.touch"), ui.Style{Size: 26, Colour: ui.Ink})
	ui.CutBottom(&side, f.Px(ui.Gap))
	if !f.Portrait || s.game == nil {
		f.Text(ui.CutTop(&side, f.Px(84)), f.Say("title"), ui.Style{Size: ui.Huge, Colour: ui.Bright})
	}
	if s.game != nil {
		f.Title(ui.CutTop(&side, f.Px(40)), f.Say(s.game.Title), 26)
		ui.CutTop(&side, f.Px(6))
		s.viewTop(f, side)
	}
}

// viewTop draws as many of the top scores as there is room for.
func (s *attract) viewTop(f *ui.Frame, r image.Rectangle) {
	f.Card(r)
	r = r.Inset(f.Px(8))
	if len(s.top) == 0 {
		f.Paragraph(ui.Centred(r, r.Dx()-f.Px(16), f.Px(90)), f.Say("no-scores"), ui.Style{Size: ui.Body, Colour: ui.Quiet})
	}
	rows := min(r.Dy()/f.Px(32), attractRows)
	for i, row := range s.top[:min(rows, len(s.top))] {
		line := ui.Row(r, i, rows, 0)
		f.Text(ui.CutLeft(&line, f.Px(28)), f.Number(i+1), ui.Style{Size: ui.Small + 1, Colour: ui.Quiet})
		ui.CutRight(&line, f.Px(6))
		f.Text(ui.CutRight(&line, f.Width(row.Score, f.FontSize(ui.Body))), row.Score, ui.Style{Size: ui.Body, Colour: ui.Accent})
		ui.CutRight(&line, f.Px(6))
		f.Text(line, f.Abbreviate(ui.Shorten(row.Name, schema.MaxName), line.Dx()), ui.Style{Size: ui.Body, Colour: ui.Bright, Align: ui.Left})
	}
}

func (s *attract) Tap(ui.ID) { s.menus.Home() }

func (s *attract) Trace(state *shell.TraceState) string {
	if s.game != nil {
		state.Text("game", s.game.ID)
	}
	return "attract"
}
