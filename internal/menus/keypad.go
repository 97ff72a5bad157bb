package menus

import (
	"image"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"glowpop/internal/locale"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// In a row of keys, these characters mean a gap, the shift key and the erase key.
const (
	noKey    = ' '
	shiftKey = '^'
	eraseKey = '<'
)

// keyPage is one page of keys.
type keyPage struct {
	label      string // of the button that leads to it
	rows       [4]string
	isAlphabet bool // it has all the letters of a word, and not only accented ones
}

// latinPages has the plain letters, then those of western Europe, and then those of the centre and the east.
var latinPages = []keyPage{
	{"a b c", [...]string{"1234567890", "qwertyuiop", "asdfghjkl-", "^zxcvbnm_<"}, true},
	{"é ñ ü", [...]string{"àáâãäåæçðþ", "èéêëìíîïñß", "òóôõöøœŵŷÿ", "^ùúûüý   <"}, false},
	{"č ł ş", [...]string{"āăąćčďđēėę", "ěğģīįıİķļľ", "łńņňőřśşšť", "^ţūůűųźżž<"}, false},
}

// keyPagesWith adds a page for a language's own letters. Another alphabet comes first, and accented letters come second.
func keyPagesWith(listed string) []keyPage {
	letters := locale.OwnLetters(listed)
	if len(letters) == 0 {
		return latinPages
	}
	page := keyPage{label: strings.Join(strings.Split(string(letters[:min(len(letters), 3)]), ""), " "), isAlphabet: !isAccented(letters[0])}
	width := max(10, (len(letters)+2+3)/len(page.rows)) // the last row has shift and erase too
	rest := append(letters, []rune(strings.Repeat(string(noKey), len(page.rows)*width))...)
	for i := range 3 {
		page.rows[i], rest = string(rest[:width]), rest[width:]
	}
	page.rows[3] = string(shiftKey) + string(rest[:width-2]) + string(eraseKey)
	if page.isAlphabet {
		return slices.Insert(slices.Clone(latinPages), 0, page)
	}
	return slices.Insert(slices.Clone(latinPages), 1, page)
}

func isAccented(c rune) bool { return c > unicode.MaxASCII && unicode.Is(unicode.Latin, c) }

// divideKeyboardPage returns the places of a field, of one row of buttons, and of the keys.
func divideKeyboardPage(f *panel.Frame, r image.Rectangle) []image.Rectangle {
	return f.Rows(f.Fit(r, panel.Share, 9*panel.ButtonHeight), panel.Gap, panel.ButtonHeight, panel.ButtonHeight, panel.Share)
}

func doneKind(isComplete bool) panel.Kind {
	if isComplete {
		return panel.Primary
	}
	return panel.Disabled
}

// viewKeys draws one row of an on-screen keyboard. style gives the label and kind of each character's key.
func viewKeys(f *panel.Frame, r image.Rectangle, keys string, shifted bool, style func(key rune) (label string, kind panel.Kind)) {
	row := []rune(keys)
	places := f.Grid(r, panel.Tight, len(row), 1)
	for i, key := range row {
		var b panel.Button
		switch key {
		case noKey:
		case eraseKey:
			b = panel.Button{ID: panel.Named("erase"), Icon: "icon-erase", Traits: panel.Repeatable}
		case shiftKey:
			b = panel.Button{ID: panel.Named("shift"), Icon: "icon-shift", Kind: ui.ChosenIf(shifted)}
		default:
			b = panel.Button{ID: panel.Named("key/" + string(key))}
			b.Repeatable = !isAccented(key) // after an accented letter, another key takes its place
			b.Label, b.Kind = style(key)
			b.Size = panel.Medium // accents are small
		}
		f.Button(places[i], b)
	}
}

// keyOf returns the character of a zone that viewKeys declared, if it is one.
func keyOf(zone panel.ID) (key rune, ok bool) {
	text, ok := strings.CutPrefix(zone.Name, "key/")
	key, _ = utf8.DecodeRuneInString(text)
	return key, ok
}

// field is a line of text being typed. Its first text is selected, so typing replaces it.
type field struct {
	text      []rune
	selected  bool
	maxLength int // in characters
}

func newField(text string, maxLength int) field { return field{[]rune(text), true, maxLength} }

func (t *field) String() string { return string(t.text) }

// dropSelection removes the text if it is selected.
func (t *field) dropSelection() {
	if t.selected {
		t.text, t.selected = nil, false
	}
}

// insert adds a character. It returns false if there is no room.
func (t *field) insert(c rune) bool {
	t.dropSelection()
	if len(t.text) == t.maxLength {
		return false
	}
	t.text = append(t.text, c)
	return true
}

func (t *field) erase() {
	t.dropSelection()
	t.text = t.text[:max(len(t.text)-1, 0)]
}

// view draws the field, with any unfinished syllable after its text, and Done beside it.
func (t *field) view(f *panel.Frame, r image.Rectangle, unfinished string, done panel.Kind) {
	parts := f.Columns(r, panel.Gap, panel.Share, besideField(f))
	f.Button(parts[1], panel.Button{ID: panel.Named("next"), Label: f.Say("done"), Icon: "icon-check", Kind: done})
	f.Default = panel.Named("next")
	f.Card(parts[0])
	line := f.Fit(f.Columns(parts[0], 0, panel.Margin, panel.Share, panel.Margin)[1], panel.Share, panel.Large+panel.Tight)

	text := t.String()
	size := f.FitSize(line, text+unfinished, panel.Large)
	cursor := panel.Tight / 3
	spans := f.Columns(line, 0, f.Units(f.Width(text, size)), f.Units(f.Width(unfinished, size)), cursor, cursor, panel.Share)
	if t.selected && text != "" {
		f.Box(f.Inset(spans[0], -2*cursor), f.Px(panel.Tight), panel.Pressed)
	} else {
		f.Fill(spans[3], panel.Accent)
	}
	f.TextAtSize(spans[0], text, size, panel.Style{Align: panel.Left})
	f.TextAtSize(spans[1], unfinished, size, panel.Style{Colour: panel.Accent, Align: panel.Left})
}

// besideField returns the width of the buttons at the right of a field, and below it.
func besideField(f *panel.Frame) panel.Length {
	return panel.ButtonWidth - ui.If(!f.LargeText, panel.Large)
}
