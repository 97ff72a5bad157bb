package textfile_test

import (
	"strings"
	"testing"

	"glowpop/internal/textfile"
)

// Cutting from the end, a character at a time, would not finish this within the test's time limit.
func TestShortenCountsCharactersAndReadsNoFurther(t *testing.T) {
	if got := textfile.Shorten("a小明"+strings.Repeat("x", 10<<20), 3); got != "a小明" {
		t.Errorf("got %.20q", got)
	}
	if got := textfile.Shorten("ab", 3); got != "ab" {
		t.Errorf("got %q", got)
	}
}
