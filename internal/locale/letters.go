package locale

import (
	"slices"
	"strings"
	"unicode"
)

// LettersKey is the string in which a language lists the letters of its on-screen keyboard.
const LettersKey Key = "name.letters"

// MaxLetters is how many letters a language may add to a to z.
const MaxLetters = 46

// OwnLetters returns the different letters of a text other than a to z, in lower case and in their order. It stops
// once there are too many.
func OwnLetters(text string) (letters []rune) {
	for _, c := range strings.ToLower(text) {
		if unicode.IsLetter(c) && c > unicode.MaxASCII && len(letters) <= MaxLetters && !slices.Contains(letters, c) {
			letters = append(letters, c)
		}
	}
	return letters
}
