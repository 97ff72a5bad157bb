package shell

import (
	"cmp"
	"strings"
	"time"

	"glowpop/internal/store"
	"glowpop/internal/ui"
)

// Settings are the choices on the settings screen.
type Settings struct {
	Language   string
	Rotation   int    // in degrees
	Volume     int    // in percent
	SoundCard  string // the id of the chosen one, if any
	Brightness int    // in percent; 0 if the display's brightness cannot be set
	Animation  bool
	SleepAfter time.Duration // 0 means never
	SleepBlack bool          // a sleeping display only goes black, and keeps its power
	Look       ui.Look
	LargeText  bool
	Steady     bool // for a trembling hand: stray presses are ignored for longer
}

const defaultVolume = 75

// settings combines the flags, the saved settings and the defaults.
type settings struct {
	config Config // a copy, in which a flag is removed when the player changes its setting
	// visitorsLanguage is the only setting that the visitor of an unattended game can change. It is not saved.
	visitorsLanguage string
	saved            store.Settings // as of the last refresh
	language         string         // the saved one, if there are strings for it, or else the default
}

// refresh must be called after the store's settings have changed, or its player.
func (s *settings) refresh() {
	s.saved = s.config.Store.Settings()
	s.language = s.config.Theme.Strings.Choose(s.saved.Language, s.config.Language)
}

func (s *settings) get() Settings {
	c, saved := &s.config, &s.saved
	current := Settings{
		Language:   cmp.Or(s.visitorsLanguage, c.LanguageFlag, s.language),
		Rotation:   int(c.Rotation),
		Volume:     defaultVolume,
		SoundCard:  saved.SoundCard,
		Animation:  !saved.NoAnimation,
		SleepAfter: time.Duration(saved.SleepMinutes) * time.Minute,
		SleepBlack: saved.SleepBlack,
		Look:       cmp.Or(ui.Look(strings.ToLower(saved.Look)), ui.Night),
		LargeText:  saved.LargeText,
		Steady:     saved.Steady,
	}
	if rotation := cmp.Or(c.RotationFlag, saved.Rotation); rotation != nil {
		current.Rotation = *rotation
	}
	if volume := cmp.Or(c.Volume, saved.Volume); volume != nil {
		current.Volume = *volume
	}
	if c.Backlight != nil && c.Backlight.Steps() >= 2 {
		current.Brightness = cmp.Or(c.Brightness, saved.Brightness, c.Backlight.Brightness(), 100)
	}
	if c.Sleep != nil {
		current.SleepAfter = *c.Sleep
	}
	return current
}

// set saves the values that differ from the current ones.
func (s *settings) set(next Settings) {
	if s.config.Unattended != 0 {
		s.visitorsLanguage = next.Language
		return
	}
	old, saved := s.get(), s.config.Store.Settings()
	if next.Language != old.Language {
		s.config.LanguageFlag, saved.Language = "", next.Language
	}
	if next.Rotation != old.Rotation {
		s.config.RotationFlag, saved.Rotation = nil, &next.Rotation
	}
	if next.Volume != old.Volume {
		s.config.Volume, saved.Volume = nil, &next.Volume
	}
	if next.Brightness != old.Brightness {
		s.config.Brightness, saved.Brightness = 0, next.Brightness
	}
	if next.SleepAfter != old.SleepAfter {
		s.config.Sleep, saved.SleepMinutes = nil, int(next.SleepAfter/time.Minute)
	}
	if next.Look != old.Look {
		saved.Look = string(next.Look)
	}
	saved.LargeText, saved.Steady = next.LargeText, next.Steady
	saved.NoAnimation, saved.SleepBlack, saved.SoundCard = !next.Animation, next.SleepBlack, next.SoundCard
	s.config.Store.SetSettings(saved)
}

// applyToDevices sets the volume, the sound card and the brightness. If nobody has chosen a brightness, the
// backlight is left as it is.
func (s *settings) applyToDevices() {
	c := &s.config
	if c.Sound != nil {
		c.Sound.SetVolume(s.get().Volume)
	}
	if c.SoundCards != nil {
		c.SoundCards.Prefer(s.saved.SoundCard)
	}
	chosen := cmp.Or(c.Brightness, s.saved.Brightness)
	if c.Backlight != nil && chosen != 0 {
		c.Backlight.SetBrightness(chosen)
	}
}
