package bubbles

import (
	"cmp"
	"image"

	"glowpop/engine/bubbles"
	"glowpop/internal/ui"
	"glowpop/internal/ui/bubblegrid"
)

func (s *play) View(f *ui.Frame) {
	f.Busy = s.animation.Running() || s.cancelHint != nil
	bar, size := s.sidebar(f), sizeOf(s.game)
	g, note := bubblegrid.WithSidebar(f, &bar, size)
	gauge := note
	s.mode.viewStars(f, f.CutGauge(&gauge))
	g.DeclareCells()
	if !s.deadEnd {
		f.Default = ui.Named("cell", size, size/2)
	}

	aim := s.aim(f)
	g.ViewNumbers(cmp.Or(s.typed.cell(), aim, s.hint.shown()))
	if s.animation.Running() {
		s.animation.View(g, s.host.Now())
		return
	}
	g.PreloadPops()
	board := s.game.Board()
	aimed, advised := board.Group(aim), board.Group(s.hint.shown())
	pressed := aimed
	if aimed.Size() == 0 && s.lesson.hand.Pressing() {
		pressed = board.Group(s.lesson.cell)
	}
	g.ViewGroup(&board, &pressed, ui.Bright, 0)
	g.ViewBubbles(&board, &pressed)
	g.ViewHint(&board, &advised, aimed.Size() > 0 && !advised.Has(aim))
	if c := cmp.Or(s.hint.shown(), s.lesson.cell); c != (bubbles.Cell{}) && !f.Pressing {
		g.ViewHand(&s.lesson.hand, c)
	}
	if aimed.Size() > 0 {
		g.ViewPreview(&aimed, &advised, aim, note)
	} else if f.IsHeld(bubblegrid.ZoneOf(aim)) {
		g.ViewLoneCell(aim)
	}
	if s.deadEnd {
		f.Tag(f.Say("dead-end"), g.Cells.Min.Add(image.Pt(g.Cells.Dx()/2, f.Px(36))), g.Cells)
	}
}

func (s *play) aim(f *ui.Frame) bubbles.Cell {
	if s.typed.isWithin(sizeOf(s.game)) {
		return bubblegrid.Aim(f, s.typed.cell())
	}
	return bubblegrid.Aim(f, bubbles.Cell{})
}

func (s *play) sidebar(f *ui.Frame) ui.Sidebar {
	bar := s.mode.sidebar(f)
	undo := ui.EnabledIf(s.game.CanUndo())
	if s.deadEnd || s.hint.undo > 0 {
		undo = ui.Primary
	}
	if s.deadEnd {
		bar.Right.Kind = ui.Chosen
	}
	bar.Pair, bar.Gauge = true, true
	bar.Actions = ui.Actions{
		{ID: ui.Named("hint"), Label: f.Say("hint"), Icon: "icon-hint", Traits: ui.Costly},
		{ID: ui.Named("undo"), Label: f.Say("undo"), Icon: "icon-undo", Kind: undo, Optional: !f.Portrait, Traits: ui.Repeatable},
		{ID: ui.Named("redo"), Label: f.Say("redo"), Icon: "icon-redo", Kind: ui.EnabledIf(s.game.CanRedo()), Optional: !f.Portrait, Traits: ui.Repeatable},
	}
	if note := s.note(f); note != "" {
		bar.Note, bar.Urgent = note, true
	}
	return bar
}

// note returns the most important message, or "" if there is none.
func (s *play) note(f *ui.Frame) string {
	switch {
	case s.typed != "":
		return f.Say("typed") + " " + string(s.typed)
	case s.remark.key != "":
		return f.Say(s.remark.key, s.remark.numbers[:]...)
	case s.cancelHint != nil:
		return f.Say("thinking")
	case s.hint.undo > 0:
		return f.Say("hint.undo", s.hint.undo)
	case s.hint.promise > 0:
		return f.Say("hint.promise", s.hint.promise)
	case s.hint != hint{}:
		return f.Say("hint.clear")
	case s.deadEnd:
		return f.Say("dead-end.ways")
	}
	return ""
}

// sizeOf returns the number of rows of a game. It has the same number of columns.
func sizeOf(game *bubbles.Game) int {
	board := game.Board()
	rows, _ := board.Size()
	return rows
}
