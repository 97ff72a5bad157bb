package store

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
)

// Settings are the choices on the settings screen. The zero value is the defaults. Each field has a
// key of its own, so that the changes from two data folders can be merged.
type Settings struct {
	Language     string `json:"language,omitempty"`
	Rotation     *int   `json:"rotation,omitempty"`
	NoAnimation  bool   `json:"no_animation,omitempty"`
	SleepMinutes int    `json:"sleep_minutes,omitempty"`
	// SleepBlack makes a sleeping screen only go black, and keep its power.
	SleepBlack bool `json:"sleep_black,omitempty"`
	Volume     *int `json:"volume,omitempty"`     // in percent
	Brightness int  `json:"brightness,omitempty"` // in percent
	// SoundCard is the id of the card that was chosen by ear.
	SoundCard string `json:"sound_card,omitempty"`
	Look      string `json:"look,omitempty"`
	LargeText bool   `json:"large_text,omitempty"`
	Steady    bool   `json:"steady,omitempty"`
}

// Check refuses what the settings screen could not have chosen.
func (s Settings) Check() error {
	switch {
	case s.Rotation != nil && !slices.Contains([]int{0, 90, 180, 270}, *s.Rotation):
		return errors.New("it must be 0, 90, 180 or 270")
	case !slices.Contains([]string{"", "night", "day", "contrast"}, strings.ToLower(s.Look)):
		return errors.New(`it must be "night", "day" or "contrast"`)
	case s.SleepMinutes < 0 || s.SleepMinutes > 24*60:
		return errors.New("it must be from 0 to 1440")
	case s.Volume != nil && (*s.Volume < 0 || *s.Volume > 100), s.Brightness < 0 || s.Brightness > 100:
		return errors.New("it must be from 0 to 100")
	}
	return nil
}

// Settings returns the saved settings.
func (s *State) Settings() Settings {
	fields := map[string]json.RawMessage{}
	for key, v := range s.Values {
		if name, ok := strings.CutPrefix(key, settingsPrefix); ok && v.JSON != nil {
			fields[name] = v.JSON
		}
	}
	return decoded[Settings](encoded(fields))
}

// SetSettings changes the settings that differ.
func (s *State) SetSettings(settings Settings) {
	fields := decoded[map[string]json.RawMessage](encoded(settings))
	for key := range s.Values {
		if name, ok := strings.CutPrefix(key, settingsPrefix); ok && fields[name] == nil {
			s.Set(key, nil)
		}
	}
	for name, text := range fields {
		s.Set(settingsPrefix+name, text)
	}
}
