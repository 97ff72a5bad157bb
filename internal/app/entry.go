package app

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"glowpop/engine/bubbles"
	"glowpop/internal/input"
	"glowpop/internal/store"
	"glowpop/internal/ui"
)

// entry is an on-screen keyboard. The text that it starts with is selected, so typing replaces it.
type entry struct {
	*App
	*keypad
	text     string
	selected bool
	shifted  bool
	done     func(text string)
	cancel   func()
}

// keypad is a kind of entry.
type keypad struct {
	screen, title, rule string
	rows                [4]string // "^" is shift, and "<" erases
	width               int       // of the whole, in units
	least, most         int       // characters
}

var (
	nameKeypad = &keypad{"name", "name.title", "name.rule", [4]string{"1234567890", "qwertyuiop", "asdfghjkl-", "^zxcvbnm_<"}, 860, 1, store.MaxName}
	dealKeypad = &keypad{"bubbles/deal", "deal.title", "deal.rule", [4]string{"123", "456", "789", " 0<"}, 440, 0, len(strconv.Itoa(bubbles.MaxDeal))}
)

func (k *keypad) accepts(c rune) bool {
	inRow := func(row string) bool { return strings.ContainsRune(row, unicode.ToLower(c)) }
	return c < unicode.MaxASCII && !inRow("^< ") && slices.ContainsFunc(k.rows[:], inRow)
}

func (a *App) name() string { return validName(a.State.Name) }

// validName returns a name that could have been typed, whatever a file has held.
func validName(name string) string {
	if name == "" || len(name) > store.MaxName || strings.ContainsFunc(name, func(c rune) bool { return !nameKeypad.accepts(c) }) {
		return "Player"
	}
	return name
}

// askName offers the name that is remembered, and calls done once the player's is set.
func (a *App) askName(done, cancel func()) {
	a.show(&entry{App: a, keypad: nameKeypad, text: a.name(), selected: true, shifted: true, cancel: cancel, done: func(name string) {
		a.State.Name, a.named = name, true
		a.save()
		done()
	}})
}

func (s *entry) view(f *ui.Frame) {
	r, gap := f.Page(f.Say(s.title)), f.Px(6)
	r = ui.Centred(r, min(r.Dx(), f.Px(s.width)), min(r.Dy(), f.Px(420)))
	row := ui.CutTop(&r, f.Px(ui.ButtonHeight+6))
	done := ui.Button{ID: ui.Named("next"), Label: f.Say("done"), Icon: "icon-check", Kind: ui.Primary}
	if len(s.text) < s.least {
		done.Kind = ui.Disabled
	}
	f.Button(ui.CutRight(&row, f.Px(140)), done)
	f.Default = done.ID
	ui.CutRight(&row, f.Px(ui.Gap))
	s.viewField(f, row)
	f.Text(ui.CutTop(&r, f.Px(44)), f.Say(s.rule), ui.Style{Size: ui.Small, Colour: ui.Quiet})

	for i, keys := range s.rows {
		for j, c := range keys {
			f.Button(ui.Column(ui.Row(r, i, len(s.rows), gap), j, len(keys), gap), s.button(c))
		}
	}
}

func (s *entry) viewField(f *ui.Frame, r image.Rectangle) {
	f.Box(r, f.Px(14), ui.Card)
	r = ui.Centred(r, r.Dx()-f.Px(32), f.Px(40))
	mark := r
	mark.Max.X = min(r.Min.X+f.Width(s.text, f.TypeSize(ui.Large)), r.Max.X)
	if s.selected && s.text != "" {
		f.Box(mark.Inset(-f.Px(4)), f.Px(6), ui.Pressed)
	} else {
		f.Fill(image.Rect(mark.Max.X+f.Px(2), r.Min.Y, mark.Max.X+f.Px(2)+max(1, f.Px(2)), r.Max.Y), ui.Accent)
	}
	f.Text(r, s.text, ui.Style{Size: ui.Large, Colour: ui.Bright, Align: ui.Left})
}

func (s *entry) button(c rune) ui.Button {
	switch c {
	case ' ':
		return ui.Button{}
	case '<':
		return ui.Button{ID: ui.Named("erase"), Icon: "icon-erase"}
	case '^':
		return ui.Button{ID: ui.Named("shift"), Icon: "icon-shift", Kind: chosenIf(s.shifted)}
	}
	return ui.Button{ID: ui.Named("key/" + string(c)), Label: string(s.cased(c))}
}

func chosenIf(chosen bool) ui.Kind {
	if chosen {
		return ui.Chosen
	}
	return ui.Plain
}

func (s *entry) cased(c rune) rune {
	if s.shifted {
		return unicode.ToUpper(c)
	}
	return c
}

func (s *entry) tap(id ui.ID) {
	if c, ok := strings.CutPrefix(id.Name, "key/"); ok {
		s.insert(s.cased(rune(c[0])))
	}
	switch id.Name {
	case "shift":
		s.shifted = !s.shifted
	case "erase":
		s.erase()
	case "back":
		s.cancel()
	case "next":
		if len(s.text) >= s.least {
			s.done(s.text)
		}
	}
}

func (s *entry) key(k input.Key) bool {
	switch {
	case k == input.Backspace:
		s.erase()
	case k > 0 && s.accepts(rune(k)):
		s.insert(rune(k))
	default:
		return false
	}
	s.frame.Focus = ui.Named("next")
	return true
}

func (s *entry) insert(c rune) {
	if s.selected {
		s.text = ""
	}
	if s.selected, s.shifted = false, false; len(s.text) < s.most {
		s.text += string(c)
	}
}

func (s *entry) erase() {
	if s.selected || s.text == "" {
		s.text = ""
	} else {
		s.text = s.text[:len(s.text)-1]
	}
	s.selected, s.shifted = false, s.text == ""
}

func (s *entry) describe() (string, facts) { return s.keypad.screen, facts{"text": s.text} }
