package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strings"

	"glowpop/internal/records"
	"glowpop/internal/store/schema"
)

// check refuses a record whose value the program could not have written.
func (parts Parts) check(r records.Record) error {
	if r.Value == nil {
		return nil
	}
	if err := parts.checkValue(r); err != nil {
		return fmt.Errorf("%.50s: %w", r.Key, err)
	}
	return nil
}

func (parts Parts) checkValue(r records.Record) (err error) {
	has := func(prefix string) bool { return strings.HasPrefix(r.Key, prefix) }
	var part Part
	switch {
	case has(schema.Result):
		_, err = parts.parseResult(r)
		return err
	case has(schema.SavedGame):
		var save schema.SavedGameValue
		if err := records.DecodeStrictly(r.Value, &save); err != nil {
			return err
		}
		if save.Player == "" || save.Game == "" || save.State == nil {
			return errors.New(`it needs a "player", a "game" and a "state"`)
		}
		part, r.Value = parts.Of(Games, save.Game), save.State
	case has(schema.Setting):
		return checkSetting(strings.TrimPrefix(r.Key, schema.Setting), r.Value)
	case has(schema.Progress):
		part = parts.Of(Progress, strings.TrimPrefix(r.Key, schema.Progress))
	case has(schema.Own):
		_, name := cutOwnKey(r.Key)
		if setting, isSetting := strings.CutPrefix(name, schema.OwnSetting); isSetting {
			return checkSetting(setting, r.Value)
		}
		name, _, _ = strings.Cut(name, "/")
		part = parts.Of(Progress, name)
	case has(schema.Player):
		part.New = func() any { return new(schema.PlayerValue) }
	case has(schema.Joined), has(schema.Owner), r.Key == schema.Current:
		part.New = func() any { return new(PlayerID) }
	case r.Key == schema.Visitors:
		part.New = func() any { return new([]PlayerID) }
	case !hasPrefix(r.Key, schema.Seen, schema.Removed, schema.Cleared):
		return errors.New("the key is unknown")
	}
	_, err = part.parse(r.Value)
	return err
}

func cutOwnKey(key string) (PlayerID, string) {
	player, name, _ := strings.Cut(strings.TrimPrefix(key, schema.Own), "/")
	return PlayerID(player), name
}

// parseResult returns a result with the player that the record itself names.
func (parts Parts) parseResult(r records.Record) (Result, error) {
	result := Result{Key: strings.TrimPrefix(r.Key, schema.Result), Stamp: r.Stamp}
	if err := records.DecodeStrictly(r.Value, &result.ResultValue); err != nil {
		return result, err
	}
	if result.Player == "" || result.Game == "" || !bytes.HasPrefix(result.Fields, []byte("{")) {
		return result, errors.New(`it needs a "player", a "game" and an "entry"`)
	}
	result.Game = strings.ToLower(result.Game)
	entry, err := parts.Of(Scores, result.Game).parse(result.Fields)
	result.Entry, _ = entry.(Entry)
	_, timeErr := result.Time.MarshalText() // Go reads some time zones that it cannot write
	return result, cmp.Or(err, timeErr, schema.CheckLength("the game's name", result.Game))
}
