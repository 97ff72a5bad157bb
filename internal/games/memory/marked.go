package memory

import (
	"image"
	"slices"

	"glowpop/engine/memory"
	"glowpop/internal/locale"
	"glowpop/internal/ui"
	"glowpop/internal/ui/citymap"
	"glowpop/panel"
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
func (s *marked) viewMap(f *panel.Frame, bar *ui.Sidebar) (note image.Rectangle) {
	var l citymap.Lamps
	l.Light("lamp-on", s.answer.lit)
	if s.answer.mode.inOrder() {
		l.Count(s.answer.asked)
	}
	l.Light("lamp-wrong", s.verdict.Wrong)
	l.Light("lamp-missed", s.verdict.Missed)
	l.Light("lamp-misplaced", s.verdict.Misplaced)
	s.addMarks(f, &l)
	return s.cities.ViewWithSidebar(f, bar, &l, false)
}

// addMarks ticks the right lamps, and says beside the others what was wrong.
func (s *marked) addMarks(f *panel.Frame, l *citymap.Lamps) {
	const maxLabels = 2 // of each kind; more would hide the map
	v := s.verdict
	for _, lamp := range s.answer.lit {
		l[lamp].Ticked = !slices.Contains(v.Wrong, lamp) && !slices.Contains(v.Misplaced, lamp)
	}
	label := func(lamps memory.Lamps, key locale.Key) {
		for _, lamp := range lamps[:min(len(lamps), maxLabels)] {
			l[lamp].Label = f.Say(key)
		}
	}
	label(v.Wrong, "wrong.label")
	label(v.Missed, "missed.label")
	label(v.Misplaced, "misplaced.label")
}

func (s *marked) viewLegend(f *panel.Frame, r image.Rectangle) {
	type row struct {
		sprite panel.SpriteName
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
	const side = panel.Large + panel.Tight
	var widths, heights [3]panel.Length
	for i, row := range rows {
		widths[i], heights[i] = side+f.TextWidth(f.Say(row.key, row.count), panel.Body), side
	}
	places := f.Rows(f.Fit(r, slices.Max(widths[:]), panel.Share), 0, heights[0], heights[1], heights[2], panel.Share)
	if f.Portrait {
		places = f.Columns(f.Rows(r, 0, side, panel.Share)[0], panel.Gap, widths[:]...)
	}
	for i, row := range rows {
		parts := f.Columns(places[i], 0, side, panel.Share)
		f.Picture(row.sprite, panel.Around(panel.Middle(parts[0]), f.Px(panel.Huge))) // its glow is wider than the lamp
		text := f.Say(row.key, row.count)
		if !f.Fits(parts[1], text) { // the labels on the map have the words
			text = f.Number(row.count)
		}
		f.Text(parts[1], text, panel.Style{Align: panel.Left})
	}
}

func replayButton(f *panel.Frame) panel.Button {
	return panel.Button{ID: panel.Named("replay"), Label: f.Say("replay"), Icon: "icon-again"}
}

// replay shows the question again, and then returns to a result screen.
func (s *marked) replay(then panel.Screen) {
	s.host.Show(s.newShow(s.answer.mode, s.answer.asked, then))
}

// Trace implements panel.Screen for both result screens.
func (s *marked) Trace(state *panel.TraceState) string {
	s.answer.mode.trace(state)
	state.Bool("passed", s.verdict.Passed())
	state.Set("wrong", s.verdict.Wrong)
	state.Set("missed", s.verdict.Missed)
	state.Set("misplaced", s.verdict.Misplaced)
	return "memory/result"
}
