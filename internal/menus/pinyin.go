package menus

import (
	"image"
	"strings"

	"glowpop/internal/pinyin"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// candidatesPerPage leaves a key at each end of their row for turning the page.
const candidatesPerPage = 8

// maxPinyin is how many letters may wait to become characters.
const maxPinyin = 30

// pinyinEntry has the letters that are being typed, and the characters that they may start with.
type pinyinEntry struct {
	letters    string
	candidates []pinyin.Candidate
	pages      panel.Pager
	next       string // the letters that can continue the syllable
}

// set replaces the letters. The first character of a name is its surname.
func (p *pinyinEntry) set(letters string, surname bool) {
	*p = pinyinEntry{letters: letters, candidates: pinyin.Candidates(letters, surname), next: pinyin.NextLetters(letters)}
	p.pages = panel.Pager{Items: len(p.candidates), PerPage: candidatesPerPage}
}

func (p *pinyinEntry) shown() []pinyin.Candidate {
	first, end := p.pages.Shown()
	return p.candidates[first:end]
}

// keyStyle dims the letters that cannot come next.
func (p *pinyinEntry) keyStyle(key rune) (label string, kind panel.Kind) {
	return string(key), ui.EnabledIf(strings.ContainsRune(p.next, key))
}

// view draws the candidates in one row of the keyboard.
func (p *pinyinEntry) view(f *panel.Frame, r image.Rectangle) {
	if p.letters == "" {
		f.Text(r, f.Say("name.pinyin.how"), panel.Style{Size: panel.Small, Colour: panel.Quiet})
		return
	}
	places := f.Grid(r, panel.Tight, candidatesPerPage+2, 1)
	previous, next := p.pages.Buttons()
	f.Button(places[0], previous)
	f.Button(places[candidatesPerPage+1], next)
	// On a keyboard, Space picks one character after another, and a digit picks any of them.
	onKeyboard := f.Focus != panel.ID{}
	for i, c := range p.shown() {
		f.Button(places[1+i], panel.Button{ID: panel.Named("candidate", i), Traits: panel.Traits{Repeatable: onKeyboard}})
		face := f.Rows(places[1+i], 0, ui.If(onKeyboard, panel.Share), 2*panel.Share)
		if onKeyboard {
			f.TextAtSize(face[0], f.Number(i+1), face[0].Dy()*3/4, panel.Style{Colour: panel.Quiet})
		}
		f.Text(face[1], string(c.Character), panel.Style{Size: panel.Large, Colour: panel.Accent})
	}
}
