package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"sort"
	"strings"
	"time"

	"glowpop/engine/ranking"
)

// Result is a finished game.
type Result struct {
	ID       string `json:"id"`
	Revision int    `json:"revision,omitempty"` // counts how often it has been renamed
	// Order is higher in a later game. It is the Unix time, unless the last result's order or the
	// last value's revision is higher. So it works without a clock, even after the scores are cleared.
	Order  int64           `json:"order"`
	Time   time.Time       `json:"time,omitzero"`
	Game   string          `json:"game"`
	Player Name            `json:"player"`
	Fields json.RawMessage `json:"entry"` // the game's own
	Moves  string          `json:"moves,omitempty"`

	// Entry is Fields, decoded. It is nil if no game claims the result.
	Entry Entry `json:"-"`
}

// Entry is what a game knows about one of its results.
type Entry interface {
	// RankingScore returns the number that the game ranks by. A result with 0 is not ranked.
	RankingScore() int
	// Class says which results it competes with, such as those of one board size.
	Class() int
}

// PlainFields returns the fields as the game would write them, in a form that is safe to print.
func (r Result) PlainFields() json.RawMessage {
	text := encoded(r.Fields)
	if r.Entry != nil {
		text = encoded(r.Entry)
	}
	return json.RawMessage(Plain(string(text)))
}

// Add adds a result, which needs neither Order nor Fields.
//
// It returns the result's id. That is a new one if a copy of the same saved game is known to have ended
// in another way, as can happen in two browser tabs.
func (s *State) Add(r Result) (id string) {
	r.Fields, r.Order = encoded(r.Entry), max(r.Time.Unix(), int64(s.nextRevision()))
	endedDifferently := func(other Result) bool {
		return other.ID == r.ID && (other.Moves != r.Moves || !bytes.Equal(other.Fields, r.Fields))
	}
	if slices.ContainsFunc(s.Results, endedDifferently) {
		r.ID = NewID()
	}
	if n := len(s.Results); n > 0 {
		r.Order = max(r.Order, s.Results[n-1].Order+1)
	}
	s.Results = Union(s.Results, []Result{r})
	return r.ID
}

// Rename gives a result to another player.
func (s *State) Rename(id string, player Name) {
	i := slices.IndexFunc(s.Results, func(r Result) bool { return r.ID == id })
	if i < 0 || s.Results[i].Player == player {
		return
	}
	s.Results = slices.Clone(s.Results)
	s.Results[i].Player = player
	s.Results[i].Revision++
}

// ClearScores empties a part's top tens, unless it is BestOnly. The store then moves the results to the archive.
func (s *State) ClearScores(p Part) {
	s.Results = slices.DeleteFunc(slices.Clone(s.Results), func(r Result) bool { return p.claims(r) && !p.BestOnly })
}

func (p Part) claims(r Result) bool {
	game, ok := strings.CutPrefix(p.Key, ScoresPrefix)
	return ok && r.Entry != nil && strings.EqualFold(r.Game, game)
}

// Shown returns the results that the part's game can show, best first: the top ten of each class,
// or only its best. A tie ranks below the earlier result. For a BestOnly part, give it the results of one player.
func (p Part) Shown(results []Result) (shown []Result) {
	var own []*Result // pointers are quicker to sort
	var classes []int // the last played is last
	for i, r := range results {
		if p.claims(r) && r.Entry.RankingScore() > 0 {
			own, classes = append(own, &results[i]), append(classes, r.Entry.Class())
		}
	}
	places := map[int]int{} // that are still free in each class
	for _, class := range slices.Backward(classes) {
		if p.MaxClasses == 0 || len(places) < p.MaxClasses {
			places[class] = p.places()
		}
	}
	slices.SortFunc(own, func(a, b *Result) int { return p.Compare(*a, *b) })
	for _, r := range own {
		if class := r.Entry.Class(); places[class] > 0 {
			places[class]--
			shown = append(shown, *r)
		}
	}
	return shown
}

func (p Part) places() int {
	if p.BestOnly {
		return 1
	}
	return ranking.Size
}

// Compare orders two results of the part's game: the better comes first, and then the earlier.
func (p Part) Compare(a, b Result) int {
	switch {
	case p.Beats != nil && p.Beats(a.Entry, b.Entry):
		return -1
	case p.Beats != nil && p.Beats(b.Entry, a.Entry):
		return 1
	}
	return byOrder(a, b)
}

func byOrder(a, b Result) int { return cmp.Or(cmp.Compare(a.Order, b.Order), cmp.Compare(a.ID, b.ID)) }

// needed returns the results that must not be archived: those that are shown to any player, and those of unknown games.
func (parts Parts) needed(results []Result) []Result {
	needed := slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return r.Entry != nil })
	byPlayer := map[string][]Result{}
	for _, r := range results {
		if parts.Of(r).BestOnly {
			byPlayer[r.Player.lower()] = append(byPlayer[r.Player.lower()], r)
		}
	}
	for _, part := range parts {
		if !part.BestOnly {
			needed = append(needed, part.Shown(results)...)
			continue
		}
		for _, own := range byPlayer {
			needed = append(needed, part.Shown(own)...)
		}
	}
	return Union(needed)
}

// Union returns the highest revision of each result, in the order of play.
func Union(lists ...[]Result) (all []Result) {
	index := map[string]int{}
	for _, list := range lists {
		all = slices.Grow(all, len(list))
		for _, r := range list {
			if i, seen := index[r.ID]; !seen {
				index[r.ID], all = len(all), append(all, r)
			} else if r.Revision > all[i].Revision {
				all[i] = r
			}
		}
	}
	sort.SliceStable(all, func(i, j int) bool { return byOrder(all[i], all[j]) < 0 })
	return all
}

// notIn returns the results that the others do not have, or have only in a lower revision.
func notIn(results, others []Result) []Result {
	if len(others) == 0 {
		return results
	}
	if slices.EqualFunc(results, others, func(a, b Result) bool { return a.ID == b.ID && a.Revision == b.Revision }) {
		return nil // this is the case after every move
	}
	return slices.DeleteFunc(slices.Clone(results), revisionsOf(others).has)
}

// revisions holds the highest revision of each id.
type revisions map[string]int

func revisionsOf(results []Result) revisions {
	all := make(revisions, len(results))
	for _, r := range results {
		all[r.ID] = max(all[r.ID], r.Revision)
	}
	return all
}

func (all revisions) has(r Result) bool {
	revision, ok := all[r.ID]
	return ok && revision >= r.Revision
}
