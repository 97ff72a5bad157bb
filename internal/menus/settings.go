package menus

import (
	"image"
	"slices"
	"time"

	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

// settings has a row of buttons for each group of settings. Each shows a value, and a tap changes it
// to the next one.
type settings struct {
	menus *Menus
	cards []string // the sound cards; the first is in use
}

func (m *Menus) newSettings() *settings { return &settings{m, m.host.SoundCards()} }

type setting struct {
	zone   string
	icon   ui.SpriteName
	label  locale.Key
	value  string
	traits ui.Traits
}

type settingGroup struct {
	title    locale.Key
	settings []setting
}

func (s *settings) groups(words *locale.Words) [3]settingGroup {
	current := s.menus.host.Settings()
	either := func(first bool, a, b locale.Key) string {
		if first {
			return words.Say(a)
		}
		return words.Say(b)
	}
	power := []setting{
		{"brightness", "icon-sun", "brightness", words.Say("percent", current.Brightness), ui.Repeatable},
		{"sleep", "icon-moon", "sleep", sleepText(words, current.SleepAfter), ui.Repeatable},
		{"sleep-black", "icon-power", "sleep.how", either(current.SleepBlack, "sleep.black", "sleep.off"), ui.Repeatable},
	}
	if current.Brightness == 0 { // there is no backlight
		power = power[1:]
	}
	game := []setting{
		{"language", "icon-globe", "language", words.Say("language.name"), ui.Repeatable},
		{"volume", "icon-sound", "volume", volumeText(words, current.Volume), ui.Repeatable},
	}
	if len(s.cards) > 1 {
		game = append(game, setting{"sound-card", "icon-play", "sound.card", s.cards[0], ui.Repeatable})
	}
	return [...]settingGroup{
		{"settings.game", game},
		{"settings.screen", []setting{
			{"animation", "icon-motion", "animation", either(current.Animation, "on", "off"), ui.Repeatable},
			{"rotation", "icon-rotate", "rotation", words.Say("degrees", current.Rotation), ui.Repeatable},
			{"calibrate", "icon-target", "calibration", words.Say("calibrate"), ui.Traits{}},
		}},
		{"settings.power", power},
	}
}

func volumeText(words *locale.Words, percent int) string {
	if percent == 0 {
		return words.Say("off")
	}
	return words.Say("percent", percent)
}

func sleepText(words *locale.Words, after time.Duration) string {
	if after == 0 {
		return words.Say("never")
	}
	if after%time.Minute != 0 {
		return words.Say("seconds", int(after/time.Second))
	}
	return words.Say("minutes", int(after/time.Minute))
}

// View puts Rotation in the very middle of the screen, and turns its shape with the picture. So it
// stays under the finger while the screen rotates.
func (s *settings) View(f *ui.Frame) {
	r, gap, heading := f.Page(f.Say("settings")), f.Px(ui.Gap), f.Px(30)
	rotation := ui.Centred(f.Bounds(), f.Px(138), f.Px(76))
	if f.Portrait {
		rotation = ui.Centred(f.Bounds(), f.Px(92), f.Px(128))
	}
	for i, group := range s.groups(f.Words) {
		row := image.Rect(r.Min.X, rotation.Min.Y, r.Max.X, rotation.Max.Y).Add(image.Pt(0, (i-1)*(rotation.Dy()+heading)))
		title := image.Rect(row.Min.X+gap, row.Min.Y-f.Px(24), row.Max.X, row.Min.Y)
		f.Text(title, f.Say(group.title), ui.Style{Size: ui.Small, Colour: ui.Accent, Align: ui.Left})
		places := columns(row, len(group.settings), gap)
		switch {
		case i == 0 && len(places) == 3: // the language's label is in two languages, and needs more room
			first := ui.CutLeft(&row, row.Dx()*2/5)
			ui.CutLeft(&row, gap)
			places = append([]image.Rectangle{first}, columns(row, 2, gap)...)
		case i == 1:
			places[0].Max.X, places[1], places[2].Min.X = rotation.Min.X-gap, rotation, rotation.Max.X+gap
			places[0].Min.X, places[2].Max.X = row.Min.X, row.Max.X
		}
		for j, setting := range group.settings {
			viewSetting(f, places[j], setting)
		}
	}
	f.Button(ui.Centred(ui.CutBottom(&r, f.Px(ui.ButtonHeight)), f.Px(280), f.Px(ui.ButtonHeight)),
		ui.Button{ID: ui.Named("clear"), Label: f.Say("clear.scores"), Icon: "icon-trophy"})
	f.Default = ui.Named("language")
}

func columns(row image.Rectangle, count, gap int) (places []image.Rectangle) {
	for i := range count {
		places = append(places, ui.Column(row, i, count, gap))
	}
	return places
}

func viewSetting(f *ui.Frame, r image.Rectangle, s setting) {
	f.Button(r, ui.Button{ID: ui.Named(s.zone), Traits: s.traits})
	r = r.Inset(f.Px(6))
	icon, align := image.Rectangle{}, ui.Centre
	if f.Portrait {
		r = ui.Centred(r, r.Dx(), f.Px(104))
		icon = ui.CutTop(&r, f.Px(44))
	} else {
		r = ui.Centred(r, r.Dx(), f.Px(60))
		icon, align = ui.CutLeft(&r, min(f.Px(64), r.Dx()*2/5)), ui.Left
	}
	f.Icon(s.icon, ui.Centred(icon, f.Px(36), f.Px(36)), ui.Glowing)
	f.Text(ui.CutTop(&r, f.Px(26)), f.Say(s.label), ui.Style{Size: ui.Small, Colour: ui.Quiet, Align: align})
	f.Text(r, s.value, ui.Style{Size: 24, Colour: ui.Bright, Align: align})
}

// nextAbove returns the first choice above a value, or the first choice if none is. A flag may have
// set a value that is between two choices.
func nextAbove(value int, choices ...int) int {
	return choices[max(0, slices.IndexFunc(choices, func(choice int) bool { return choice > value }))]
}

func (s *settings) Tap(zone ui.ID) {
	host := s.menus.host
	switch zone.Name {
	case "language":
		s.menus.nextLanguage()
	case "calibrate":
		s.menus.OpenCalibration()
	case "clear":
		s.menus.Confirm(shell.Question{Title: "clear.title", Text: host.Words().Say("clear.text"), No: "clear.keep", Yes: "clear", OnYes: s.menus.clearScores})
	case "back":
		s.menus.Home()
	default:
		s.step(zone.Name)
	}
}

// step changes a setting to its next value.
func (s *settings) step(zone string) {
	host := s.menus.host
	next := host.Settings()
	switch zone {
	case "volume":
		next.Volume = nextAbove(next.Volume, 0, 25, 50, 75, 100)
		host.Play(shell.RightSound) // it is long enough to judge the volume
	case "sound-card":
		s.cards = append(s.cards[1:], s.cards[0])
		next.SoundCard = s.cards[0]
		host.Play(shell.TuneSound)
	case "brightness":
		next.Brightness = nextAbove(next.Brightness, 20, 40, 60, 80, 100)
	case "rotation":
		next.Rotation = nextAbove(next.Rotation, 0, 90, 180, 270)
	case "sleep":
		next.SleepAfter = time.Duration(nextAbove(int(next.SleepAfter/time.Minute), 0, 1, 5, 15, 60)) * time.Minute
	case "sleep-black":
		next.SleepBlack = !next.SleepBlack
	case "animation":
		next.Animation = !next.Animation
	}
	host.ChangeSettings(next)
}

func (m *Menus) nextLanguage() {
	next, languages := m.host.Settings(), m.host.Theme().Strings.Languages()
	next.Language = languages[(slices.Index(languages, next.Language)+1)%len(languages)]
	m.host.ChangeSettings(next)
}

func (s *settings) Trace(state *shell.TraceState) string {
	current := s.menus.host.Settings()
	state.Text("language", current.Language)
	state.Int("rotation", current.Rotation)
	state.Bool("animation", current.Animation)
	state.Int("sleep_minutes", int(current.SleepAfter/time.Minute))
	state.Bool("sleep_black", current.SleepBlack)
	state.Int("volume", current.Volume)
	if len(s.cards) > 1 {
		state.Text("sound_card", s.cards[0])
	}
	if current.Brightness > 0 {
		state.Int("brightness", current.Brightness)
	}
	return "settings"
}

func (m *Menus) clearScores() {
	for _, game := range m.games {
		m.host.ClearScores(game.Game)
	}
}
