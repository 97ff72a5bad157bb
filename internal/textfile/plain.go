package textfile

import (
	"strings"
	"unicode"
)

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

// Shorten returns text cut to at most n characters.
func Shorten(text string, n int) string {
	for i := range text {
		if n <= 0 {
			return text[:i]
		}
		n--
	}
	return text
}
