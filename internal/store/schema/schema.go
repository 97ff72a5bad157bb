// Package schema has the keys and the values of the arcade's records. docs/data.md describes them.
package schema

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Each key starts with one of these. The rest is an id or a name.
const (
	// Board starts the keys that belong to one board, and that import leaves out.
	Board    = "board/"
	Setting  = Board + "setting/"
	Progress = Board + "progress/" // a game's value that all the players share
	Seen     = Board + "seen/"     // its stamp says when a player was last chosen; false takes the player off the list

	Player  = "player/"  // a [PlayerValue]
	Joined  = "joined/"  // the player that this one was joined to
	Removed = "removed/" // a key of its own, so that a later rename elsewhere cannot bring the player back
	Own     = "own/"     // see [OwnKey]

	SavedGame = "save/"    // a [SavedGameValue]
	Result    = "result/"  // a [ResultValue], which never changes
	Owner     = "owner/"   // the player that a result was given to
	Cleared   = "cleared/" // its stamp is the number of the last result of a season that was cleared
)

// These are whole keys.
const (
	Current  = Board + "player"   // who is playing
	Visitors = Board + "visitors" // the players of an unattended visit that has not ended
)

// PlayerID is a random text that stays with a player for good.
type PlayerID string

// OwnKey returns the key of a value that belongs to one player.
func OwnKey(player PlayerID, name string) string { return Own + string(player) + "/" + name }

// OwnSetting starts the name of a setting in an [OwnKey].
const OwnSetting = "setting/"

// PlayerValue is what is shown of a player.
type PlayerValue struct {
	Name   string `json:"name"` // may be empty
	Emblem int    `json:"emblem"`
}

// Check refuses a value that cannot be shown.
func (v PlayerValue) Check() error {
	if v.Emblem < 0 {
		return errors.New(`it needs an "emblem" from 0`)
	}
	return CheckLength("a name", v.Name)
}

// SavedGameValue is an unfinished game.
type SavedGameValue struct {
	Player PlayerID        `json:"player"`
	Game   string          `json:"game"`
	State  json.RawMessage `json:"state"` // the game's own
	// Unless is another key that the same game may have. If that key has any record, this one does not count.
	Unless string `json:"unless,omitempty"`
}

// ResultValue is a finished game. The stamp of its record gives the order of play.
type ResultValue struct {
	Player PlayerID `json:"player"`
	// A season is one run of the program. Number counts its results.
	Season string          `json:"season,omitempty"`
	Number int64           `json:"number,omitempty"`
	Time   time.Time       `json:"time,omitzero"`
	Game   string          `json:"game"`
	Fields json.RawMessage `json:"entry"` // the game's own
	Moves  string          `json:"moves,omitempty"`
}

// VariantMark, in the key of a result, ends its id. Different results with one id differ after it.
const VariantMark = "~"

const (
	// MaxName is the length of the longest name that can be typed, in characters.
	MaxName = 12
	// maxText is the limit for a name in a file, which somebody may have edited.
	maxText = 100
)

// CheckLength refuses a text that would make a table too wide.
func CheckLength(what, text string) error {
	if utf8.RuneCountInString(text) > maxText {
		return fmt.Errorf("%s is longer than the limit of %d characters", what, maxText)
	}
	return nil
}

// IsValidName reports whether a name can be typed.
func IsValidName(name string) bool {
	length := utf8.RuneCountInString(name)
	return length >= 1 && length <= MaxName && !strings.ContainsFunc(name, func(c rune) bool { return !IsNameCharacter(c) })
}

// IsNameCharacter reports whether a name may contain c. Chinese characters count as letters.
func IsNameCharacter(c rune) bool {
	return unicode.IsLetter(c) || unicode.IsDigit(c) || c == '-' || c == '_'
}
