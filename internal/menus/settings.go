package menus

import (
	"image"
	"slices"
	"time"

	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

// settings is a grid of big buttons. Each shows a value, and a tap changes it to the next one.
type settings struct{ menus *Menus }

type setting struct {
	zone  string
	label locale.Key
	value string
}

func (s *settings) list(words *locale.Words) []setting {
	current := s.menus.host.Settings()
	either := func(first bool, a, b locale.Key) string {
		if first {
			return words.Say(a)
		}
		return words.Say(b)
	}
	list := []setting{
		{"language", "language", words.Say("language.name")},
		{"volume", "volume", volumeText(words, current.Volume)},
		{"animation", "animation", either(current.Animation, "on", "off")},
		{"sleep", "sleep", sleepText(words, current.SleepAfter)},
		{"sleep-black", "sleep.how", either(current.SleepBlack, "sleep.black", "sleep.off")},
		{"rotation", "rotation", words.Say("degrees", current.Rotation)},
		{"calibrate", "calibration", words.Say("calibrate")},
		{"clear", "scores", words.Say("clear")},
	}
	if current.Brightness > 0 {
		list = slices.Insert(list, 2, setting{"brightness", "brightness", words.Say("percent", current.Brightness)})
	}
	return list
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

func (s *settings) View(f *ui.Frame) {
	list, columns, gap := s.list(f.Words), 3, f.Px(ui.Gap+2)
	if f.Portrait {
		columns = 2
	}
	rows := (len(list) + columns - 1) / columns
	r := f.Page(f.Say("settings"))
	r.Max.Y = min(r.Max.Y, r.Min.Y+f.Px(150*rows))
	for i, setting := range list {
		viewSetting(f, ui.Column(ui.Row(r, i/columns, rows, gap), i%columns, columns, gap), setting)
	}
	f.Default = ui.Named(list[0].zone)
}

func viewSetting(f *ui.Frame, r image.Rectangle, s setting) {
	f.Button(r, ui.Button{ID: ui.Named(s.zone)})
	r = ui.Centred(r, r.Dx()-f.Px(16), f.Px(70))
	f.Text(ui.CutTop(&r, f.Px(28)), f.Say(s.label), ui.Style{Size: ui.Small + 1, Colour: ui.Quiet})
	f.Text(r, s.value, ui.Style{Size: 26, Colour: ui.Bright})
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
