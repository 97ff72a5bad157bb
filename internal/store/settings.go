package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"glowpop/internal/records"
	"glowpop/internal/store/schema"
)

// Settings are the choices on the settings screen. The zero value is the defaults. Each field is a
// record of its own, so that the changes from two data folders can be merged.
type Settings struct {
	Language     string `json:"language"`
	Rotation     *int   `json:"rotation"`
	Margin       int    `json:"margin"` // in percent
	NoAnimation  bool   `json:"no_animation"`
	SleepMinutes int    `json:"sleep_minutes"`
	// SleepBlack makes a sleeping screen only go black, and keep its power.
	SleepBlack bool `json:"sleep_black"`
	Volume     *int `json:"volume"`     // in percent
	Brightness int  `json:"brightness"` // in percent
	// SoundCard is the id of the card that was chosen by ear.
	SoundCard string `json:"sound_card"`
	Look      string `json:"look"`
	LargeText bool   `json:"large_text"`
	Steady    bool   `json:"steady"`
}

// comfort names the settings that each player has for themselves. A player who has none gets the board's.
var comfort = []string{"look", "large_text", "steady"}

func (s Settings) fields() map[string]json.RawMessage {
	return records.Decode[map[string]json.RawMessage](records.Encode(s))
}

// checkSetting refuses what the settings screen could not have chosen.
func checkSetting(name string, value json.RawMessage) error {
	var s Settings
	err := cmp.Or(records.DecodeStrictly(value, new(json.RawMessage)),
		records.DecodeStrictly(slices.Concat([]byte("{"), records.Encode(name), []byte(":"), value, []byte("}")), &s))
	switch {
	case err != nil:
		return err
	case s.Rotation != nil && !slices.Contains([]int{0, 90, 180, 270}, *s.Rotation):
		return errors.New("it must be 0, 90, 180 or 270")
	case !slices.Contains([]string{"", "night", "day", "contrast"}, strings.ToLower(s.Look)):
		return errors.New(`it must be "night", "day" or "contrast"`)
	case s.Margin < 0 || s.Margin > 10:
		return errors.New("it must be from 0 to 10")
	case s.SleepMinutes < 0 || s.SleepMinutes > 24*60:
		return errors.New("it must be from 0 to 1440")
	case s.Volume != nil && (*s.Volume < 0 || *s.Volume > 100), s.Brightness < 0 || s.Brightness > 100:
		return errors.New("it must be from 0 to 100")
	}
	return nil
}

// Settings returns the board's settings, with the current player's comfort.
func (s *Store) Settings() Settings { return s.settings }

// readSettings gives a visitor the comfort of whoever set the board up.
func (s *Store) readSettings() Settings {
	ids, fields := s.ids, Settings{}.fields()
	if s.visit != nil {
		ids = s.idsOf(s.resolve(s.idAt(schema.Current)))
	}
	for name := range fields {
		fields[name] = s.Set[schema.Setting+name].Value
		if own := s.ownValue(ids, schema.OwnSetting+name); own != nil {
			fields[name] = own
		}
	}
	return records.Decode[Settings](records.Encode(fields))
}

// SetSettings saves the settings that differ.
func (s *Store) SetSettings(settings Settings) {
	old := s.settings.fields()
	for name, value := range settings.fields() {
		switch {
		case bytes.Equal(value, old[name]):
		case slices.Contains(comfort, name):
			s.SetOwnValue(schema.OwnSetting+name, value)
			s.RequestSave()
		default:
			s.add(records.NeedsSave, s.newRecord(schema.Setting+name, value))
		}
	}
	s.settings = s.readSettings()
}

// copyComfortTo writes only what differs from the board's settings.
func (s *Store) copyComfortTo(player PlayerID) {
	inForce, defaults := s.settings.fields(), Settings{}.fields()
	for _, name := range comfort {
		fallback := s.Set[schema.Setting+name].Value
		if fallback == nil {
			fallback = defaults[name]
		}
		if !bytes.Equal(inForce[name], fallback) {
			s.add(records.NeedsSave, s.newRecord(schema.OwnKey(player, schema.OwnSetting+name), inForce[name]))
		}
	}
}
