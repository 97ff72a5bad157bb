package menus

import (
	"slices"
	"time"

	"glowpop/internal/locale"
	"glowpop/internal/look"
	"glowpop/internal/shell"
	"glowpop/panel"
)

// settings has a row of buttons for each group of settings. Each shows a value, and a tap changes it
// to the next one.
type settings struct {
	menus *Menus
	home  *home    // is where Back leads
	cards []string // the sound cards; the first is in use
}

// Preload implements panel.Preloader. Another language, look or text size needs new sprites for all of home.
func (s *settings) Preload(f *panel.Frame) { s.home.View(f) }

type setting struct {
	zone   string
	icon   panel.SpriteName
	label  locale.Key
	value  string
	traits panel.Traits
}

type settingGroup struct {
	title    locale.Key
	settings []setting
}

func (s *settings) groups(words *locale.Words) []settingGroup {
	current := s.menus.host.Settings()
	either := func(first bool, a, b locale.Key) string {
		if first {
			return words.Say(a)
		}
		return words.Say(b)
	}
	power := []setting{
		{"sleep", "icon-moon", "sleep", sleepText(words, current.SleepAfter), panel.Repeatable},
		{"brightness", "icon-sun", "brightness", words.Say("percent", current.Brightness), panel.Repeatable},
		{"sleep-black", "icon-power", "sleep.how", either(current.SleepBlack, "sleep.black", "sleep.off"), panel.Repeatable},
	}
	if current.Brightness == 0 { // there is no backlight
		power = slices.Delete(power, 1, 2)
	}
	game := []setting{
		{"language", "icon-globe", "language", words.Say("language.name"), panel.Repeatable},
		{"volume", "icon-sound", "volume", volumeText(words, current.Volume), panel.Repeatable},
	}
	if len(s.cards) > 1 {
		game = append(game, setting{"sound-card", "icon-play", "sound.card", s.cards[0], panel.Repeatable})
	}
	comfort := settingGroup{"settings.comfort", []setting{
		{"look", "icon-look", "look", words.Say(lookNames[current.Look]), panel.Repeatable},
		{"large-text", "icon-text", "large-text", either(current.LargeText, "on", "off"), panel.Repeatable},
		{"steady", "icon-hand", "steady", either(current.Steady, "on", "off"), panel.Repeatable},
	}}
	screen := []setting{
		{"animation", "icon-motion", "animation", either(current.Animation, "on", "off"), panel.Repeatable},
		{"rotation", "icon-rotate", "rotation", words.Say("degrees", current.Rotation), panel.Repeatable},
		{"calibrate", "icon-target", "calibration", words.Say("calibrate"), panel.Traits{}},
	}
	if s.menus.host.NoPanel() {
		return []settingGroup{{"settings.game", append(game, screen[0])}, comfort}
	}
	if s.menus.host.HasMarginSetting() { // it takes the place of Animation, which moves to a row with room
		animation := screen[0]
		screen[0] = setting{"margin", "icon-margin", "margin", words.Say("percent", current.Margin), panel.Repeatable}
		if len(game) <= len(power) {
			game = slices.Insert(game, 1, animation)
		} else {
			power = slices.Insert(power, 1, animation)
		}
	}
	return []settingGroup{{"settings.game", game}, {"settings.screen", screen}, comfort, {"settings.power", power}}
}

var lookNames = map[look.Look]locale.Key{look.Night: "look.night", look.Day: "look.day", look.HighContrast: "look.contrast"}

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

func (s *settings) Tap(zone panel.ID) {
	host := s.menus.host
	switch zone.Name {
	case "language":
		s.menus.nextLanguage()
	case "calibrate":
		host.Loop.Calibrate(func(error) {})
	case "clear":
		s.menus.Confirm(shell.Question{Title: "clear.title", Text: host.Words().Say("clear.text"), No: "clear.keep", Yes: "clear", OnYes: s.menus.clearScores})
	case "back":
		s.home.show()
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
		next.Volume = shell.NextAbove(next.Volume, 0, 25, 50, 75, 100)
		host.Play(panel.RightSound) // it is long enough to judge the volume
	case "sound-card":
		s.cards = append(s.cards[1:], s.cards[0])
		next.SoundCard = s.cards[0]
		host.Play(shell.TuneSound)
	case "brightness":
		next.Brightness = shell.NextAbove(next.Brightness, 20, 40, 60, 80, 100)
	case "rotation":
		next.Rotation = shell.NextAbove(next.Rotation, 0, 90, 180, 270)
	case "margin":
		next.Margin = shell.NextMargin(next.Margin)
	case "sleep":
		next.SleepAfter = time.Duration(shell.NextAbove(int(next.SleepAfter/time.Minute), 0, 1, 5, 15, 60)) * time.Minute
	case "sleep-black":
		next.SleepBlack = !next.SleepBlack
	case "look":
		next.Look = after(next.Look, look.All())
	case "large-text":
		next.LargeText = !next.LargeText
	case "steady":
		next.Steady = !next.Steady
	case "animation":
		next.Animation = !next.Animation
	}
	host.ChangeSettings(next)
}

// after returns the choice that follows a value. The first follows the last.
func after[T comparable](value T, choices []T) T {
	return choices[(slices.Index(choices, value)+1)%len(choices)]
}

func (m *Menus) nextLanguage() {
	next := m.host.Settings()
	next.Language = after(next.Language, m.host.Theme().Strings.Languages())
	m.host.ChangeSettings(next)
}

func (s *settings) Trace(state *panel.TraceState) string {
	current := s.menus.host.Settings()
	state.Text("language", current.Language)
	state.Int("rotation", current.Rotation)
	state.Int("margin", current.Margin)
	state.Bool("animation", current.Animation)
	state.Int("sleep_minutes", int(current.SleepAfter/time.Minute))
	state.Bool("sleep_black", current.SleepBlack)
	state.Text("look", string(current.Look))
	state.Bool("large_text", current.LargeText)
	state.Bool("steady", current.Steady)
	state.Int("volume", current.Volume)
	if len(s.cards) > 1 {
		state.Text("sound_card", s.cards[0])
	}
	if current.Brightness > 0 {
		state.Int("brightness", current.Brightness)
	}
	return "settings"
}

// clearScores waits for the save, which does the work.
func (m *Menus) clearScores() {
	m.host.Store.ClearScores()
	m.host.WhenSaved(func() {})
}
