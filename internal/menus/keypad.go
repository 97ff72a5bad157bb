package menus

import (
	"image"
	"strings"
	"unicode/utf8"

	"glowpop/internal/ui"
)

// In a row of keys, these characters mean a gap, the shift key and the erase key.
const (
	noKey    = ' '
	shiftKey = '^'
	eraseKey = '<'
)

const keyGap = 6 // units

// keyboard is one page of keys.
type keyboard struct {
	label string // of the button that leads to it
	rows  [4]string
}

// keyboards has the plain letters, then those of western Europe, and then those of the centre and the east.
var keyboards = [...]keyboard{
	{"a b c", [...]string{"1234567890", "qwertyuiop", "asdfghjkl-", "^zxcvbnm_<"}},
	{"é ñ ü", [...]string{"àáâãäåæçðþ", "èéêëìíîïñß", "òóôõöøœŵŷÿ", "^ùúûüý   <"}},
	{"č ł ş", [...]string{"āăąćčďđēėę", "ěğģīįıİķļľ", "łńņňőřśşšť", "^ţūůűųźżž<"}},
}

// viewKeys draws one row of an on-screen keyboard. style gives the label and kind of each character's key.
func viewKeys(f *ui.Frame, r image.Rectangle, keys string, shifted bool, style func(key rune) (label string, kind ui.Kind)) {
	row := []rune(keys)
	for i, key := range row {
		var b ui.Button
		switch key {
		case noKey:
		case eraseKey:
			b = ui.Button{ID: ui.Named("erase"), Icon: "icon-erase", Traits: ui.Repeatable}
		case shiftKey:
			b = ui.Button{ID: ui.Named("shift"), Icon: "icon-shift", Kind: ui.ChosenIf(shifted)}
		default:
			b = ui.Button{ID: ui.Named("key/" + string(key))}
			b.Repeatable = key < utf8.RuneSelf // after an accented letter, another key takes its place
			b.Label, b.Kind = style(key)
			b.Size = 28 // accents are small
		}
		f.Button(ui.Column(r, i, len(row), f.Px(keyGap)), b)
	}
}

// keyOf returns the character of a zone that viewKeys declared, if it is one.
func keyOf(zone ui.ID) (key rune, ok bool) {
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
func (t *field) view(f *ui.Frame, r image.Rectangle, unfinished string, done ui.Kind) {
	f.Button(ui.CutRight(&r, f.Px(140)), ui.Button{ID: ui.Named("next"), Label: f.Say("done"), Icon: "icon-check", Kind: done})
	f.Default = ui.Named("next")
	ui.CutRight(&r, f.Px(ui.Gap))
	f.Box(r, f.Px(14), ui.Card)
	r = ui.Centred(r, r.Dx()-f.Px(32), f.Px(40))

	text := t.String()
	size := f.FitSize(r, text+unfinished, ui.Large)
	typed := ui.CutLeft(&r, f.Width(text, size))
	syllable := ui.CutLeft(&r, f.Width(unfinished, size))
	if t.selected && text != "" {
		f.Box(typed.Inset(-f.Px(4)), f.Px(6), ui.Pressed)
	} else {
		f.Fill(image.Rect(r.Min.X+f.Px(2), r.Min.Y, r.Min.X+f.Px(2)+max(1, f.Px(2)), r.Max.Y), ui.Accent)
	}
	f.TextAtSize(typed, text, size, ui.Style{Colour: ui.Bright, Align: ui.Left})
	f.TextAtSize(syllable, unfinished, size, ui.Style{Colour: ui.Accent, Align: ui.Left})
}
