package app

import (
	"slices"

	"glowpop/assets"
	"glowpop/internal/store"
	"glowpop/internal/ui"
)

// sleepChoices are in minutes, and 0 is never.
var sleepChoices = []int{0, 1, 5, 15, 60}

// settings is a list of buttons, each of which shows a value and steps to the next.
type settings struct{ *App }

func (s *settings) view(f *ui.Frame) {
	animation, sleep := f.Say("on"), f.Say("never")
	if s.State.Settings.NoAnimation {
		animation = f.Say("off")
	}
	if minutes := s.State.Settings.SleepMinutes; minutes > 0 {
		sleep = f.Say("minutes", minutes)
	}
	rows := [...]struct{ label, zone, value string }{
		{"language", "language", f.Say("language.name")},
		{"rotation", "rotation", f.Say("degrees", int(s.Rotation))},
		{"calibration", "calibrate", f.Say("calibrate")},
		{"animation", "animation", animation},
		{"sleep", "sleep", sleep},
		{"scores", "clear", f.Say("clear")},
	}
	r := f.Page(f.Say("settings"))
	r = ui.Centred(r, min(r.Dx(), f.Px(600)), r.Dy())
	r.Max.Y = min(r.Max.Y, r.Min.Y+f.Px(480))
	f.Card(r)
	for i, row := range rows {
		line := ui.Row(r.Inset(f.Px(ui.Margin)), i, len(rows), f.Px(ui.Gap))
		f.Button(ui.CutRight(&line, f.Px(180)), ui.Button{ID: ui.Named(row.zone), Label: row.value})
		if i == 0 {
			f.Default = ui.Named(row.zone)
		}
		ui.CutLeft(&line, f.Px(ui.Gap))
		f.Text(line, f.Say(row.label), ui.Style{Size: ui.Body, Colour: ui.Bright, Align: ui.Left})
	}
}

// after returns the choice that follows the current one, going round.
func after[T comparable](choices []T, current T) T {
	return choices[(slices.Index(choices, current)+1)%len(choices)]
}

func (s *settings) tap(id ui.ID) {
	set := &s.State.Settings
	switch id.Name {
	case "language":
		set.Language = after(assets.Languages(), s.Language)
		s.setLanguage(set.Language)
		s.save()
	case "rotation":
		s.Rotation = (s.Rotation + 90) % 360
		set.Rotation = new(int(s.Rotation))
		s.display.Rotate(s.Rotation)
		s.dropPresses()
		s.save()
	case "animation":
		set.NoAnimation = !set.NoAnimation
		s.save()
	case "sleep":
		set.SleepMinutes = after(sleepChoices, set.SleepMinutes)
		s.save()
	case "calibrate":
		s.calibrate(func(error) { s.show(s) })
	case "clear":
		s.show(&question{s.App, "clear.title", s.frame.Say("clear.text"), "clear.keep", "clear", s, func() {
			s.State.Scores = store.Scores{}
			s.save()
			s.show(s)
		}})
	case "back":
		s.goHome()
	}
}

func (s *settings) describe() (string, facts) {
	set := s.State.Settings
	return "settings", facts{"language": s.Language, "rotation": s.Rotation, "animation": !set.NoAnimation, "sleep_minutes": set.SleepMinutes}
}
