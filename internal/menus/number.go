package menus

import (
	"strconv"

	"glowpop/internal/shell"
	"glowpop/internal/ui"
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
	s.close = m.host.OpenDialog(s)
}

func (s *numberEntry) View(f *ui.Frame) {
	r := f.Page(f.Say(s.Title))
	r = ui.Centred(r, min(r.Dx(), f.Px(440)), min(r.Dy(), f.Px(420)))
	s.field.view(f, ui.CutTop(&r, f.Px(ui.ButtonHeight+6)), "", ui.Primary)
	rule, style := f.Say(s.Rule), ui.Style{Size: ui.Small, Colour: ui.Quiet}
	if s.refused {
		rule, style.Colour = f.Say("number.range", s.Max), ui.Accent
	}
	f.Text(ui.CutTop(&r, f.Px(54)), rule, style)
	rows := [...]string{"123", "456", "789", " 0<"}
	for i, keys := range rows {
		viewKeys(f, ui.Row(r, i, len(rows), f.Px(keyGap)), keys, false, func(key rune) (string, ui.Kind) { return string(key), ui.Plain })
	}
}

func (s *numberEntry) Tap(zone ui.ID) {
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
		s.host.Play(shell.RefusalSound)
		return
	}
	s.Done(number)
	s.close()
}

func (s *numberEntry) HandleKey(key shell.Key) bool {
	switch {
	case key == shell.Backspace:
		s.Tap(ui.Named("erase"))
	case key >= '0' && key <= '9':
		s.Tap(ui.Named("key/" + string(rune(key))))
	default:
		return false
	}
	s.host.Focus(ui.Named("next"))
	return true
}

func (s *numberEntry) Trace(state *shell.TraceState) string {
	state.Text("text", s.field.String())
	if s.refused {
		state.Bool("refused", true)
	}
	return s.Screen
}
