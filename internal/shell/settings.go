package shell

import (
	"cmp"
	"strings"
	"time"

	"glowpop/internal/audio"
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

// settings combines the flags with the saved settings. A flag overrides its setting until the player
// changes that setting, and is never saved.
type settings struct {
	saver      *saver
	saved      store.Settings
	sound      audio.Player
	soundCards SoundCards
	backlight  Backlight
	// temporary is true in an unattended game. A visitor can change only the language, and it is not saved.
	temporary bool

	language string
	rotation int
	// These are the flags, which are nil or 0 if they were not given.
	volume     *int
	brightness int
	sleep      *time.Duration
}

func newSettings(c Config, saver *saver) *settings {
	return &settings{saver: saver, saved: saver.state.Settings(), sound: c.Sound, soundCards: c.SoundCards, backlight: c.Backlight,
		temporary: c.Unattended != 0, language: c.Language, rotation: int(c.Rotation), volume: c.Volume, brightness: c.Brightness, sleep: c.Sleep}
}

func (s *settings) get() Settings {
	saved := &s.saved
	current := Settings{
		Language:   s.language,
		Rotation:   s.rotation,
		Volume:     defaultVolume,
		SoundCard:  saved.SoundCard,
		Animation:  !saved.NoAnimation,
		SleepAfter: time.Duration(saved.SleepMinutes) * time.Minute,
		SleepBlack: saved.SleepBlack,
		Look:       cmp.Or(ui.Look(strings.ToLower(saved.Look)), ui.Night),
		LargeText:  saved.LargeText,
		Steady:     saved.Steady,
	}
	if volume := cmp.Or(s.volume, saved.Volume); volume != nil {
		current.Volume = *volume
	}
	if s.backlight != nil && s.backlight.Steps() >= 2 {
		current.Brightness = cmp.Or(s.brightness, saved.Brightness, s.backlight.Brightness(), 100)
	}
	if s.sleep != nil {
		current.SleepAfter = *s.sleep
	}
	return current
}

// set saves the values that differ from the current ones.
func (s *settings) set(next Settings) {
	old, saved := s.get(), s.saved
	if next.Language != old.Language {
		s.language, saved.Language = next.Language, next.Language
	}
	if next.Rotation != old.Rotation {
		s.rotation, saved.Rotation = next.Rotation, &next.Rotation
	}
	if next.Volume != old.Volume {
		s.volume, saved.Volume = nil, &next.Volume
	}
	if next.Brightness != old.Brightness {
		s.brightness, saved.Brightness = 0, next.Brightness
	}
	if next.SleepAfter != old.SleepAfter {
		s.sleep, saved.SleepMinutes = nil, int(next.SleepAfter/time.Minute)
	}
	if next.Look != old.Look {
		saved.Look = string(next.Look)
	}
	saved.LargeText, saved.Steady = next.LargeText, next.Steady
	saved.NoAnimation, saved.SleepBlack, saved.SoundCard = !next.Animation, next.SleepBlack, next.SoundCard
	if !s.temporary {
		s.saved = saved
		s.saver.state.SetSettings(saved)
		s.saver.changed(Record)
	}
}

// applyToDevices sets the volume, the sound card and the brightness. If nobody has chosen a brightness, the
// backlight is left as it is.
func (s *settings) applyToDevices() {
	if s.sound != nil {
		s.sound.SetVolume(s.get().Volume)
	}
	if s.soundCards != nil {
		s.soundCards.Prefer(s.saved.SoundCard)
	}
	chosen := cmp.Or(s.brightness, s.saved.Brightness)
	if s.backlight != nil && chosen != 0 {
		s.backlight.SetBrightness(chosen)
	}
}
