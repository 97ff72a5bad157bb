package menus

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/store/schema"
	"glowpop/internal/ui"
)

// offeredNames is how many recent names the keyboard offers.
const offeredNames = 4

// nameEntry is the on-screen keyboard for a name, with the recent players above it.
type nameEntry struct {
	menus   *Menus
	title   locale.Key
	accept  func(answer store.Player)
	keep    func() // if set, going back keeps the current player's name, and calls it
	close   func()
	taken   store.PlayerID // is not accepted
	renames bool           // a known name does not choose its player

	everyone, offered []store.Player
	// picked is the suggested player, or the one who was last tapped. Several may have that name.
	picked    store.Player
	suggested store.PlayerID
	matched   struct { // the last answer, because looking through thousands of names is slow
		text   string
		answer store.Player
	}

	field    field
	shifted  bool
	keyboard int          // an index of keyboards
	pinyin   *pinyinEntry // nil while letters are typed as they are
	// typedByKey is true if a real keyboard has typed since the focus last moved.
	typedByKey bool
}

// newNameEntry starts with an empty field if the suggested player is the zero one.
func (m *Menus) newNameEntry(title locale.Key, suggested store.Player, everyone []store.Player) *nameEntry {
	s := &nameEntry{menus: m, title: title, everyone: everyone, suggested: suggested.ID, field: newField("", schema.MaxName)}
	if suggested != (store.Player{}) {
		s.pickPlayer(suggested)
	}
	s.shifted = true
	s.offer(everyone)
	return s
}

func (s *nameEntry) offer(players []store.Player) { s.offered = ui.PageOf(players, 0, offeredNames) }

func (s *nameEntry) nameOf(player store.Player) string { return s.menus.host.Badge(player).Name }

func (s *nameEntry) pickPlayer(player store.Player) {
	s.field, s.pinyin, s.shifted = newField(s.nameOf(player), schema.MaxName), nil, true
	s.picked, s.matched.text = player, ""
}

// typedName returns "" for the word for a player, which is no name.
func (s *nameEntry) typedName() string {
	if strings.EqualFold(s.field.String(), s.nameOf(store.Player{})) {
		return ""
	}
	return s.field.String()
}

// answer returns the player who has the typed name. If nobody has, it returns a player with no ID.
func (s *nameEntry) answer() store.Player {
	text := s.field.String()
	if text == s.matched.text && text != "" {
		return s.matched.answer
	}
	name := s.typedName()
	s.matched.text, s.matched.answer = text, store.Player{Name: name}
	candidates := append([]store.Player{s.picked, s.menus.host.Player()}, s.everyone...)
	if i := slices.IndexFunc(candidates, func(p store.Player) bool { return p.ID != "" && text != "" && strings.EqualFold(p.Name, name) }); i >= 0 {
		s.matched.answer = candidates[i]
	}
	return s.matched.answer
}

// isKnown reports whether the typed name will choose a player other than the suggested one.
func (s *nameEntry) isKnown() bool {
	id := s.answer().ID
	return id != "" && id != s.suggested && id != s.taken && !s.renames && s.syllable() == ""
}

// isComplete reports whether the text can be accepted.
func (s *nameEntry) isComplete() bool {
	return len(s.field.text) > 0 && s.syllable() == "" && (s.taken == "" || s.answer().ID != s.taken)
}

func (s *nameEntry) View(f *ui.Frame) {
	r, gap := s.viewHeading(f), f.Px(keyGap)
	r = ui.Centred(r, r.Dx(), min(r.Dy(), f.Px(470)))
	done := ui.Primary
	if !s.isComplete() {
		done = ui.Disabled
	}
	s.field.view(f, ui.CutTop(&r, f.Px(ui.ButtonHeight+6)), s.syllable(), done)
	ui.CutTop(&r, f.Px(ui.Gap))
	s.viewPlayers(f, ui.CutTop(&r, f.Px(50)))
	ui.CutTop(&r, f.Px(ui.Margin))

	rows := keyboards[s.keyboard].rows
	if s.pinyin != nil {
		rows = [...]string{"", "qwertyuiop", "asdfghjkl-", " zxcvbnm_<"}
		s.pinyin.view(f, ui.Row(r, 0, len(rows), gap))
	}
	for i, keys := range rows {
		viewKeys(f, ui.Row(r, i, len(rows), gap), keys, s.shifted, s.keyStyle)
	}
}

func (s *nameEntry) viewHeading(f *ui.Frame) image.Rectangle {
	back := ""
	if s.keep != nil {
		back = f.SayWith("name.keep", s.menus.currentName())
	}
	title := f.Say(s.title)
	if s.isKnown() {
		title = f.Say("name.known")
	}
	return f.PageWith(title, back, ui.Button{ID: ui.Named("accents"), Label: keyboards[s.nextKeyboard()].label})
}

func (s *nameEntry) nextKeyboard() int { return ui.TurnPage(s.keyboard, len(keyboards), 1) }

// viewPlayers draws the recent names. If there are none, it draws the rule for a name.
func (s *nameEntry) viewPlayers(f *ui.Frame, r image.Rectangle) {
	f.Button(ui.CutRight(&r, max(f.Px(140), 7*f.LargeSize())), ui.Button{ID: ui.Named("pinyin"), Label: f.Say("name.pinyin"), Kind: ui.ChosenIf(s.pinyin != nil)})
	ui.CutRight(&r, f.Px(ui.Gap))
	shown := s.offered[:min(r.Dx()/f.Px(96), len(s.offered))]
	if len(shown) == 0 {
		f.Text(r, f.Say("name.rule"), ui.Style{Size: ui.Small, Colour: ui.Quiet, Optional: true})
	}
	for i, player := range shown {
		place := ui.Column(r, i, max(len(shown), 3), f.Px(keyGap))
		b := ui.Button{ID: ui.Named("player", i), Badge: s.menus.host.Badge(player), Kind: ui.ChosenIf(player.ID == s.answer().ID)}
		if place.Dx() < f.Px(140) { // the name needs all the room
			b.Label, b.Badge = f.Abbreviate(b.Badge.Name, place.Dx()-f.Px(12)), ui.Badge{}
		}
		f.Button(place, b)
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
		s.keyboard = 0 // the letter after an accented one is seldom accented too
	}
	switch zone.Name {
	case "shift":
		s.shifted = !s.shifted
	case "erase":
		s.erase()
	case "player":
		s.pickPlayer(s.offered[zone.A])
	case "accents":
		s.keyboard, s.pinyin = s.nextKeyboard(), nil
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
	s.keyboard = 0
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
		taken = len(s.field.text) < schema.MaxName && strings.ContainsRune(s.pinyin.next, c)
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
	s.field.selected = false // so only its last character goes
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
	if !s.isComplete() {
		s.menus.host.Play(shell.RefusalSound)
		return
	}
	s.accept(s.answer())
	s.close()
}

func (s *nameEntry) goBack() {
	if s.keep != nil {
		s.keep()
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
	case key > 0 && schema.IsNameCharacter(rune(key)):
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
	var candidates []string
	if s.pinyin != nil {
		state.Text("pinyin", s.syllable())
		for _, c := range s.pinyin.shown() {
			candidates = append(candidates, string(c.Character))
		}
	}
	state.Texts("candidates", candidates)
	state.Texts("players", namesOf(s.menus.host, s.offered))
	if s.isKnown() {
		state.Bool("known", true)
	}
	if s.keep != nil {
		state.Text("kept_as", s.menus.currentName())
	}
	return "name"
}
