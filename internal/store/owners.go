package store

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// This file says which player a value belongs to. The key of a personal value ends with its owner's
// name, as in "games.memory@ann". Until somebody gives a name, the owner is [Unnamed].

const ownerMark = "@"

// SavedName returns the name that was given last, or "" if there is no valid one.
func (s *State) SavedName() Name {
	if name, _ := Get[Name](s, NameKey); name.IsValid() {
		return name
	}
	return ""
}

// Player returns the saved name or, without one, [Unnamed].
func (s *State) Player() Name { return cmp.Or(s.SavedName(), Unnamed) }

// OwnedKey returns the key under which a player has a personal value.
func OwnedKey(key string, player Name) string { return key + ownerMark + player.lower() }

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

// withOwners takes the values of one file. A personal value without an owner is from an older
// version, or was written by hand, and goes to the name in that file.
func (parts Parts) withOwners(values Values) Values {
	owned, player := maps.Clone(values), (&State{Values: values}).Player()
	for key, v := range values {
		if parts[key].Personal {
			delete(owned, key)
			v.Key = OwnedKey(key, player)
			owned[v.Key] = v
		}
	}
	return owned
}

// HasGames reports whether a player has a saved game in play.
func (s *State) HasGames(player Name) bool {
	for key, v := range s.Values {
		if _, owner := cutOwner(key); owner.Is(player) && v.inPlay() {
			return true
		}
	}
	return false
}

// MoveValues gives one player's values to another. Where both have a game in play, each keeps theirs.
func (s *State) MoveValues(from, to Name) {
	for key, v := range s.Values {
		part, owner := cutOwner(key)
		target := OwnedKey(part, to)
		if !owner.Is(from) || owner.Is(to) || v.isRemoved() || s.Values[target].inPlay() {
			continue
		}
		s.Set(key, nil)
		v.Key, v.Revision, v.changed = target, s.nextRevision(), true
		s.Values = s.Values.with(v)
	}
}

// ChoosePlayer saves a name as the current one, and as the newest of the recent ones. If that pushes
// the oldest player off the list, it removes that player's values.
func (s *State) ChoosePlayer(name Name) {
	before := s.RecentPlayers()
	after := before.Merge(Names{name})
	s.Set(PlayersKey, after)
	s.Set(NameKey, name)
	if len(before) == MaxPlayers && !before.Has(name) {
		s.deleteOwned(func(owner Name, _ Value) bool { return owner.Is(before[MaxPlayers-1]) })
	}
}

// RecentPlayers returns the valid names that have been used, newest first.
func (s *State) RecentPlayers() Names {
	names, _ := Get[Names](s, PlayersKey)
	return slices.DeleteFunc(names.Merge(Names{s.SavedName()}), func(name Name) bool { return !name.IsValid() })
}

// forgetOthersRemovals keeps the state file from growing with every player. A removed value only
// stops an old copy of an abandoned game from coming back.
func (s *State) forgetOthersRemovals() {
	player := s.Player()
	s.deleteOwned(func(owner Name, v Value) bool { return v.isRemoved() && !owner.Is(player) })
}

// RemoveVisitor removes the names, the saved games and everything else that has an owner.
func (s *State) RemoveVisitor() {
	for key := range s.Values {
		if _, owner := cutOwner(key); key == NameKey || key == PlayersKey || owner != "" || strings.HasPrefix(key, GamesPrefix) {
			s.Set(key, nil)
		}
	}
	s.forgetOthersRemovals() // their keys have the visitors' names
}

func (s *State) deleteOwned(shouldDelete func(owner Name, v Value) bool) {
	s.Values = maps.Clone(s.Values)
	maps.DeleteFunc(s.Values, func(key string, v Value) bool {
		_, owner := cutOwner(key)
		return owner != "" && shouldDelete(owner, v)
	})
}

// ResultsOf returns the results of some players.
func ResultsOf(results []Result, players ...Name) (own []Result) {
	wanted := Names(players).set()
	for _, r := range results {
		if wanted[r.Player.lower()] {
			own = append(own, r)
		}
	}
	return own
}
