package menus

import (
	"image"
	"strings"
	"unicode"

	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

// nameEntry is the on-screen keyboard for a name, with the recent names above it.
type nameEntry struct {
	menus           *Menus
	done            func() // may be nil
	close           func()
	nameIfCancelled shell.Name // empty unless the name is for a record
	players         []shell.Name

	field   field
	shifted bool
	pinyin  *pinyinEntry // nil while letters are typed as they are
	// typedByKey is true if a real keyboard has typed since the focus last moved.
	typedByKey bool
}

func (m *Menus) newNameEntry() *nameEntry {
	return &nameEntry{menus: m, players: m.host.Players.Recent(), field: newField(string(m.host.Player()), shell.MaxName), shifted: true}
}

func (s *nameEntry) View(f *ui.Frame) {
	r, gap := s.viewHeading(f), f.Px(keyGap)
	r = ui.Centred(r, r.Dx(), min(r.Dy(), f.Px(470)))
	done := ui.Primary
	if len(s.field.text) == 0 || s.syllable() != "" {
		done = ui.Disabled
	}
	s.field.view(f, ui.CutTop(&r, f.Px(ui.ButtonHeight+6)), s.syllable(), done)
	ui.CutTop(&r, f.Px(ui.Gap))
	s.viewPlayers(f, ui.CutTop(&r, f.Px(50)))
	ui.CutTop(&r, f.Px(ui.Margin))

	rows := [...]string{"1234567890", "qwertyuiop", "asdfghjkl-", "^zxcvbnm_<"}
	if s.pinyin != nil {
		rows = [...]string{"", "qwertyuiop", "asdfghjkl-", " zxcvbnm_<"}
		s.pinyin.view(f, ui.Row(r, 0, len(rows), gap))
	}
	for i, keys := range rows {
		viewKeys(f, ui.Row(r, i, len(rows), gap), keys, s.shifted, s.keyStyle)
	}
}

func (s *nameEntry) viewHeading(f *ui.Frame) image.Rectangle {
	if s.nameIfCancelled == "" {
		return f.Page(f.Say("name.title"))
	}
	return f.PageWithBack(f.Say("name.record"), f.SayWith("name.keep", string(s.nameIfCancelled)))
}

// viewPlayers draws the recent names. If there are none, it draws the rule for a name.
func (s *nameEntry) viewPlayers(f *ui.Frame, r image.Rectangle) {
	f.Button(ui.CutRight(&r, f.Px(140)), ui.Button{ID: ui.Named("pinyin"), Label: f.Say("name.pinyin"), Kind: ui.ChosenIf(s.pinyin != nil)})
	ui.CutRight(&r, f.Px(ui.Gap))
	if len(s.players) == 0 {
		f.Text(r, f.Say("name.rule"), ui.Style{Size: ui.Small, Colour: ui.Quiet})
	}
	room := min(r.Dx()/f.Px(96), shell.MaxPlayers)
	for i, name := range s.players[:min(room, len(s.players))] {
		place := ui.Column(r, i, max(min(room, len(s.players)), 3), f.Px(keyGap))
		label := f.Abbreviate(string(name), place.Dx()-f.Px(12))
		f.Button(place, ui.Button{ID: ui.Named("player", i), Label: label, Kind: ui.ChosenIf(string(name) == s.field.String())})
	}
}

func (s *nameEntry) keyStyle(key rune) (label string, kind ui.Kind) {
	if s.pinyin != nil {
		return s.pinyin.keyStyle(key)
	}
	return string(s.cased(key)), ui.Plain
}

func (s *nameEntry) cased(c rune) rune {
	if s.shifted {
		return unicode.ToUpper(c)
	}
	return c
}

// syllable returns the pinyin that has not become a character yet.
func (s *nameEntry) syllable() string {
	if s.pinyin == nil {
		return ""
	}
	return s.pinyin.letters
}

func (s *nameEntry) setPinyin(letters string) { s.pinyin.set(letters, len(s.field.text) == 0) }

func (s *nameEntry) Tap(zone ui.ID) {
	if key, ok := keyOf(zone); ok {
		s.typeKey(s.cased(key))
	}
	switch zone.Name {
	case "shift":
		s.shifted = !s.shifted
	case "erase":
		s.erase()
	case "player":
		s.field, s.pinyin, s.shifted = newField(string(s.players[zone.A]), shell.MaxName), nil, true
	case "pinyin":
		s.togglePinyin()
	case "candidate":
		s.pick(zone.A)
	case "page/next":
		s.pinyin.turn(1)
	case "page/previous":
		s.pinyin.turn(-1)
	case "back":
		s.goBack()
	case "next":
		s.finish()
	}
}

func (s *nameEntry) togglePinyin() {
	if s.pinyin == nil {
		s.pinyin = &pinyinEntry{}
		s.setPinyin("")
	} else {
		s.pinyin = nil
	}
}

func (s *nameEntry) typeKey(c rune) {
	var taken bool
	if s.pinyin != nil {
		s.field.dropSelection()
		c = unicode.ToLower(c)
		taken = len(s.field.text) < shell.MaxName && strings.ContainsRune(s.pinyin.next, c)
		if taken {
			s.setPinyin(s.syllable() + string(c))
		}
	} else {
		taken = s.field.insert(c)
	}
	s.shifted = false
	if !taken {
		s.menus.host.Play(shell.RefusalSound)
	}
}

func (s *nameEntry) erase() {
	if letters := s.syllable(); letters != "" {
		s.setPinyin(letters[:len(letters)-1])
		return
	}
	s.field.erase()
	s.shifted = len(s.field.text) == 0
}

// pick chooses one of the visible candidates, if it exists.
func (s *nameEntry) pick(i int) {
	if shown := s.pinyin.shown(); i < len(shown) {
		s.field.insert(shown[i].Character)
		s.setPinyin(s.syllable()[shown[i].Letters:])
	}
}

func (s *nameEntry) finish() {
	if len(s.field.text) == 0 || s.syllable() != "" {
		s.menus.host.Play(shell.RefusalSound)
		return
	}
	s.menus.choosePlayer(shell.Name(s.field.String()))
	if s.done != nil {
		s.done()
	}
	s.close()
}

func (s *nameEntry) goBack() {
	if s.nameIfCancelled != "" {
		s.done()
	}
	s.close()
}

// HandleKey types with a real keyboard. While a syllable is unfinished, the keys work as in other pinyin keyboards.
func (s *nameEntry) HandleKey(key shell.Key) bool {
	choosing := s.syllable() != ""
	switch {
	case key == shell.Backspace:
		s.erase()
	case choosing && key == shell.Escape:
		s.setPinyin("")
	case choosing && key == ' ':
		s.pick(0)
	case choosing && key >= '1' && key <= '9':
		s.pick(int(key - '1'))
	case choosing && key == '.':
		s.pinyin.turn(1)
	case choosing && (key == ',' || key == '-'):
		s.pinyin.turn(-1)
	case key == ' ' && s.typedByKey:
		s.menus.host.Play(shell.RefusalSound) // a space between two words must not tap Done
	case choosing && key > 0 && unicode.IsLetter(rune(key)):
		// On a real keyboard, people type several syllables at once.
		s.setPinyin(ui.Shorten(s.syllable()+string(unicode.ToLower(rune(key))), maxPinyin))
	case key > 0 && shell.IsNameCharacter(rune(key)):
		s.typeKey(rune(key))
	default:
		s.typedByKey = s.typedByKey && key > 0
		return false
	}
	s.typedByKey = true
	s.menus.host.Focus(s.zoneForEnter())
	return true
}

// zoneForEnter returns the zone that Enter should tap after some typing.
func (s *nameEntry) zoneForEnter() ui.ID {
	if s.syllable() != "" && len(s.pinyin.candidates) > 0 {
		return ui.Named("candidate", 0)
	}
	return ui.Named("next")
}

func (s *nameEntry) Trace(state *shell.TraceState) string {
	state.Text("text", s.field.String())
	var candidates, players []string
	if s.pinyin != nil {
		state.Text("pinyin", s.syllable())
		for _, c := range s.pinyin.shown() {
			candidates = append(candidates, string(c.Character))
		}
	}
	for _, name := range s.players {
		players = append(players, string(name))
	}
	state.Texts("candidates", candidates)
	state.Texts("players", players)
	if s.nameIfCancelled != "" {
		state.Text("kept_as", string(s.nameIfCancelled))
	}
	return "name"
}
