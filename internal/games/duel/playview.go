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
	room, side := ui.SplitSidebar(f, 1, 1)
	spare := s.viewSide(f, side)
	g := placeGrid(f, room, s.match.Turn)
	g.DeclareCells()
	f.Default = bubblegrid.ZoneOf(cmp.Or(s.lastTap, bubbles.Cell{Row: duel.Size, Column: duel.Size / 2}))
	if s.animation.Running() {
		s.animation.View(g, s.host.Now())
		return
	}
	if s.machineToMove() {
		g.ViewNextMove(&s.match.Board, s.choice, spare)
		return
	}
	aim := bubblegrid.Aim(f, bubbles.Cell{})
	aimed := s.match.Board.Group(aim)
	g.ViewGroup(&s.match.Board, &aimed, panel.Bright, 0)
	g.ViewBubbles(&s.match.Board, &aimed)
	if aimed.Size() > 0 {
		g.ViewPreview(&aimed, &aimed, aim, spare)
	} else if f.IsHeld(bubblegrid.ZoneOf(aim)) {
		g.ViewLoneCell(aim)
	}
	if !s.refusedUntil.IsZero() {
		g.ViewMessage(f.Say("no-pop"))
	}
}

// Preload implements panel.Preloader.
func (s *play) Preload(f *panel.Frame) { preloadGrid(f) }

// viewSide draws the buttons, the round and both players. It returns the place of the round.
func (s *play) viewSide(f *panel.Frame, r image.Rectangle) (round image.Rectangle) {
	rows := f.Rows(r, panel.Tight, panel.ButtonHeight, ui.If(!f.Portrait, panel.ButtonHeight), panel.Share)
	round = ui.DrawCorners(f, rows[0], ui.HomeButton(), ui.NewGameButton(f))
	cards := f.Grid(rows[2], panel.Gap, len(sides), 1)
	if !f.Portrait {
		round, cards = rows[1], f.Grid(rows[2], panel.Gap, 1, len(sides))
	}
	f.Title(round, f.Say("round", s.match.Round, duel.Rounds), panel.Style{Size: panel.Medium})
	for side, card := range cards {
		s.viewPlayer(f, card, side)
	}
	return round
}

// viewPlayer fills the whole card of the player whose turn it is, so that it shows from across a room.
func (s *play) viewPlayer(f *panel.Frame, r image.Rectangle, side int) {
	ink, status := sides[side].face, ""
	if s.gained[side] > 0 {
		status = f.Say("gained", s.gained[side])
	}
	if side == s.match.Turn {
		f.Box(r, f.Px(panel.Small), sides[side].face)
		ink, status = sides[side].ink, f.Say("turn")
		if s.isMachine(side) {
			status = f.Say("thinking")
		}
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
