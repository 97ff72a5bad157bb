package duel

import (
	"cmp"
	"image"

	"glowpop/engine/bubbles"
	"glowpop/internal/rules/duel"
	"glowpop/internal/ui"
	"glowpop/internal/ui/bubblegrid"
)

// frameWidth is that of the coloured frame around the grid, in units.
const frameWidth = 10

func (s *play) View(f *ui.Frame) {
	f.Busy = s.animation.Running() || s.machineToMove()
	room, side := f.SplitSidebar(1, 1)
	spare := s.viewSide(f, side)
	g := placeGrid(f, room, s.match.Turn)
	g.DeclareCells()
	f.Default = bubblegrid.ZoneOf(cmp.Or(s.lastTap, bubbles.Cell{Row: duel.Size, Column: duel.Size / 2}))
	if s.animation.Running() {
		s.animation.View(g, s.host.Now())
		return
	}
	g.PreloadPops()
	if s.machineToMove() {
		g.ViewNextMove(&s.match.Board, s.choice, spare)
		return
	}
	aim := bubblegrid.Aim(f, bubbles.Cell{})
	aimed := s.match.Board.Group(aim)
	g.ViewGroup(&s.match.Board, &aimed, ui.Bright, 0)
	g.ViewBubbles(&s.match.Board, &aimed)
	if aimed.Size() > 0 {
		g.ViewPreview(&aimed, &aimed, aim, spare)
	} else if f.IsHeld(bubblegrid.ZoneOf(aim)) {
		g.ViewLoneCell(aim)
	}
	if !s.refusedUntil.IsZero() {
		f.Tag(f.Say("no-pop"), g.Cells.Min.Add(image.Pt(g.Cells.Dx()/2, f.Px(36))), g.Cells)
	}
}

// placeGrid draws an empty grid, in a frame of one player's colour.
func placeGrid(f *ui.Frame, room image.Rectangle, turn int) bubblegrid.Grid {
	g := bubblegrid.Place(f, room.Inset(f.Px(frameWidth+4)), duel.Size, 0)
	f.Outline(g.Cells.Inset(-f.Px(frameWidth+2)), f.Px(frameWidth+13), f.Px(frameWidth), sides[turn].face)
	return g
}

// viewSide draws the buttons, the round and both players. It returns the place of the round.
func (s *play) viewSide(f *ui.Frame, r image.Rectangle) (round image.Rectangle) {
	gap, split := f.Px(ui.Gap), ui.Row
	head := ui.CutTop(&r, f.Px(ui.ButtonHeight))
	f.Button(ui.CutLeft(&head, f.Px(64)), ui.HomeButton())
	if f.Portrait {
		f.Button(ui.CutRight(&head, f.Px(104)), f.NewGameButton())
		round, split = ui.Centred(head, head.Dx()-2*gap, head.Dy()), ui.Column
		ui.CutTop(&r, gap)
	} else {
		f.Button(ui.CutRight(&head, min(head.Dx()-gap, f.Px(170))), f.NewGameButton())
		ui.CutTop(&r, gap/2)
		round = ui.CutTop(&r, f.Px(60))
	}
	f.Title(round, f.Say("round", s.match.Round, duel.Rounds), ui.Body+3)
	for side := range sides {
		s.viewPlayer(f, split(r, side, len(sides), gap), side)
	}
	return round
}

// viewPlayer fills the whole card of the player whose turn it is, so that it shows from across a room.
func (s *play) viewPlayer(f *ui.Frame, r image.Rectangle, side int) {
	ink, status := sides[side].face, ""
	if s.gained[side] > 0 {
		status = f.Say("gained", s.gained[side])
	}
	if side == s.match.Turn {
		f.Box(r, f.Px(18), sides[side].face)
		ink, status = sides[side].ink, f.Say("turn")
		if s.isMachine(side) {
			status = f.Say("thinking")
		}
	} else {
		f.Card(r)
	}
	r = ui.Centred(r, r.Dx()-f.Px(12), min(r.Dy()-f.Px(6), f.Px(140)))
	line := max(r.Dy()/4, f.Px(26))
	name, style := ui.CutTop(&r, line), ui.Style{Size: 28, Colour: ink}
	if s.isMachine(side) {
		f.Text(name, s.nameOf(side), style)
	} else {
		f.Badge(name, s.host.Badge(s.personOf(side)), style)
	}
	f.Text(ui.CutBottom(&r, line), status, ui.Style{Size: ui.Body, Colour: ink})
	f.Text(r, f.Number(s.match.Total(side)), ui.Style{Size: 56, Colour: ink})
}
