package menus

import (
	"image"
	"slices"
	"strings"

	"glowpop/internal/locale"
	"glowpop/internal/store"
	"glowpop/internal/store/schema"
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

	keyboard
}

// newNameEntry starts with an empty field if the suggested player is the zero one.
func (m *Menus) newNameEntry(title locale.Key, suggested store.Player, everyone []store.Player) *nameEntry {
	s := &nameEntry{menus: m, title: title, everyone: everyone, suggested: suggested.ID, keyboard: newKeyboard(m.host, schema.MaxName, schema.IsNameCharacter)}
	if suggested != (store.Player{}) {
		s.pickPlayer(suggested)
	}
	s.offer(everyone)
	return s
}

func (s *nameEntry) offer(players []store.Player) {
	s.offered = players[:min(len(players), offeredNames)]
}

func (s *nameEntry) nameOf(player store.Player) string { return s.menus.host.Badge(player).Name }

func (s *nameEntry) pickPlayer(player store.Player) {
	s.setText(s.nameOf(player))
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
	parts := divideKeyboardPage(f, s.viewHeading(f))
	s.field.view(f, parts[0], s.syllable(), doneKind(s.isComplete()))
	s.viewPlayers(f, parts[1])
	s.viewKeys(f, parts[2])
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
	return ui.PageWith(f, title, back, s.pageButton())
}

// viewPlayers draws the recent names. If there are none, it draws the rule for a name.
func (s *nameEntry) viewPlayers(f *panel.Frame, r image.Rectangle) {
	parts := f.Columns(r, panel.Gap, panel.Share, besideField(f))
	f.Button(parts[1], s.pinyinButton(f))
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

func (s *nameEntry) Tap(zone panel.ID) {
	switch zone.Name {
	case "player":
		s.pickPlayer(s.offered[zone.A])
	case "back":
		s.goBack()
	case "next":
		s.finish()
	default:
		s.tap(zone)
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

func (s *nameEntry) Trace(state *panel.TraceState) string {
	s.trace(state)
	state.Texts("players", namesOf(s.menus.host, s.offered))
	if s.isKnown() {
		state.Bool("known", true)
	}
	if s.keep != nil {
		state.Text("kept_as", s.menus.currentName())
	}
	return "name"
}
