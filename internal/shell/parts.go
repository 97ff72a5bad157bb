package shell

import (
	"fmt"
	"slices"

	"glowpop/internal/store"
)

// State is everything that is saved. Screens never see it: a game reaches only its own parts.
type State = store.State

// Importance says how soon a change must be safe from a power cut.
type Importance int

const (
	// Move is a step in a game. A power cut may lose the last few seconds of them.
	Move Importance = iota
	// Record is a score, a name or a setting. It is written at once.
	Record
)

// Part is one thing that a game saves: a [Saved], a [Progress], a [Table] or [Bests]. Each is a key, in
// which letter case does not matter. Its value is stored as JSON. If the value has a method
// Check() error, it is checked when it is loaded.
type Part interface {
	// Path returns its key in the saved files, such as "games.memory".
	Path() string
	// StorePart returns it in the form that the store takes.
	StorePart() store.Part
}

// Data gives access to the parts of one game. A [Host] is one.
type Data interface {
	// stateOf panics if the game has not listed the part.
	stateOf(Part) *State
}

// gameData implements Data.
type gameData struct {
	game  *Game
	state *State
}

func (d gameData) stateOf(part Part) *State {
	if !slices.Contains(d.game.Parts, part) {
		panic(fmt.Sprintf("the game %q uses %s, which is not its own; add that to the game's Parts", d.game.ID, part.Path()))
	}
	return d.state
}

// set gives a part a new value, or removes it if the value is nil.
func (h *Host) set(part Part, value any, importance Importance) {
	h.stateOf(part).Set(part.Path(), value)
	h.shell.saver.changed(importance)
}

// Saved is the key of a game in progress.
//
// T may have a method Untouched() bool, which reports that the player has done nothing yet. Such a
// game never replaces one that has been played, such as one from a card that was mounted late.
type Saved[T any] string

// Path implements Part.
func (key Saved[T]) Path() string { return store.GamesPrefix + string(key) }

// StorePart implements Part.
func (key Saved[T]) StorePart() store.Part { return store.Part{Key: key.Path(), Parse: store.Parse[T]} }

// Get returns the saved game, if there is one.
func (key Saved[T]) Get(data Data) (game T, ok bool) {
	return store.Get[T](data.stateOf(key), key.Path())
}

// Set saves the game. To replace it with another game, call Clear first.
func (key Saved[T]) Set(host *Host, game T) { host.set(key, game, Move) }

// Clear removes the saved game.
func (key Saved[T]) Clear(host *Host) { host.set(key, nil, Move) }

// Progress is the key of something that lasts from one game to the next, such as a choice. If T has
// a method Merge(newer T) T, that method joins the values from two data folders.
type Progress[T any] string

// Path implements Part.
func (key Progress[T]) Path() string { return store.ProgressPrefix + string(key) }

// StorePart implements Part.
func (key Progress[T]) StorePart() store.Part {
	return store.Part{Key: key.Path(), Parse: store.Parse[T], Join: store.JoinOf[T]()}
}

// Get returns the value. It is the zero value until it is first set.
func (key Progress[T]) Get(data Data) T {
	value, _ := store.Get[T](data.stateOf(key), key.Path())
	return value
}

// Set saves a new value.
func (key Progress[T]) Set(host *Host, value T, importance Importance) {
	host.set(key, value, importance)
}
