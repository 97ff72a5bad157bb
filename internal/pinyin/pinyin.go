// Package pinyin turns syllables, as they are typed, into Chinese characters. It knows the 3,500
// common characters, and those usual in surnames and given names.
package pinyin

import (
	_ "embed"
	"iter"
	"strings"
	"unicode/utf8"
)

//go:generate go run ./generate /usr/share/unicode

// These have one reading a line, commonest first: a character, and then its syllable without the
// tone. They are small enough to scan at each key, so there is no index to build or keep.
var (
	//go:embed table.txt
	table string
	//go:embed surnames.txt
	surnames string
)

const characterBytes = 3 // in UTF-8

// Candidate is a character that the first of the typed letters may mean.
type Candidate struct {
	Character rune
	Letters   int // how many of the typed letters it uses
}

// Candidates returns the characters that the typed letters may start with. For each way to end the
// first syllable, those that are read as typed come first, and then those whose reading starts so.
// Each part is commonest first, and no character comes twice. With surnameFirst, the surnames that are
// read as typed come before all those, and the other surnames lead their part. Letter case does not matter, and v stands for ü.
func Candidates(typed string, surnameFirst bool) (found []Candidate) {
	typed = strings.ReplaceAll(strings.ToLower(typed), "ü", "v")
	seen := map[rune]bool{}
	add := func(list string, letters int, exact bool) {
		prefix := normalise(typed[:letters])
		for character, syllable := range startingWith(list, prefix) {
			if !seen[character] && exact == (syllable == prefix) {
				seen[character] = true
				found = append(found, Candidate{character, letters})
			}
		}
	}
	leading, lengths := "", firstSyllables(typed)
	if surnameFirst {
		leading = surnames
	}
	for _, letters := range lengths {
		add(leading, letters, true)
	}
	for _, letters := range lengths {
		add(table, letters, true)
		if letters == len(typed) || !isSyllable(typed[:letters]) {
			add(leading, letters, false)
			add(table, letters, false)
		}
	}
	return found
}

// NextLetters returns the letters with which some syllable goes on from what is typed.
func NextLetters(typed string) string {
	if typed == "" {
		return "abcdefghjklmnopqrstwxyz" // none starts with i, u or v
	}
	var letters []rune
	for letter := 'a'; letter <= 'z'; letter++ {
		if startsASyllable(typed + string(letter)) {
			letters = append(letters, letter)
		}
	}
	return string(letters)
}

// normalise spells a syllable as the table does. People type ü as either u or v wherever that
// cannot be mistaken.
func normalise(typed string) string {
	typed = strings.ReplaceAll(strings.ToLower(typed), "ü", "v")
	switch {
	case typed == "lue" || typed == "nue":
		return typed[:1] + "ve"
	case strings.IndexAny(typed, "jqxy") == 0:
		return strings.Replace(typed, "v", "u", 1)
	}
	return typed
}

// startingWith yields the readings of a list that start with a prefix, and none for an empty one.
func startingWith(list, prefix string) iter.Seq2[rune, string] {
	return func(yield func(rune, string) bool) {
		if prefix == "" {
			return
		}
		for line := range strings.Lines(list) {
			if line[characterBytes] != prefix[0] {
				continue
			}
			character, _ := utf8.DecodeRuneInString(line)
			syllable := strings.TrimSpace(line[characterBytes:])
			if strings.HasPrefix(syllable, prefix) && !yield(character, syllable) {
				return
			}
		}
	}
}
