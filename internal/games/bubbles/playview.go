package bubbles

import (
	"cmp"
	"image"

	"glowpop/engine/bubbles"
	"glowpop/internal/ui"
)

func (s *play) View(f *ui.Frame) {
	f.Busy = s.animation.running() || s.cancelHint != nil
	bar, size := s.sidebar(f), sizeOf(s.game)
	g, note := viewSidebarAndGrid(f, &bar, size)
	gauge := note
	s.mode.viewStars(f, f.CutGauge(&gauge))
	for i := range size * size {
		c := bubbles.Cell{Row: 1 + i/size, Column: 1 + i%size}
		f.Zone(ui.Named("cell", c.Row, c.Column), g.cell(c), ui.Traits{GridCell: true})
	}
	if !s.deadEnd {
		f.Default = ui.Named("cell", size, size/2)
	}

	aim := s.aim(f)
	g.viewNumbers(cmp.Or(s.typed.cell(), aim, s.hint.shown()))
	if s.animation.running() {
		s.animation.view(g, s.host.Now())
		return
	}
	g.preloadPops()
	board := s.game.Board()
	aimed, hinted := board.Group(aim), board.Group(s.hint.shown())
	pressed := aimed
	if aimed.Size() == 0 && s.lesson.hand.Pressing() {
		pressed = board.Group(s.lesson.cell)
	}
	g.viewGroup(&board, &pressed, ui.Bright, 0)
	g.viewBubbles(&board, &pressed)
	g.viewHint(&board, &hinted, aimed.Size() > 0 && !hinted.Has(aim))
	if c := cmp.Or(s.hint.shown(), s.lesson.cell); c != (bubbles.Cell{}) && !f.Pressing {
		g.viewHand(&s.lesson.hand, c)
	}
	if aimed.Size() > 0 {
		g.viewPreview(&aimed, &hinted, aim, note)
	} else if f.IsHeld(ui.Named("cell", aim.Row, aim.Column)) {
		f.Outline(g.cell(aim), g.side/4, max(1, f.Px(2)), ui.Bright)
	}
	if s.deadEnd {
		f.Tag(f.Say("dead-end"), g.cells.Min.Add(image.Pt(g.cells.Dx()/2, f.Px(36))), g.cells)
	}
}

// aim returns the cell that is under the newest finger, or typed in full, or under the pointer or
// the focus. It is zero if there is none.
func (s *play) aim(f *ui.Frame) bubbles.Cell {
	aim := cmp.Or(f.Hover, f.Focus)
	if c := s.typed.cell(); s.typed.isWithin(sizeOf(s.game)) {
		aim = ui.Named("cell", c.Row, c.Column)
	}
	for _, id := range f.Held {
		if id.Name == "cell" {
			aim = id
		}
	}
	return bubbles.Cell{Row: aim.A, Column: aim.B}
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
	bar.Actions = [3]ui.Button{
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
