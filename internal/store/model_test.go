package store_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"glowpop/internal/store"
)

// event is one thing that somebody did. The model of a folder is the set of events that it has heard of, so
// a merge is a union.
type event struct {
	kind          string
	player, other store.PlayerID
	name          string
	number        int   // a result's score, which is also its id; a saved game's id; or the volume
	moves         int   // of a saved game
	cleared       []int // the results that a Clear has covered
}

// model holds events by the time at which they happened.
type model map[int]event

// outcome is what a folder should show, as texts that are easy to compare.
type outcome struct {
	Players, Results, Saves []string
	TopTen                  string
	Volume                  int
}

// facts is what is true after all the events.
type facts struct {
	names        map[store.PlayerID]string
	joined       map[store.PlayerID]store.PlayerID
	removed      map[store.PlayerID]bool
	owners       map[int]store.PlayerID // of the results
	cleared      map[int]bool
	saves, ended map[int]event
	volume       int
}

func (m model) facts() facts {
	f := facts{map[store.PlayerID]string{}, map[store.PlayerID]store.PlayerID{}, map[store.PlayerID]bool{}, map[int]store.PlayerID{}, map[int]bool{}, map[int]event{}, map[int]event{}, 0}
	for _, time := range slices.Sorted(maps.Keys(m)) {
		switch e := m[time]; e.kind {
		case "name":
			f.names[e.player] = e.name
		case "join":
			f.joined[e.player] = e.other
		case "remove":
			f.removed[e.player] = true
		case "result":
			f.owners[e.number] = e.player
		case "clear":
			for _, score := range e.cleared {
				f.cleared[score] = true
			}
		case "save":
			f.saves[e.number] = e
		case "end":
			e.moves = max(e.moves, f.ended[e.number].moves)
			f.ended[e.number] = e
		case "volume":
			f.volume = e.number
		}
	}
	return f
}

// who follows the joins. In a circle, the lowest id stands for all.
func (f facts) who(id store.PlayerID) store.PlayerID {
	var visited []store.PlayerID
	for range 2 * len(f.joined) {
		next := f.joined[id]
		if next == "" || f.removed[id] || f.removed[next] {
			return id
		}
		id, visited = next, append(visited, next)
	}
	if len(visited) == 0 {
		return id
	}
	return slices.Min(visited[len(f.joined):])
}

func (f facts) players() (all []store.PlayerID) {
	for _, id := range slices.Sorted(maps.Keys(f.names)) {
		if f.who(id) == id && !f.removed[id] {
			all = append(all, id)
		}
	}
	return all
}

// results returns their scores, highest first.
func (f facts) results() (all []int) {
	for _, score := range slices.Backward(slices.Sorted(maps.Keys(f.owners))) {
		if !f.removed[f.who(f.owners[score])] {
			all = append(all, score)
		}
	}
	return all
}

// unfinished returns the saved games that have a move which nobody has ended.
func (f facts) unfinished() (all []event) {
	for id, save := range f.saves {
		if save.moves > f.ended[id].moves && !f.removed[save.player] {
			all = append(all, save)
		}
	}
	return all
}

func (f facts) outcome() (o outcome) {
	var top []string
	for _, id := range f.players() {
		o.Players = append(o.Players, fmt.Sprint(id, " ", f.names[id]))
	}
	for _, score := range f.results() {
		owner := f.who(f.owners[score])
		o.Results = append(o.Results, fmt.Sprint(score, " ", owner))
		if !f.cleared[score] && len(top) < store.TableSize {
			top = append(top, fmt.Sprint(f.names[owner], score))
		}
	}
	for _, save := range f.unfinished() {
		o.Saves = append(o.Saves, fmt.Sprint(saved{save.number, save.moves}))
	}
	o.TopTen, o.Volume = strings.Join(top, " "), f.volume
	o.sort()
	return o
}

func (o *outcome) sort() {
	slices.Sort(o.Players)
	slices.Sort(o.Results)
	slices.Sort(o.Saves)
}
