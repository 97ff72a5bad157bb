package launch

import (
	"cmp"
	"time"

	"glowpop/internal/locale"
	"glowpop/internal/look"
)

// Settings are the choices that a loop follows.
type Settings struct {
	Language   string
	Rotation   int           // in degrees
	Margin     int           // in percent of the screen, at each edge
	Volume     int           // in percent
	SoundCard  string        // the id of the chosen one, if any
	Brightness int           // in percent; 0 leaves the backlight as it is
	SleepAfter time.Duration // 0 means never
	SleepBlack bool          // a sleeping display only goes black, and keeps its power
	Look       look.Look
	LargeText  bool
	Steady     bool // for a trembling hand: stray presses are ignored for longer
}

// DefaultSettings returns the settings of a program that has saved none, before any overrides.
func (c *Config) DefaultSettings(words *locale.Catalog) Settings {
	return Settings{Language: words.Choose(c.Languages...), Rotation: int(c.Rotation), Volume: 75, Look: look.Night}
}

// Overrides are the settings that flags have given. The others are nil, 0 or empty.
type Overrides struct {
	Language   string
	Rotation   *int
	Margin     *int
	Volume     *int
	Brightness int
	Sleep      *time.Duration
}

// Over returns some settings, with the overrides in their place.
func (o Overrides) Over(s Settings) Settings {
	s.Language, s.Brightness = cmp.Or(o.Language, s.Language), cmp.Or(o.Brightness, s.Brightness)
	s.Rotation, s.Volume, s.SleepAfter = *cmp.Or(o.Rotation, &s.Rotation), *cmp.Or(o.Volume, &s.Volume), *cmp.Or(o.Sleep, &s.SleepAfter)
	s.Margin = *cmp.Or(o.Margin, &s.Margin)
	return s
}
