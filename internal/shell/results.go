package shell

import (
	"cmp"
	"strings"
	"time"

	"glowpop/engine/ranking"
	"glowpop/internal/rules/daily"
	"glowpop/internal/store"
)

// Entry is what a game saves about a finished game. Its methods say how it is ranked. Each class has
// its own top ten, and an entry whose RankingScore is 0 is in none.
//
// It may also be a [FactProvider].
type Entry[E any] interface {
	RankingScore() int
	Beats(other E) bool
	Class() int
}

// FactProvider is implemented by an entry that fills more columns of glowpop results.
type FactProvider interface {
	// Facts gets the moves from [Details], which may be empty.
	Facts(moves string) Facts
}

// Facts describes a game that was played on a board.
type Facts struct {
	Size, Deal int // 0 if there is none
	Assisted   bool
	Verified   bool // the moves lead to the entry's score
}

// Details is what is saved together with an entry.
type Details struct {
	Player Name   // the current player, if it is empty
	Moves  string // in the game's own notation
}

// Ranked is an entry with its player.
type Ranked[E any] struct {
	Player Name
	Entry  E
}

// Table is the key of a game's results, from which its top tens are computed.
type Table[E Entry[E]] string

// Path implements Part.
func (key Table[E]) Path() string { return store.ScoresPrefix + string(key) }

// StorePart implements Part.
func (key Table[E]) StorePart() store.Part {
	return store.Part{Key: key.Path(), Parse: store.Parse[E], Beats: func(a, b store.Entry) bool { return a.(E).Beats(b.(E)) }}
}

// Get returns every entry that is in a top ten, best first.
func (key Table[E]) Get(data Data) Entries[E] {
	return shownEntries[E](key, data.dataOf(key).state.Results)
}

// Finish ends a game: it clears the saved game, which may be nil, and adds the entry under the
// current player's name. A power cut can neither lose the result nor count it twice.
func (key Table[E]) Finish(host *Host, saved Part, entry E) Result {
	return key.FinishWith(host, saved, entry, Details{})
}

// FinishWith is like Finish, for another player or with the moves.
func (key Table[E]) FinishWith(host *Host, saved Part, entry E, details Details) Result {
	id := host.addResult(key, host.endGame(saved), entry, details)
	result := Result{Game: host.game, Class: entry.Class(), host: host, table: key, id: id}
	result.ranked = result.Place().InClass > 0
	return result
}

// AddOpponent adds the entry of a second person who played in a finished game. Call it in the same
// step as Finish, so that both are written together.
func (key Table[E]) AddOpponent(first Result, entry E, details Details) {
	first.host.addResult(key, first.id+"-2", entry, details)
}

// Entries is a list of entries, best first.
type Entries[E Entry[E]] []Ranked[E]

// Top returns the overall top ten.
func (all Entries[E]) Top() Entries[E] { return all[:min(len(all), ranking.Size)] }

// Class returns the top ten of one class.
func (all Entries[E]) Class(class int) (entries Entries[E]) {
	for _, r := range all {
		if r.Entry.Class() == class {
			entries = append(entries, r)
		}
	}
	return entries
}

// Bests is like a [Table], for results of which only each player's best of each class matters, such as
// the stars of each puzzle. Clearing the high scores does not remove them.
type Bests[E Entry[E]] struct {
	Key string
	// MaxClasses, if not 0, is how many classes Get returns. They are those that were played last.
	MaxClasses int
}

// Path implements Part.
func (b Bests[E]) Path() string { return Table[E](b.Key).Path() }

// StorePart implements Part.
func (b Bests[E]) StorePart() store.Part {
	part := Table[E](b.Key).StorePart()
	part.BestOnly, part.MaxClasses = true, b.MaxClasses
	return part
}

// Get returns the current player's best entry of each class.
func (b Bests[E]) Get(data Data) Entries[E] { return shownEntries[E](b, data.dataOf(b).ownResults()) }

// Finish is like [Table.FinishWith], but the result is always the current player's.
func (b Bests[E]) Finish(host *Host, saved Part, entry E, moves string) {
	host.addResult(b, host.endGame(saved), entry, Details{host.players.owner(), moves})
}

func (d gameData) ownResults() []store.Result {
	return store.Union(d.players.own(d.state.EarlierBests), d.players.own(d.state.Results))
}

func shownEntries[E Entry[E]](part Part, results []store.Result) (entries Entries[E]) {
	for _, r := range part.StorePart().Shown(results) {
		entries = append(entries, Ranked[E]{r.Player, r.Entry.(E)})
	}
	return entries
}

// endGame removes a saved game, which may be nil, and returns the id for its result.
func (h *Host) endGame(saved Part) (id string) {
	if saved != nil {
		id = h.removeGame(saved)
	}
	return cmp.Or(id, store.NewID())
}

// addResult returns the id under which the result is stored.
func (h *Host) addResult(table Part, id string, entry store.Entry, details Details) string {
	r := store.Result{
		ID:     id,
		Game:   gameOf(table),
		Player: cmp.Or(details.Player, h.Player()),
		Entry:  entry,
		Moves:  details.Moves,
	}
	if now := h.shell.now; daily.Plausible(now) {
		r.Time = now.Truncate(time.Second)
	}
	id = h.dataOf(table).state.Add(r)
	h.players.playedInThisRun = true
	h.shell.saver.changed(Record)
	return id
}

// gameOf returns the name under which a table's results are stored.
func gameOf(table Part) string { return strings.TrimPrefix(table.Path(), store.ScoresPrefix) }

// Result is a finished game. [Table.Finish] returns it, and [Menus.ShowResult] shows it. A game may
// set the last three fields in between.
type Result struct {
	Game  *Game
	Class int

	host   *Host
	table  Part
	id     string
	ranked bool

	// AskName asks whose record it is, if it is in a top ten.
	AskName bool
	// Overall shows its place among all the classes, in the ranking whose class is OverallClass.
	Overall bool
	// Message, if set, is shown in place of the game's title.
	Message string
}

// Ranked reports whether the game entered a top ten.
func (r Result) Ranked() bool { return r.ranked }

// Place returns the game's current place, which is 0 outside a top ten. Saving may bring in scores
// from a card that was mounted late, so call it after [Host.WhenSaved].
func (r Result) Place() (place ranking.Place) {
	if r.host == nil {
		return place
	}
	for i, other := range r.table.StorePart().Shown(r.host.state.Results) {
		if other.Entry.Class() == r.Class {
			place.InClass++
		}
		if other.ID != r.id {
			continue
		}
		if i < ranking.Size {
			place.Overall = i + 1
		}
		return place
	}
	return ranking.Place{}
}

// Rename gives the result to another player.
func (r Result) Rename(name Name) {
	if r.host == nil {
		return
	}
	r.host.state.Rename(r.id, name)
	r.host.shell.saver.changed(Record)
}
