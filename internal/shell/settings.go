package shell

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"glowpop/internal/launch"
	"glowpop/internal/look"
	"glowpop/internal/store"
)

// Settings are the choices on the settings screen. Brightness is 0 if the display's brightness cannot be set.
type Settings struct {
	launch.Settings
	Animation bool
}

// NextAbove returns the first choice above a value, or the first choice if none is. A flag may have
// set a value that is between two choices.
func NextAbove(value int, choices ...int) int {
	return choices[max(0, slices.IndexFunc(choices, func(choice int) bool { return choice > value }))]
}

// NextMargin returns the choice of margin that follows one, in percent. After the widest, it returns 0.
func NextMargin(margin int) int { return NextAbove(margin, 0, 3, 5, 7, 10) }

// settings combines the flags, the saved settings and the defaults.
type settings struct {
	config Config // a copy, in which an override is removed when the player changes its setting
	// visitorsLanguage is the only setting that the visitor of an unattended game can change. It is not saved.
	visitorsLanguage string
	// trialMargin is a wider margin that the self-test is trying, or 0. It is not saved.
	trialMargin int
	// These are as of the last refresh.
	saved    store.Settings
	defaults launch.Settings
}

// refresh must be called after the store's settings have changed, or its player.
func (s *settings) refresh() {
	c := s.config.Config
	s.saved = s.config.Store.Settings()
	c.Languages = append([]string{s.saved.Language}, c.Languages...)
	s.defaults = c.DefaultSettings(s.config.Theme.Strings)
}

// mayBeTelevision is false for a screen with a backlight, which is built in. A margin that was saved for a television is not for it.
func (s *settings) mayBeTelevision() bool { return s.config.Backlight == nil }

// forLoop leaves the brightness at 0 if nobody has chosen one.
func (s *settings) forLoop() launch.Settings {
	saved, defaults, margin := &s.saved, &s.defaults, 0
	if s.mayBeTelevision() {
		margin = saved.Margin
	}
	current := s.config.Overrides.Over(launch.Settings{
		Language:   defaults.Language,
		Rotation:   *cmp.Or(saved.Rotation, &defaults.Rotation),
		Margin:     margin,
		Volume:     *cmp.Or(saved.Volume, &defaults.Volume),
		SoundCard:  saved.SoundCard,
		Brightness: saved.Brightness,
		SleepAfter: time.Duration(saved.SleepMinutes) * time.Minute,
		SleepBlack: saved.SleepBlack,
		Look:       cmp.Or(look.Look(strings.ToLower(saved.Look)), defaults.Look),
		LargeText:  saved.LargeText,
		Steady:     saved.Steady,
	})
	current.Language = cmp.Or(s.visitorsLanguage, current.Language)
	current.Margin = cmp.Or(s.trialMargin, current.Margin)
	return current
}

func (s *settings) get() Settings {
	current := Settings{s.forLoop(), !s.saved.NoAnimation}
	if lamp := s.config.Backlight; lamp != nil && lamp.Steps() >= 2 {
		current.Brightness = cmp.Or(current.Brightness, lamp.Brightness(), 100)
	} else {
		current.Brightness = 0
	}
	return current
}

// set saves the values that differ from the current ones.
func (s *settings) set(next Settings) {
	if s.config.Unattended != 0 {
		s.visitorsLanguage = next.Language
		return
	}
	old, saved, flags := s.get(), s.config.Store.Settings(), &s.config.Overrides
	if next.Language != old.Language {
		flags.Language, saved.Language = "", next.Language
	}
	if next.Rotation != old.Rotation {
		flags.Rotation, saved.Rotation = nil, &next.Rotation
	}
	if next.Margin != old.Margin {
		flags.Margin, saved.Margin = nil, next.Margin
	}
	if next.Volume != old.Volume {
		flags.Volume, saved.Volume = nil, &next.Volume
	}
	if next.Brightness != old.Brightness {
		flags.Brightness, saved.Brightness = 0, next.Brightness
	}
	if next.SleepAfter != old.SleepAfter {
		flags.Sleep, saved.SleepMinutes = nil, int(next.SleepAfter/time.Minute)
	}
	if next.Look != old.Look {
		saved.Look = string(next.Look)
	}
	saved.LargeText, saved.Steady = next.LargeText, next.Steady
	saved.NoAnimation, saved.SleepBlack, saved.SoundCard = !next.Animation, next.SleepBlack, next.SoundCard
	s.config.Store.SetSettings(saved)
}
