package menus

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"glowpop/internal/locale"
	"glowpop/internal/store"
	"glowpop/internal/store/schema"
	"glowpop/internal/textfile"
	"glowpop/internal/ui"
	"glowpop/panel"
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

func (s *nameEntry) offer(players []store.Player) {
	s.offered = players[:min(len(players), offeredNames)]
}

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

func (s *nameEntry) View(f *panel.Frame) {
	done := panel.Primary
	if !s.isComplete() {
		done = panel.Disabled
	}
	parts := f.Rows(f.Fit(s.viewHeading(f), panel.Share, 9*panel.ButtonHeight), panel.Gap, panel.ButtonHeight, panel.ButtonHeight, panel.Share)
	s.field.view(f, parts[0], s.syllable(), done)
	s.viewPlayers(f, parts[1])

	keys := keyboards[s.keyboard].rows
	rows := f.Grid(parts[2], panel.Tight, 1, len(keys))
	if s.pinyin != nil {
		keys = [...]string{"", "qwertyuiop", "asdfghjkl-", " zxcvbnm_<"}
		s.pinyin.view(f, rows[0])
	}
	for i, row := range rows {
		viewKeys(f, row, keys[i], s.shifted, s.keyStyle)
	}
}

func (s *nameEntry) viewHeading(f *panel.Frame) image.Rectangle {
	back := ""
	if s.keep != nil {
		back = f.SayWith("name.keep", s.menus.currentName())
	}
	title := f.Say(s.title)
	if s.isKnown() {
		title = f.Say("name.known")
	}
	return ui.PageWith(f, title, back, panel.Button{ID: panel.Named("accents"), Label: keyboards[s.nextKeyboard()].label})
}

func (s *nameEntry) nextKeyboard() int { return (s.keyboard + 1) % len(keyboards) }

// viewPlayers draws the recent names. If there are none, it draws the rule for a name.
func (s *nameEntry) viewPlayers(f *panel.Frame, r image.Rectangle) {
	parts := f.Columns(r, panel.Gap, panel.Share, besideField(f))
	f.Button(parts[1], panel.Button{ID: panel.Named("pinyin"), Label: f.Say("name.pinyin"), Kind: ui.ChosenIf(s.pinyin != nil)})
	shown := s.offered[:min(parts[0].Dx()/f.Px(panel.IconButtonWidth+panel.Large), len(s.offered))]
	if len(shown) == 0 {
		f.Text(parts[0], f.Say("name.rule"), panel.Style{Size: panel.Small, Colour: panel.Quiet, Optional: true})
	}
	places := f.Grid(parts[0], panel.Tight, max(len(shown), 3), 1)
	for i, player := range shown {
		b, badge := panel.Button{ID: panel.Named("player", i)}, s.menus.host.Badge(player)
		colour := panel.Bright
		if player.ID == s.answer().ID {
			b.Kind, colour = panel.Chosen, panel.Accent
		}
		if places[i].Dx() < f.Px(2*panel.IconButtonWidth+panel.Gap) { // the name needs all the room
			b.Label = f.Abbreviate(badge.Name, f.Inset(places[i], panel.Tight).Dx())
		}
		f.Button(places[i], b)
		if b.Label == "" {
			ui.DrawBadgeOn(f, b.ID, badge, colour)
		}
	}
}

func (s *nameEntry) keyStyle(key rune) (label string, kind panel.Kind) {
	if s.pinyin != nil {
		return s.pinyin.keyStyle(key)
	}
	return string(s.cased(key)), panel.Plain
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

func (s *nameEntry) Tap(zone panel.ID) {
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
	case "page/next", "page/previous":
		s.pinyin.pages.Tap(zone)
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
		s.menus.host.Play(panel.RefusalSound)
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
		s.menus.host.Play(panel.RefusalSound)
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
func (s *nameEntry) HandleKey(key panel.Key) bool {
	choosing := s.syllable() != ""
	switch {
	case key == panel.Backspace:
		s.erase()
	case choosing && key == panel.Escape:
		s.setPinyin("")
	case choosing && key == ' ':
		s.pick(0)
	case choosing && key >= '1' && key <= '9':
		s.pick(int(key - '1'))
	case choosing && key == '.':
		s.pinyin.pages.Turn(1)
	case choosing && (key == ',' || key == '-'):
		s.pinyin.pages.Turn(-1)
	case key == ' ' && s.typedByKey:
		s.menus.host.Play(panel.RefusalSound) // a space between two words must not tap Done
	case choosing && key > 0 && unicode.IsLetter(rune(key)):
		// On a real keyboard, people type several syllables at once.
		s.setPinyin(textfile.Shorten(s.syllable()+string(unicode.ToLower(rune(key))), maxPinyin))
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
func (s *nameEntry) zoneForEnter() panel.ID {
	if s.syllable() != "" && len(s.pinyin.candidates) > 0 {
		return panel.Named("candidate", 0)
	}
	return panel.Named("next")
}

func (s *nameEntry) Trace(state *panel.TraceState) string {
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
