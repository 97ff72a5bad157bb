package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"math/rand/v2"
	"sort"
	"strconv"
	"strings"
	"time"
)

// State is everything that outlasts a run. Its map and its slice are replaced and never changed, so
// a copy can be saved while play goes on.
type State struct {
	Values Values
	// Results has every result that a game may show, and some recent ones, in the order of play.
	Results []Result
	// EarlierBests has more of the current player's best results, from the bests files. It is never written.
	EarlierBests []Result
}

// Values holds the settings, the names, the saved games and the games' progress, by lower-case key.
type Values map[string]Value

// Value is the latest value of one key.
type Value struct {
	Key      string `json:"key"`
	Revision int    `json:"revision,omitempty"` // is higher in a later change
	// ID is the id of a saved game. It stays when the game is removed, so that an old copy of that game
	// does not come back.
	ID   string          `json:"id,omitempty"`
	JSON json.RawMessage `json:"value,omitempty"` // nil if the value has been removed

	untouched bool // it is a saved game in which the player has done nothing yet
	changed   bool // in this run
}

// A key starts with one of these, apart from those of the players' names.
const (
	GamesPrefix    = "games."
	ProgressPrefix = "progress."
	ScoresPrefix   = "scores."
	settingsPrefix = "settings."
)

// Get returns the value of a key, and whether it has one.
func Get[T any](s *State, key string) (value T, ok bool) {
	text := s.Values[strings.ToLower(key)].JSON
	return decoded[T](text), text != nil
}

// Set gives a key a new value, or removes it if the value is nil.
func (s *State) Set(key string, value any) { s.set(key, s.Values[strings.ToLower(key)].ID, value) }

func (s *State) set(key, id string, value any) {
	key = strings.ToLower(key)
	old := s.Values[key]
	next := Value{Key: key, Revision: s.nextRevision(), ID: id, untouched: isUntouched(value), changed: true}
	if value != nil {
		next.JSON = encoded(value)
	}
	if !next.sameAs(old) {
		s.Values = s.Values.with(next)
	}
}

// nextRevision is higher than that of every value. So a key that was forgotten and is used again still
// beats its copy in an old backup.
func (s *State) nextRevision() (next int) {
	for _, v := range s.Values {
		next = max(next, v.Revision)
	}
	return next + 1
}

// SetGame saves a game, and returns its id. That is "" until the game is first touched.
//
// A merge may have put another game under the key, while this one was on the screen. So the caller
// keeps the id, and an untouched game does not replace one that is in play.
func (s *State) SetGame(key, id string, game any) string {
	if !isUntouched(game) {
		id = cmp.Or(id, NewID())
		s.set(key, id, game)
	} else if s.GameID(key) == "" {
		s.Set(key, game)
	}
	return id
}

// RemoveGame removes the saved game, unless it is in play and has another id.
func (s *State) RemoveGame(key, id string) {
	if saved := s.GameID(key); saved == "" || saved == id {
		s.Set(key, nil)
	}
}

// GameID returns the id of a saved game, or "" if it has none yet.
func (s *State) GameID(key string) string {
	if game := s.Values[strings.ToLower(key)]; game.inPlay() {
		return game.ID
	}
	return ""
}

func (values Values) with(v Value) Values {
	changed := Values{}
	maps.Copy(changed, values)
	changed[v.Key] = v
	return changed
}

// changedSince returns the values that differ from the old ones, in the order of their keys. A key
// that has gone counts as removed. Removals come last, so a power cut cannot lose a value that has moved.
func (values Values) changedSince(old Values) (changed []Value) {
	for key, v := range values {
		if !v.sameAs(old[key]) {
			changed = append(changed, v)
		}
	}
	for key, v := range old {
		if _, exists := values[key]; !exists && !v.isRemoved() {
			changed = append(changed, v.removed())
		}
	}
	sort.SliceStable(changed, func(i, j int) bool {
		if changed[i].isRemoved() != changed[j].isRemoved() {
			return changed[j].isRemoved()
		}
		return changed[i].Key < changed[j].Key
	})
	return changed
}

// removed returns the value that follows v when it is removed.
func (v Value) removed() Value { return Value{Key: v.Key, Revision: v.Revision + 1, ID: v.ID} }

func (v Value) isRemoved() bool { return v.JSON == nil }

func (v Value) sameAs(other Value) bool { return v.ID == other.ID && bytes.Equal(v.JSON, other.JSON) }

// inPlay reports whether the value is a saved game that the player would miss.
func (v Value) inPlay() bool {
	return strings.HasPrefix(v.Key, GamesPrefix) && v.JSON != nil && !v.untouched
}

func isUntouched(value any) bool {
	game, ok := value.(interface{ Untouched() bool })
	return ok && game.Untouched()
}

// NewID returns an id that was never used before. It does not follow -seed, because a class shares
// one seed. It includes the clock, because boards with the same image can boot with the same random numbers.
func NewID() string { return strconv.FormatUint(rand.Uint64()^uint64(time.Now().UnixNano()), 36) }
