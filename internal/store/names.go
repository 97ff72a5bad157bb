package store

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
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
	MaxPlayers = 100
)

// Name is a player's name. Read from a file, it is made [Plain].
type Name string

// Unnamed is the player until somebody gives a name. It is stored in the same way in every language.
const Unnamed Name = "Player"

// UnmarshalText implements encoding.TextUnmarshaler.
func (n *Name) UnmarshalText(text []byte) error {
	*n = Name(Plain(string(text)))
	return nil
}

// Is reports whether two names are those of the same player. Letter case does not matter.
func (n Name) Is(other Name) bool { return n.lower() == other.lower() }

func (n Name) lower() string { return strings.ToLower(string(n)) }

// IsValid reports whether a name follows the rule for names. One from a file may not.
func (n Name) IsValid() bool {
	length := utf8.RuneCountInString(string(n))
	return length >= 1 && length <= MaxName && !strings.ContainsFunc(string(n), func(c rune) bool { return !IsNameCharacter(c) })
}

// IsNameCharacter reports whether a name may contain c. Chinese characters count as letters.
func IsNameCharacter(c rune) bool {
	return unicode.IsLetter(c) || unicode.IsDigit(c) || c == '-' || c == '_'
}

// Names is a list of players, newest first.
type Names []Name

// Has reports whether a player is in the list.
func (names Names) Has(name Name) bool { return slices.ContainsFunc(names, name.Is) }

func (names Names) set() map[string]bool {
	set := map[string]bool{}
	for _, name := range names {
		set[name.lower()] = true
	}
	return set
}

// Merge returns the newest names of both lists.
func (older Names) Merge(newer Names) (all Names) {
	seen := map[string]bool{}
	for _, name := range slices.Concat(newer, older) {
		if !seen[name.lower()] && len(all) < MaxPlayers {
			all, seen[name.lower()] = append(all, name), true
		}
	}
	return all
}

// Plain replaces each character that could steer a terminal or reorder text with "?". Any kind of
// space, such as a no-break space, becomes an ordinary one.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Zs, r):
			return ' '
		case !unicode.IsPrint(r):
			return '?'
		}
		return r
	}, text)
}
