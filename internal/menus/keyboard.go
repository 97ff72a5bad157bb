package menus

import (
	"image"
	"strings"
	"unicode"

	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/textfile"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// keyboard types a line of text, from keys on the screen or from real ones.
type keyboard struct {
	host    *shell.Controls
	field   field
	allows  func(rune) bool // says which real keys type
	shifted bool

	pages    []keyPage
	page     int          // the one that shows
	alphabet int          // the page to return to after an accented letter
	pinyin   *pinyinEntry // nil while letters are typed as they are
	// typedByKey is true if a real keyboard has typed since the focus last moved.
	typedByKey bool
}

func newKeyboard(host *shell.Controls, maxLength int, allows func(rune) bool) keyboard {
	return keyboard{host: host, field: newField("", maxLength), allows: allows, shifted: true, pages: keyPagesWith(host.Words().Say(locale.LettersKey))}
}

// setText selects the new text, so that typing replaces it.
func (k *keyboard) setText(text string) {
	k.field, k.pinyin, k.shifted = newField(text, k.field.maxLength), nil, true
}

// viewKeys draws the keys in r.
func (k *keyboard) viewKeys(f *panel.Frame, r image.Rectangle) {
	keys := k.pages[k.page].rows
	rows := f.Grid(r, panel.Tight, 1, len(keys))
	if k.pinyin != nil {
		keys = [...]string{"", "qwertyuiop", "asdfghjkl-", " zxcvbnm_<"}
		k.pinyin.view(f, rows[0])
	}
	for i, row := range rows {
		viewKeys(f, row, keys[i], k.shifted, k.keyStyle)
	}
}

func (k *keyboard) nextPage() int { return (k.page + 1) % len(k.pages) }

func (k *keyboard) pageButton() panel.Button {
	return panel.Button{ID: panel.Named("accents"), Label: k.pages[k.nextPage()].label}
}

func (k *keyboard) pinyinButton(f *panel.Frame) panel.Button {
	return panel.Button{ID: panel.Named("pinyin"), Label: f.Say("name.pinyin"), Kind: ui.ChosenIf(k.pinyin != nil)}
}

func (k *keyboard) keyStyle(key rune) (label string, kind panel.Kind) {
	if k.pinyin != nil {
		return k.pinyin.keyStyle(key)
	}
	return string(k.cased(key)), panel.Plain
}

func (k *keyboard) cased(c rune) rune {
	if k.shifted {
		return unicode.ToUpper(c)
	}
	return c
}

// syllable returns the pinyin that has not become a character yet.
func (k *keyboard) syllable() string {
	if k.pinyin == nil {
		return ""
	}
	return k.pinyin.letters
}

func (k *keyboard) setPinyin(letters string) { k.pinyin.set(letters, len(k.field.text) == 0) }

// tap ignores a zone that is not the keyboard's.
func (k *keyboard) tap(zone panel.ID) {
	if key, ok := keyOf(zone); ok {
		k.typeKey(k.cased(key))
		if k.pages[k.page].isAlphabet {
			k.alphabet = k.page
		}
		k.page = k.alphabet // the letter after an accented one is seldom accented too
	}
	switch zone.Name {
	case "shift":
		k.shifted = !k.shifted
	case "erase":
		k.erase()
	case "accents":
		k.page, k.pinyin = k.nextPage(), nil
	case "pinyin":
		k.togglePinyin()
	case "candidate":
		k.pick(zone.A)
	case "page/next", "page/previous":
		k.pinyin.pages.Tap(zone)
	}
}

func (k *keyboard) togglePinyin() {
	k.page = k.alphabet
	if k.pinyin == nil {
		k.pinyin = &pinyinEntry{}
		k.setPinyin("")
	} else {
		k.pinyin = nil
	}
}

func (k *keyboard) typeKey(c rune) {
	var taken bool
	if k.pinyin != nil {
		k.field.dropSelection()
		c = unicode.ToLower(c)
		taken = len(k.field.text) < k.field.maxLength && strings.ContainsRune(k.pinyin.next, c)
		if taken {
			k.setPinyin(k.syllable() + string(c))
		}
	} else {
		taken = k.field.insert(c)
	}
	k.shifted = false
	if !taken {
		k.host.Play(panel.RefusalSound)
	}
}

func (k *keyboard) erase() {
	if letters := k.syllable(); letters != "" {
		k.setPinyin(letters[:len(letters)-1])
		return
	}
	k.field.selected = false // so only its last character goes
	k.field.erase()
	k.shifted = len(k.field.text) == 0
}

// pick chooses one of the visible candidates, if it exists.
func (k *keyboard) pick(i int) {
	if shown := k.pinyin.shown(); i < len(shown) {
		k.field.insert(shown[i].Character)
		k.setPinyin(k.syllable()[shown[i].Letters:])
	}
}

// HandleKey types with a real keyboard. While a syllable is unfinished, the keys work as in other pinyin keyboards.
func (k *keyboard) HandleKey(key panel.Key) bool {
	choosing := k.syllable() != ""
	switch {
	case key == panel.Backspace:
		k.erase()
	case choosing && key == panel.Escape:
		k.setPinyin("")
	case choosing && key == ' ':
		k.pick(0)
	case choosing && key >= '1' && key <= '9':
		k.pick(int(key - '1'))
	case choosing && key == '.':
		k.pinyin.pages.Turn(1)
	case choosing && (key == ',' || key == '-'):
		k.pinyin.pages.Turn(-1)
	case key == ' ' && !k.typedByKey: // it taps the zone that the focus is on
		return false
	case key == ' ' && !k.allows(' '):
		k.host.Play(panel.RefusalSound) // a space between two words must not tap Done
	case choosing && key > 0 && unicode.IsLetter(rune(key)):
		// On a real keyboard, people type several syllables at once.
		k.setPinyin(textfile.Shorten(k.syllable()+string(unicode.ToLower(rune(key))), maxPinyin))
	case key > 0 && k.allows(rune(key)):
		k.typeKey(rune(key))
	default:
		k.typedByKey = k.typedByKey && key > 0
		return false
	}
	k.typedByKey = true
	k.host.Focus(k.zoneForEnter())
	return true
}

// zoneForEnter returns the zone that Enter should tap after some typing.
func (k *keyboard) zoneForEnter() panel.ID {
	if k.syllable() != "" && len(k.pinyin.candidates) > 0 {
		return panel.Named("candidate", 0)
	}
	return panel.Named("next")
}

func (k *keyboard) trace(state *panel.TraceState) {
	state.Text("text", k.field.String())
	var candidates []string
	if k.pinyin != nil {
		state.Text("pinyin", k.syllable())
		for _, c := range k.pinyin.shown() {
			candidates = append(candidates, string(c.Character))
		}
	}
	state.Texts("candidates", candidates)
}
