package shell

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"glowpop/internal/store"
)

// Name is a player's name.
type Name = store.Name

const (
	// MaxName is the length of the longest name, in characters.
	MaxName = store.MaxName
	// MaxPlayers is how many recent names are kept.
	MaxPlayers = 4
)

// IsNameCharacter reports whether a name may contain c. Chinese characters count as letters.
func IsNameCharacter(c rune) bool {
	return unicode.IsLetter(c) || unicode.IsDigit(c) || c == '-' || c == '_'
}

// IsValidName reports whether a name follows the rule for names. One from a file may not.
func IsValidName(name Name) bool {
	length := utf8.RuneCountInString(string(name))
	return length >= 1 && length <= MaxName && !strings.ContainsFunc(string(name), func(c rune) bool { return !IsNameCharacter(c) })
}

// Players keeps the name of the current player, and the names that were used before it.
type Players struct{ keeper store.Keeper }

// current returns the current player's name, or "" if there is no valid one.
func (p Players) current() Name {
	if name := p.keeper.State().Name; IsValidName(name) {
		return name
	}
	return ""
}

// Recent returns the last few names, newest first.
func (p Players) Recent() (names []Name) {
	state := p.keeper.State()
	for _, name := range slices.Concat([]Name{state.Name}, state.Players) {
		if IsValidName(name) && !slices.Contains(names, name) && len(names) < MaxPlayers {
			names = append(names, name)
		}
	}
	return names
}

// Choose makes a name the current player's.
func (p Players) Choose(name Name) {
	state := p.keeper.State()
	state.Players = p.Recent() // this adds the previous player's name
	state.Name = name
	state.Players = p.Recent()
	p.keeper.Changed(Record)
}
