package shell

import (
	"fmt"
	"slices"

	"glowpop/internal/locale"
	"glowpop/internal/records"
	"glowpop/internal/store"
	"glowpop/internal/textfile"
)

// This file and results.go give a game typed keys to its data. Package store keeps the data.

// Part is one thing that a game saves: a [Saved], a [Progress], a [Personal], [Marks], a [Table] or [Bests].
// Each is a key, in which letter case does not matter. Its value is stored as JSON. If the value has a
// method Check() error, it is checked when it is loaded.
type Part interface {
	// StorePart returns it in the form that the store takes.
	StorePart() store.Part
}

func partOf[T any, Key ~string](kind store.Kind, key Key) store.Part {
	return store.Part{Kind: kind, Name: string(key), New: func() any { return new(T) }}
}

// Data gives access to the parts of one game. A [Host] is one.
type Data interface {
	// storeFor panics if the game has not listed the part.
	storeFor(Part) *store.Store
	// NameOf returns the name to show for a player.
	NameOf(store.Player) string
}

// gameData implements Data.
type gameData struct {
	game  *Game
	store *store.Store
	words func() *locale.Words
}

func (d gameData) storeFor(part Part) *store.Store {
	if !slices.Contains(d.game.Parts, part) {
		panic(fmt.Sprintf("the game %q uses %s, which is not its own; add that to the game's Parts", d.game.ID, part.StorePart().Path()))
	}
	return d.store
}

func (d gameData) NameOf(player store.Player) string { return ShownName(player, d.words()) }

// ShownName returns a player's name or, if there is none, the word for a player.
func ShownName(player store.Player, words *locale.Words) string {
	return player.NameOr(textfile.Plain(words.Say("name.default")))
}

// Saved is the key of a game in progress. Each player has their own.
//
// T may have a method Untouched() bool, which reports that the player has done nothing yet. If a merge
// has left a player with several games, such a game is resumed last.
type Saved[T any] string

// StorePart implements Part.
func (key Saved[T]) StorePart() store.Part { return partOf[T](store.Games, key) }

// Get returns the saved game, if there is one.
func (key Saved[T]) Get(data Data) (game T, ok bool) {
	state := data.storeFor(key).SavedGame(key.StorePart())
	return records.Decode[T](state), state != nil
}

// Set saves the game. To replace it with another game, call Clear first.
func (key Saved[T]) Set(host *Host, game T) { host.storeFor(key).SaveGame(key.StorePart(), game) }

// Clear removes the game that was last read or saved.
func (key Saved[T]) Clear(host *Host) { host.storeFor(key).RemoveGame(key.StorePart()) }

// Progress is the key of something that lasts from one game to the next, such as a choice. All the players share it.
type Progress[T any] string

// StorePart implements Part.
func (key Progress[T]) StorePart() store.Part { return partOf[T](store.Progress, key) }

// Get returns the value. It is the zero value until it is first set.
func (key Progress[T]) Get(data Data) T {
	return records.Decode[T](data.storeFor(key).BoardValue(string(key)))
}

// Set saves a new value.
func (key Progress[T]) Set(host *Host, value T) { host.storeFor(key).SetBoardValue(string(key), value) }

// Personal is like a [Progress], but each player has their own value.
type Personal[T any] string

// StorePart implements Part.
func (key Personal[T]) StorePart() store.Part { return partOf[T](store.Progress, key) }

// Get returns the current player's value. It is the zero value until it is first set.
func (key Personal[T]) Get(data Data) T {
	return records.Decode[T](data.storeFor(key).OwnValue(string(key)))
}

// Set saves a new value.
func (key Personal[T]) Set(host *Host, value T) { host.storeFor(key).SetOwnValue(string(key), value) }

// Marks is the key of a set of texts that each player has. Each text is a record, so a merge keeps them all.
type Marks string

// StorePart implements Part.
func (key Marks) StorePart() store.Part { return partOf[bool](store.Progress, key) }

// Has reports whether the current player has a mark.
func (key Marks) Has(data Data, mark string) bool {
	return records.Decode[bool](data.storeFor(key).OwnValue(string(key) + "/" + mark))
}

// Add gives the current player a mark.
func (key Marks) Add(host *Host, mark string) {
	host.storeFor(key).SetOwnValue(string(key)+"/"+mark, true)
}
