package menus

import (
	"strconv"

	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// numberEntry is an on-screen number pad.
type numberEntry struct {
	shell.NumberQuestion
	host    *shell.Controls
	close   func()
	field   field
	refused bool // the number that was typed is out of range
}

// AskNumber implements shell.Menus.
func (m *Menus) AskNumber(q shell.NumberQuestion) {
	text := ""
	if q.Number != 0 {
		text = strconv.Itoa(q.Number)
	}
	s := &numberEntry{NumberQuestion: q, host: m.host, field: newField(text, len(strconv.Itoa(q.Max)))}
	s.close = m.host.Dialog(s)
}

func (s *numberEntry) View(f *panel.Frame) {
	r := f.Fit(ui.Page(f, f.Say(s.Title)), 8*panel.ButtonHeight, 8*panel.ButtonHeight)
	parts := f.Rows(r, 0, panel.ButtonHeight, panel.ButtonHeight, panel.Share)
	s.field.view(f, parts[0], "", panel.Primary)
	rule, style := f.Say(s.Rule), panel.Style{Size: panel.Small, Colour: panel.Quiet}
	if s.refused {
		rule, style.Colour = f.Say("number.range", s.Max), panel.Accent
	}
	f.Text(parts[1], rule, style)
	keys := [...]string{"123", "456", "789", " 0<"}
	for i, row := range f.Grid(parts[2], panel.Tight, 1, len(keys)) {
		viewKeys(f, row, keys[i], false, func(key rune) (string, panel.Kind) { return string(key), panel.Plain })
	}
}

func (s *numberEntry) Tap(zone panel.ID) {
	s.refused = false
	digit, isDigit := keyOf(zone)
	switch {
	case isDigit:
		s.field.insert(digit)
	case zone.Name == "erase":
		s.field.erase()
	case zone.Name == "next":
		s.finish()
	case zone.Name == "back":
		s.close()
	}
}

func (s *numberEntry) finish() {
	number, _ := strconv.Atoi(s.field.String()) // the text has only digits; an empty one gives 0
	if len(s.field.text) > 0 && (number < 1 || number > s.Max) {
		s.refused, s.field.selected = true, true
		s.host.Play(panel.RefusalSound)
		return
	}
	s.Done(number)
	s.close()
}

func (s *numberEntry) HandleKey(key panel.Key) bool {
	switch {
	case key == panel.Backspace:
		s.Tap(panel.Named("erase"))
	case key >= '0' && key <= '9':
		s.Tap(panel.Named("key/" + string(rune(key))))
	default:
		return false
	}
	s.host.Focus(panel.Named("next"))
	return true
}

func (s *numberEntry) Trace(state *panel.TraceState) string {
	state.Text("text", s.field.String())
	if s.refused {
		state.Bool("refused", true)
	}
	return s.Screen
}
