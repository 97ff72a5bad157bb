package shell

import (
	"fmt"
	"slices"

	"glowpop/engine/ranking"
	"glowpop/internal/store"
)

// State is everything that is saved. Screens never see it: a game reaches only its own parts.
type State = store.State

// Importance says how soon a change must be safe from a power cut.
type Importance = store.Importance

const (
	// Move is a step in a game. A power cut may lose the last few seconds of them.
	Move = store.Move
	// Record is a score, a name or a setting. It is written at once.
	Record = store.Record
)

// Part is one thing that a game saves: a [Saved], a [Progress] or a [Table]. Each is a key, and its
// value is stored as JSON. If the value has a method Check() error, it is checked when it is loaded.
type Part interface {
	// Path returns where it is in the saved file, such as "games.memory".
	Path() string
	// StorePart returns it in the form that the store takes.
	StorePart() store.Part
}

// Data gives access to the parts of one game. A [Host] is one.
type Data interface {
	// keeperOf panics if the game has not listed the part.
	keeperOf(Part) store.Keeper
}

// gameData implements Data.
type gameData struct {
	game   *Game
	keeper store.Keeper
}

func (d gameData) keeperOf(part Part) store.Keeper {
	if !slices.Contains(d.game.Parts, part) {
		panic(fmt.Sprintf("the game %q uses %s, which is not its own; add that to the game's Parts", d.game.ID, part.Path()))
	}
	return d.keeper
}

// readOnly is a keeper for a state that is only read.
type readOnly struct{ state *State }

func (r readOnly) State() *State    { return r.state }
func (readOnly) Changed(Importance) {}

// Saved is the key of a game in progress.
type Saved[T any] string

// Path implements Part.
func (key Saved[T]) Path() string { return "games." + string(key) }

// StorePart implements Part.
func (key Saved[T]) StorePart() store.Part { return store.Saved[T](key) }

// Get returns the saved game, if there is one.
func (key Saved[T]) Get(data Data) (game T, ok bool) {
	return store.Saved[T](key).Get(data.keeperOf(key).State())
}

// Set saves the game.
func (key Saved[T]) Set(host *Host, game T) { store.Saved[T](key).Set(host.keeperOf(key), game) }

// Clear removes the saved game.
func (key Saved[T]) Clear(host *Host) { store.Saved[T](key).Clear(host.keeperOf(key)) }

// Progress is the key of something that lasts from one game to the next, such as stars or a choice.
// If T has a method Merge(T) T, that method joins the values from two data folders.
type Progress[T any] string

// Path implements Part.
func (key Progress[T]) Path() string { return "progress." + string(key) }

// StorePart implements Part.
func (key Progress[T]) StorePart() store.Part { return store.Progress[T](key) }

// Get returns the value. It is the zero value until it is first set.
func (key Progress[T]) Get(data Data) T {
	return store.Progress[T](key).Get(data.keeperOf(key).State())
}

// Set saves a new value.
func (key Progress[T]) Set(host *Host, value T, importance Importance) {
	store.Progress[T](key).Set(host.keeperOf(key), value, importance)
}

// Entry is a finished game. Its methods Beats and Class say how it is ranked: each class has its
// own top ten.
type Entry[E any] interface {
	store.Entry[E]
	// Qualifies reports whether it is good enough to be ranked at all. A score of 0 usually is not.
	Qualifies() bool
}

// Table is the key of a game's high scores.
type Table[E Entry[E]] string

// Path implements Part.
func (key Table[E]) Path() string { return "scores." + string(key) }

// StorePart implements Part.
func (key Table[E]) StorePart() store.Part { return store.Table[E](key) }

// Get returns every entry that is in a top ten, best first.
func (key Table[E]) Get(data Data) ranking.List[E] {
	return store.Table[E](key).Get(data.keeperOf(key).State())
}

// Finish ends a game: it clears the saved game, which may be nil, and ranks the entry. Both changes
// are written together, so a power cut can neither lose the score nor count it twice.
//
// entryFor makes the entry for a player. It is called again if the player gives another name.
func (key Table[E]) Finish(host *Host, saved interface{ Clear(*Host) }, entryFor func(Name) E) Result {
	if saved != nil {
		saved.Clear(host)
	}
	table, keeper, entry := store.Table[E](key), host.keeperOf(key), entryFor(host.Player())
	result := Result{Game: host.game, Class: entry.Class()}
	if !entry.Qualifies() {
		return result
	}
	place := table.Add(keeper, entry)
	if place.InClass == 0 {
		return result
	}
	result.place = func() ranking.Place { return table.Place(keeper.State(), entry) }
	result.rename = func(name Name) {
		old := entry
		entry = entryFor(name)
		table.Replace(keeper, old, entry)
	}
	return result
}

// Result is a finished game. [Table.Finish] returns it, and [Menus.ShowResult] shows it. A game may
// set the last three fields in between.
type Result struct {
	Game  *Game
	Class int

	// These are nil if the game is not in a top ten.
	place  func() ranking.Place
	rename func(Name)

	// AskName asks whose record it is, if it is in a top ten.
	AskName bool
	// Overall shows its place among all the classes, in the ranking whose class is OverallClass.
	Overall bool
	// Message, if set, is shown in place of the game's title.
	Message string
}

// Ranked reports whether the game entered a top ten.
func (r Result) Ranked() bool { return r.place != nil }

// Place returns the game's current place, which is 0 outside a top ten. Saving may bring in scores
// from a card that was mounted late, so call it after [Host.WhenSaved].
func (r Result) Place() ranking.Place {
	if !r.Ranked() {
		return ranking.Place{}
	}
	return r.place()
}

// Rename gives the entry to another player, if it is ranked.
func (r Result) Rename(name Name) {
	if r.Ranked() {
		r.rename(name)
	}
}
