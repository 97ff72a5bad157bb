package duel

import (
	"cmp"
	"image"

	"glowpop/engine/bubbles"
	"glowpop/internal/rules/duel"
	"glowpop/internal/ui"
	"glowpop/internal/ui/bubblegrid"
	"glowpop/panel"
)

func (s *play) View(f *panel.Frame) {
	f.Busy = s.animation.Running() || s.machineToMove()
	places := ui.Split(f, 1, 1)
	spare, cards := s.viewHeading(f, places)
	g := placeGrid(f, places.Board, s.match.Turn, bubblegrid.NumberMargin(f))
	g.DeclareCells(true)
	for side, card := range cards {
		s.viewPlayer(f, card, side)
	}
	f.Default = bubblegrid.ZoneOf(bubbles.Cell{Row: duel.Size, Column: duel.Size / 2})
	aim := bubblegrid.Aim(f, s.typed.Aim(duel.Size))
	g.ViewNumbers(cmp.Or(s.typed.Cell(), aim))
	if s.animation.Running() {
		s.animation.View(g, s.host.Now())
		return
	}
	if s.machineToMove() {
		g.ViewNextMove(&s.match.Board, s.choice, spare)
		return
	}
	aimed := s.match.Board.Group(aim)
	g.ViewGroup(&s.match.Board, &aimed, panel.Bright, 0)
	g.ViewBubbles(&s.match.Board, &aimed)
	if aimed.Size() > 0 {
		g.ViewPreview(&aimed, &aimed, aim, spare)
	} else if f.IsHeld(bubblegrid.ZoneOf(aim)) {
		g.ViewLoneCell(aim)
	}
	if !s.refusedUntil.IsZero() {
		g.ViewMessage(s.refusal)
	}
}

// Preload implements panel.Preloader.
func (s *play) Preload(f *panel.Frame) { preloadGrid(f) }

// viewHeading draws the buttons and the round. It returns the place of the round, and those of the players.
func (s *play) viewHeading(f *panel.Frame, places ui.Places) (round image.Rectangle, cards []image.Rectangle) {
	rows := f.Rows(places.Side, panel.Tight, ui.If(!ui.IsTall(f), panel.ButtonHeight), ui.If(!f.Portrait, panel.ButtonHeight), panel.Share)
	if ui.IsTall(f) {
		rows[0] = f.Fit(places.Above, panel.Share, panel.ButtonHeight)
	}
	round, cards = ui.DrawCorners(f, rows[0], ui.HomeButton(), ui.NewGameButton(f)), f.Grid(rows[2], panel.Gap, len(sides), 1)
	if !f.Portrait {
		round, cards = rows[1], f.Grid(rows[2], panel.Gap, 1, len(sides))
	}
	title := f.Say("round", s.match.Round, duel.Rounds)
	if s.typed != "" {
		title = f.Say("typed") + " " + string(s.typed)
	}
	f.Title(round, title, panel.Style{Size: panel.Medium})
	return round, cards
}

// statusOfTurn invites a move only once every move would act. The cells must have been declared.
func (s *play) statusOfTurn(f *panel.Frame) string {
	switch {
	case s.isMachine(s.match.Turn):
		return f.Say("thinking")
	case s.match.Board.Over():
		return ""
	case f.CostlyZonesWait():
		return f.Say("duel.wait")
	}
	return f.Say("turn")
}

// viewPlayer fills the whole card of the player whose turn it is, so that it shows from across a room.
func (s *play) viewPlayer(f *panel.Frame, r image.Rectangle, side int) {
	ink, status := sides[side].face, ""
	if s.gained[side] > 0 {
		status = f.Say("gained", s.gained[side])
	}
	if side == s.match.Turn {
		f.Box(r, f.Px(panel.Small), sides[side].face)
		ink, status = sides[side].ink, s.statusOfTurn(f)
	} else {
		f.Card(r)
	}
	r = f.Fit(f.Inset(r, panel.Tight/2), panel.Share, 2*panel.Giant)
	line := max(f.Units(r.Dy())/4, panel.Medium)
	lines := f.Rows(r, 0, line, panel.Share, line)
	name, style := lines[0], panel.Style{Size: panel.Medium, Colour: ink}
	if s.isMachine(side) {
		f.Text(name, s.nameOf(side), style)
	} else {
		ui.DrawBadge(f, name, s.host.Badge(s.personOf(side)), style)
	}
	f.Text(lines[2], status, panel.Style{Colour: ink})
	f.Text(lines[1], f.Number(s.match.Total(side)), panel.Style{Size: panel.Huge + panel.Gap, Colour: ink})
}
