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
	MaxPlayers = store.MaxPlayers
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
type Players struct{ saver *saver }

// current returns the current player's name, or "" if there is no valid one.
func (p Players) current() Name {
	if name, _ := store.Get[Name](&p.saver.state, store.NameKey); IsValidName(name) {
		return name
	}
	return ""
}

// Recent returns the last few names, newest first.
func (p Players) Recent() []Name {
	names, _ := store.Get[store.Names](&p.saver.state, store.PlayersKey)
	names = slices.DeleteFunc(append(store.Names{p.current()}, names...), func(name Name) bool { return !IsValidName(name) })
	return store.Names{}.Merge(names)
}

// Choose makes a name the current player's.
func (p Players) Choose(name Name) {
	p.saver.state.Set(store.PlayersKey, store.Names(p.Recent()).Merge(store.Names{name}))
	p.saver.state.Set(store.NameKey, name)
	p.saver.changed(Record)
}
