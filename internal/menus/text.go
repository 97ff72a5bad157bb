package menus

import (
	"strings"
	"unicode"

	"glowpop/internal/locale"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// TextQuestion asks for a few words. The answer may be empty.
type TextQuestion struct {
	Screen    string // its name in the trace
	Title     locale.Key
	Text      string // is offered
	MaxLength int
	Done      func(text string)
}

// textEntry is the on-screen keyboard for a TextQuestion.
type textEntry struct {
	TextQuestion
	keyboard
	close func()
}

// punctuation has the keys that a text has, and that a player's name lacks.
const punctuation = "'.,&"

// AskText opens a dialog.
func (m *Menus) AskText(q TextQuestion) {
	allows := func(c rune) bool {
		return unicode.IsLetter(c) || unicode.IsDigit(c) || strings.ContainsRune(punctuation+" -_", c)
	}
	s := &textEntry{TextQuestion: q, keyboard: newKeyboard(m.host, q.MaxLength, allows)}
	s.setText(q.Text)
	s.close = m.host.Dialog(s)
}

func (s *textEntry) View(f *panel.Frame) {
	parts := divideKeyboardPage(f, ui.PageWith(f, f.Say(s.Title), "", s.pageButton()))
	s.field.view(f, parts[0], s.syllable(), doneKind(s.syllable() == ""))
	row := f.Columns(parts[1], panel.Gap, panel.Share, panel.Share, besideField(f))
	viewKeys(f, row[0], punctuation, false, func(key rune) (string, panel.Kind) { return string(key), ui.EnabledIf(s.pinyin == nil) })
	f.Button(row[1], panel.Button{ID: panel.Named("space"), Label: f.Say("name.space")})
	f.Button(row[2], s.pinyinButton(f))
	s.viewKeys(f, parts[2])
}

func (s *textEntry) Tap(zone panel.ID) {
	switch {
	case zone.Name == "back":
		s.close()
	case (zone.Name == "next" || zone.Name == "space") && s.syllable() != "":
		s.host.Play(panel.RefusalSound)
	case zone.Name == "next":
		s.Done(strings.TrimLeft(strings.TrimSpace(s.field.String()), "- ")) // a spreadsheet takes a first "-" for a formula
		s.close()
	case zone.Name == "space":
		s.field.insert(' ')
	default:
		s.tap(zone)
	}
}

func (s *textEntry) Trace(state *panel.TraceState) string {
	s.trace(state)
	return s.Screen
}
