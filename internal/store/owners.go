package store

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// This file says which player a value belongs to. The key of a personal value ends with its owner's
// name, as in "games.memory@ann". There is one rule for a personal value without an owner, whether it
// is from an older version or was saved before anybody gave a name: it goes to the first name that it meets.

const ownerMark = "@"

// Player returns the current player's name, or "" if nobody has given a valid one.
func (s *State) Player() Name {
	if name, _ := Get[Name](s, NameKey); name.IsValid() {
		return name
	}
	return ""
}

// OwnedKey returns the key under which a player has a personal value. The player may be "".
func OwnedKey(key string, player Name) string {
	if player == "" {
		return key
	}
	return key + ownerMark + player.lower()
}

func cutOwner(key string) (part string, owner Name) {
	part, name, _ := strings.Cut(key, ownerMark)
	return part, Name(name)
}

// ofKey returns the part that claims a lower-case key, whoever owns it.
func (parts Parts) ofKey(key string) (part Part, ok bool) {
	key, _ = cutOwner(key)
	part, ok = parts[key]
	return part, ok
}

// WithOwner gives the personal values that have no owner to the current player, if there is one.
func (parts Parts) WithOwner(state State) State {
	player := state.Player()
	if player == "" {
		return state
	}
	values := maps.Clone(state.Values)
	for key, v := range state.Values {
		if !parts[key].Personal || v.isRemoved() {
			continue
		}
		values[key] = v.removed()
		v.Key = OwnedKey(key, player)
		if owned, ok := values[v.Key]; ok {
			v = parts.mergeValue(v, owned)
		}
		values[v.Key] = v
	}
	state.Values = values
	return state
}

// HasUnowned reports whether there is a saved game or a best result that WithOwner or
// RenameUnnamed would give to a player.
func (parts Parts) HasUnowned(state State) bool {
	for key, v := range state.Values {
		if parts[key].Personal && v.inPlay() {
			return true
		}
	}
	return slices.ContainsFunc(state.Results, parts.isUnnamedBest)
}

// RenameUnnamed gives the stars and the daily bests of [Unnamed] to the current player. The entries
// of the top tens keep the name that they have shown.
func (parts Parts) RenameUnnamed(state State) State {
	player := cmp.Or(state.Player(), Unnamed)
	if recent, _ := Get[Names](&state, PlayersKey); recent.Has(Unnamed) { // somebody has kept that name
		return state
	}
	for _, r := range state.Results {
		if parts.isUnnamedBest(r) {
			state.Rename(r.ID, player)
		}
	}
	return state
}

func (parts Parts) isUnnamedBest(r Result) bool { return r.Player == Unnamed && parts.Of(r).BestOnly }

// withoutStale leaves out the values that would make the state file grow with every new player: those
// of players who are no longer recent, and the record of what other players have removed.
func (s *State) withoutStale() Values {
	recent, _ := Get[Names](s, PlayersKey)
	player, values := s.Player(), maps.Clone(s.Values)
	maps.DeleteFunc(values, func(key string, v Value) bool {
		_, owner := cutOwner(key)
		return owner != "" && !owner.Is(player) && (v.isRemoved() || len(recent) == MaxPlayers && !recent.Has(owner))
	})
	return values
}

// RemoveVisitor removes the names, the saved games and everything else that has an owner.
func (s *State) RemoveVisitor() {
	s.Values = maps.Clone(s.Values)
	for key := range s.Values {
		if _, owner := cutOwner(key); owner != "" {
			delete(s.Values, key) // a removed value would still have the name in its key
		}
	}
	for key := range s.Values {
		if key == NameKey || key == PlayersKey || strings.HasPrefix(key, GamesPrefix) {
			s.Set(key, nil)
		}
	}
}

// ResultsOf returns the results of some players.
func ResultsOf(results []Result, players ...Name) (own []Result) {
	for _, r := range results {
		if Names(players).Has(r.Player) {
			own = append(own, r)
		}
	}
	return own
}
