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

// Part is one thing that a game saves: a [Saved], a [Progress], a [Personal], a [Table] or [Bests]. Each is a key, in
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
	// dataOf panics if the game has not listed the part.
	dataOf(Part) gameData
}

// gameData implements Data.
type gameData struct {
	game    *Game
	state   *State
	players *Players
}

// ownKey returns the key under which the current player has a personal part.
func (d gameData) ownKey(part Part) string { return store.OwnedKey(part.Path(), d.players.owner()) }

func (d gameData) dataOf(part Part) gameData {
	if !slices.Contains(d.game.Parts, part) {
		panic(fmt.Sprintf("the game %q uses %s, which is not its own; add that to the game's Parts", d.game.ID, part.Path()))
	}
	return d
}

// Saved is the key of a game in progress. Each player has their own.
//
// T may have a method Untouched() bool, which reports that the player has done nothing yet. Such a
// game never replaces one that has been played, such as one from a card that was mounted late.
type Saved[T any] string

// Path implements Part.
func (key Saved[T]) Path() string { return store.GamesPrefix + string(key) }

// StorePart implements Part.
func (key Saved[T]) StorePart() store.Part {
	return store.Part{Key: key.Path(), Parse: store.Parse[T], Personal: true}
}

// Get returns the saved game, if there is one.
func (key Saved[T]) Get(data Data) (game T, ok bool) {
	d := data.dataOf(key)
	d.players.gameIDs[key.Path()] = d.state.GameID(d.ownKey(key))
	return store.Get[T](d.state, d.ownKey(key))
}

// Set saves the game. To replace it with another game, call Clear first.
func (key Saved[T]) Set(host *Host, game T) { host.saveGame(key, game) }

func (h *Host) saveGame(saved Part, game any) {
	d, ids := h.dataOf(saved), h.players.gameIDs
	ids[saved.Path()] = d.state.SetGame(d.ownKey(saved), ids[saved.Path()], game)
	h.players.playedInThisRun = h.players.playedInThisRun || ids[saved.Path()] != ""
	h.shell.saver.changed(Move)
}

// Clear removes the game that was last read or saved.
func (key Saved[T]) Clear(host *Host) { host.removeGame(key) }

// removeGame returns the game's id, or "" if it has none.
func (h *Host) removeGame(saved Part) (id string) {
	d, ids := h.dataOf(saved), h.players.gameIDs
	id = ids[saved.Path()]
	d.state.RemoveGame(d.ownKey(saved), id)
	delete(ids, saved.Path())
	h.shell.saver.changed(Move)
	return id
}

// Progress is the key of something that lasts from one game to the next, such as a choice. All the
// players share it. If T has a method Merge(newer T) T, that method joins the values from two data folders.
type Progress[T any] string

// Path implements Part.
func (key Progress[T]) Path() string { return store.ProgressPrefix + string(key) }

// StorePart implements Part.
func (key Progress[T]) StorePart() store.Part {
	return store.Part{Key: key.Path(), Parse: store.Parse[T], Join: store.JoinOf[T]()}
}

// Get returns the value. It is the zero value until it is first set.
func (key Progress[T]) Get(data Data) T {
	value, _ := store.Get[T](data.dataOf(key).state, key.Path())
	return value
}

// Set saves a new value.
func (key Progress[T]) Set(host *Host, value T, importance Importance) {
	host.dataOf(key).state.Set(key.Path(), value)
	host.shell.saver.changed(importance)
}

// Personal is like a [Progress], but each player has their own value.
type Personal[T any] string

// Path implements Part.
func (key Personal[T]) Path() string { return store.ProgressPrefix + string(key) }

// StorePart implements Part.
func (key Personal[T]) StorePart() store.Part {
	return store.Part{Key: key.Path(), Parse: store.Parse[T], Personal: true}
}

// Get returns the current player's value. It is the zero value until it is first set.
func (key Personal[T]) Get(data Data) T {
	d := data.dataOf(key)
	value, _ := store.Get[T](d.state, d.ownKey(key))
	return value
}

// Set saves a new value.
func (key Personal[T]) Set(host *Host, value T, importance Importance) {
	d := host.dataOf(key)
	d.state.Set(d.ownKey(key), value)
	host.shell.saver.changed(importance)
}
