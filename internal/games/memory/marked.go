package memory

import (
	"image"
	"slices"

	"glowpop/engine/memory"
	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/internal/ui/citymap"
)

// marked is an answer that has been judged. The result screens of both modes draw it.
type marked struct {
	session
	answer  *answer
	verdict memory.Verdict
}

func (s *answer) mark() marked {
	return marked{s.session, s, memory.Judge(s.asked, s.lit, s.mode.inOrder())}
}

// viewMap draws a sidebar and the marked lamps. It returns the rectangle of the sidebar's note.
func (s *marked) viewMap(f *ui.Frame, bar *ui.Sidebar) (note image.Rectangle) {
	var l citymap.Lamps
	l.Light("lamp-on", s.answer.lit)
	if s.answer.mode.inOrder() {
		l.Count(s.answer.asked)
	}
	l.Light("lamp-wrong", s.verdict.Wrong)
	l.Light("lamp-missed", s.verdict.Missed)
	l.Light("lamp-misplaced", s.verdict.Misplaced)
	note = s.cities.ViewWithSidebar(f, bar, &l, false)
	s.viewMarks(f)
	return note
}

// viewMarks ticks the right lamps, and says beside the others what was wrong.
func (s *marked) viewMarks(f *ui.Frame) {
	const maxLabels = 2 // of each kind; more would hide the map
	v := s.verdict
	s.cities.ViewTicks(f, slices.DeleteFunc(slices.Clone(s.answer.lit), func(lamp int) bool {
		return slices.Contains(v.Wrong, lamp) || slices.Contains(v.Misplaced, lamp)
	}))
	label := func(lamps memory.Lamps, key locale.Key) {
		for _, lamp := range lamps[:min(len(lamps), maxLabels)] {
			s.cities.ViewLabel(f, lamp, f.Say(key))
		}
	}
	label(v.Wrong, "wrong.label")
	label(v.Missed, "missed.label")
	label(v.Misplaced, "misplaced.label")
}

func (s *marked) viewLegend(f *ui.Frame, r image.Rectangle) {
	type row struct {
		sprite ui.SpriteName
		key    locale.Key
		count  int
	}
	rows := make([]row, 0, 3)
	for _, fault := range [...]row{
		{"lamp-wrong", "wrong", len(s.verdict.Wrong)},
		{"lamp-missed", "missed", len(s.verdict.Missed)},
		{"lamp-misplaced", "misplaced", len(s.verdict.Misplaced)},
	} {
		if fault.count > 0 {
			rows = append(rows, fault)
		}
	}
	side, widest, total := f.Px(40), 0, 0
	width := func(row row) int { return side + f.Width(f.Say(row.key, row.count), f.FontSize(ui.Body)) }
	for _, row := range rows {
		widest, total = max(widest, width(row)), total+width(row)
	}
	room := r.Dx()
	for _, row := range rows {
		var line image.Rectangle
		if f.Portrait {
			line = ui.CutLeft(&r, room*width(row)/total)
			line = ui.Centred(ui.CutTop(&line, side), min(room*width(row)/total, width(row)), side)
		} else {
			line = ui.Centred(ui.CutTop(&r, side), min(room, widest), side)
		}
		f.Picture(row.sprite, ui.Centred(ui.CutLeft(&line, side), f.Px(48), f.Px(48)))
		text := f.Say(row.key, row.count)
		if !f.Fits(line, text) { // the labels on the map have the words
			text = f.Number(row.count)
		}
		f.Text(line, text, ui.Style{Size: ui.Body, Colour: ui.Bright, Align: ui.Left})
	}
}

func replayButton(f *ui.Frame) ui.Button {
	return ui.Button{ID: ui.Named("replay"), Label: f.Say("replay"), Icon: "icon-again"}
}

// replay shows the question again, and then returns to a result screen.
func (s *marked) replay(then shell.Screen) {
	s.host.Show(s.newShow(s.answer.mode, s.answer.asked, then))
}

// Trace implements shell.Screen for both result screens.
func (s *marked) Trace(state *shell.TraceState) string {
	s.answer.mode.trace(state)
	state.Bool("passed", s.verdict.Passed())
	state.Set("wrong", s.verdict.Wrong)
	state.Set("missed", s.verdict.Missed)
	state.Set("misplaced", s.verdict.Misplaced)
	return "memory/result"
}
