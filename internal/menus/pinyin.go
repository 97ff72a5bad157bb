package menus

import (
	"image"
	"strings"
	"unicode"

	"glowpop/internal/pinyin"
	"glowpop/internal/ui"
)

// candidatesPerPage leaves a key at each end of their row for turning the page.
const candidatesPerPage = 8

// pinyinEntry is a syllable being typed, and the characters that it may become.
type pinyinEntry struct {
	syllable   string
	candidates []rune
	page       int
	next       string // the letters that can follow the syllable
	ahead      string // letters that belong to the next syllables
}

func (p *pinyinEntry) set(syllable string) {
	*p = pinyinEntry{syllable: syllable, candidates: pinyin.Candidates(syllable), next: pinyin.NextLetters(syllable)}
}

// typeLetter adds a letter. It returns false if no syllable continues with that letter.
func (p *pinyinEntry) typeLetter(c rune) bool {
	c = unicode.ToLower(c)
	if !strings.ContainsRune(p.next, c) {
		return false
	}
	p.set(p.syllable + string(c))
	return true
}

// typeAhead is typeLetter for a real keyboard, where people type several syllables at once.
func (p *pinyinEntry) typeAhead(c rune) {
	const maxAhead = 24
	if p.ahead == "" {
		taken := p.typeLetter(c)
		if taken {
			return
		}
	}
	if p.syllable != "" && unicode.IsLetter(c) && len(p.ahead) < maxAhead {
		p.ahead += string(unicode.ToLower(c))
	}
}

// nextSyllable starts a new syllable with the letters that were typed ahead.
func (p *pinyinEntry) nextSyllable() {
	ahead := p.ahead
	p.set("")
	for _, c := range ahead {
		p.typeAhead(c)
	}
}

func (p *pinyinEntry) erase() {
	if p.ahead != "" {
		p.ahead = p.ahead[:len(p.ahead)-1]
	} else {
		p.set(p.syllable[:len(p.syllable)-1])
	}
}

func (p *pinyinEntry) pages() int { return ui.PageCount(len(p.candidates), candidatesPerPage) }

func (p *pinyinEntry) turn(step int) { p.page = ui.TurnPage(p.page, p.pages(), step) }

func (p *pinyinEntry) shown() []rune { return ui.PageOf(p.candidates, p.page, candidatesPerPage) }

// keyStyle dims the letters that cannot come next.
func (p *pinyinEntry) keyStyle(key rune) (label string, kind ui.Kind) {
	return string(key), ui.EnabledIf(strings.ContainsRune(p.next, key))
}

// view draws the candidates in one row of the keyboard.
func (p *pinyinEntry) view(f *ui.Frame, r image.Rectangle) {
	if p.syllable == "" {
		f.Text(r, f.Say("name.pinyin.how"), ui.Style{Size: ui.Small + 1, Colour: ui.Quiet})
		return
	}
	place := func(i int) image.Rectangle { return ui.Column(r, i, candidatesPerPage+2, f.Px(keyGap)) }
	if p.pages() > 1 {
		f.Button(place(0), ui.Button{ID: ui.Named("page/previous"), Icon: "icon-back"})
		f.Button(place(candidatesPerPage+1), ui.Button{ID: ui.Named("page/next"), Icon: "icon-next"})
	}
	for i, c := range p.shown() {
		face := place(1 + i)
		f.Button(face, ui.Button{ID: ui.Named("candidate", i)})
		if f.Focus != (ui.ID{}) { // on a keyboard, a digit picks it
			f.TextAtSize(ui.CutTop(&face, face.Dy()/3), f.Number(i+1), max(f.Px(13), 8), ui.Style{Colour: ui.Quiet})
		}
		f.Text(face, string(c), ui.Style{Size: 32, Colour: ui.Accent})
	}
}
