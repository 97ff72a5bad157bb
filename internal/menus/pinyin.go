package menus

import (
	"image"
	"strings"

	"glowpop/internal/pinyin"
	"glowpop/internal/ui"
)

// candidatesPerPage leaves a key at each end of their row for turning the page.
const candidatesPerPage = 8

// maxPinyin is how many letters may wait to become characters.
const maxPinyin = 30

// pinyinEntry has the letters that are being typed, and the characters that they may start with.
type pinyinEntry struct {
	letters    string
	candidates []pinyin.Candidate
	page       int
	next       string // the letters that can continue the syllable
}

// set replaces the letters. The first character of a name is its surname.
func (p *pinyinEntry) set(letters string, surname bool) {
	*p = pinyinEntry{letters: letters, candidates: pinyin.Candidates(letters, surname), next: pinyin.NextLetters(letters)}
}

func (p *pinyinEntry) pages() int { return ui.PageCount(len(p.candidates), candidatesPerPage) }

func (p *pinyinEntry) turn(step int) { p.page = ui.TurnPage(p.page, p.pages(), step) }

func (p *pinyinEntry) shown() []pinyin.Candidate {
	return ui.PageOf(p.candidates, p.page, candidatesPerPage)
}

// keyStyle dims the letters that cannot come next.
func (p *pinyinEntry) keyStyle(key rune) (label string, kind ui.Kind) {
	return string(key), ui.EnabledIf(strings.ContainsRune(p.next, key))
}

// view draws the candidates in one row of the keyboard.
func (p *pinyinEntry) view(f *ui.Frame, r image.Rectangle) {
	if p.letters == "" {
		f.Text(r, f.Say("name.pinyin.how"), ui.Style{Size: ui.Small + 1, Colour: ui.Quiet})
		return
	}
	place := func(i int) image.Rectangle { return ui.Column(r, i, candidatesPerPage+2, f.Px(keyGap)) }
	if p.pages() > 1 {
		f.Button(place(0), ui.Button{ID: ui.Named("page/previous"), Icon: "icon-back", Traits: ui.Repeatable})
		f.Button(place(candidatesPerPage+1), ui.Button{ID: ui.Named("page/next"), Icon: "icon-next", Traits: ui.Repeatable})
	}
	for i, c := range p.shown() {
		face := place(1 + i)
		// On a keyboard, Space picks one character after another, and a digit picks any of them.
		onKeyboard := f.Focus != ui.ID{}
		f.Button(face, ui.Button{ID: ui.Named("candidate", i), Traits: ui.Traits{Repeatable: onKeyboard}})
		if onKeyboard {
			f.TextAtSize(ui.CutTop(&face, face.Dy()/3), f.Number(i+1), max(f.Px(13), 8), ui.Style{Colour: ui.Quiet})
		}
		f.Text(face, string(c.Character), ui.Style{Size: 32, Colour: ui.Accent})
	}
}
