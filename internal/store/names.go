package store

import (
	"slices"
	"strings"
	"unicode"
)

// These keys hold the current player's [Name], and the recent [Names].
const (
	NameKey    = "name"
	PlayersKey = "players"
)

func ownParts() []Part {
	return []Part{{Key: NameKey, Parse: Parse[Name]}, {Key: PlayersKey, Parse: Parse[Names], Join: JoinOf[Names]()}}
}

const (
	// MaxName is the length of the longest name, in characters.
	MaxName = 12
	// MaxPlayers is how many recent names are kept.
	MaxPlayers = 4
)

// Name is a player's name. Read from a file, it is made [Plain].
type Name string

// UnmarshalText implements encoding.TextUnmarshaler.
func (n *Name) UnmarshalText(text []byte) error {
	*n = Name(Plain(string(text)))
	return nil
}

// Names lists the last few players, newest first.
type Names []Name

// Merge returns the newest names of both lists.
func (older Names) Merge(newer Names) (all Names) {
	for _, name := range slices.Concat(newer, older) {
		if !slices.Contains(all, name) && len(all) < MaxPlayers {
			all = append(all, name)
		}
	}
	return all
}

// Plain replaces each character that could steer a terminal or reorder text with "?".
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return '?'
		}
		return r
	}, text)
}
