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
	// dataOf panics if the game has not listed the part.
	dataOf(Part) gameData
}

// gameData implements Data.
type gameData struct {
	game  *Game
	state *State
	// gameIDs has the id of the saved game that was last read or saved, for each path. That is the game
	// on the screen, even if a merge has brought in another since then.
	gameIDs map[string]string
}

func newGameData(game *Game, state *State) gameData {
	return gameData{game, state, map[string]string{}}
}

func (d gameData) dataOf(part Part) gameData {
	if !slices.Contains(d.game.Parts, part) {
		panic(fmt.Sprintf("the game %q uses %s, which is not its own; add that to the game's Parts", d.game.ID, part.Path()))
	}
	return d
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
	d, path := data.dataOf(key), key.Path()
	d.gameIDs[path] = d.state.GameID(path)
	return store.Get[T](d.state, path)
}

// Set saves the game. To replace it with another game, call Clear first.
func (key Saved[T]) Set(host *Host, game T) {
	d, path := host.dataOf(key), key.Path()
	d.gameIDs[path] = d.state.SetGame(path, d.gameIDs[path], game)
	host.shell.saver.changed(Move)
}

// Clear removes the game that was last read or saved.
func (key Saved[T]) Clear(host *Host) { host.removeGame(key) }

// removeGame returns the game's id, or "" if it has none.
func (h *Host) removeGame(saved Part) (id string) {
	d, path := h.dataOf(saved), saved.Path()
	id = d.gameIDs[path]
	d.state.RemoveGame(path, id)
	delete(d.gameIDs, path)
	h.shell.saver.changed(Move)
	return id
}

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
	value, _ := store.Get[T](data.dataOf(key).state, key.Path())
	return value
}

// Set saves a new value.
func (key Progress[T]) Set(host *Host, value T, importance Importance) {
	host.dataOf(key).state.Set(key.Path(), value)
	host.shell.saver.changed(importance)
}
