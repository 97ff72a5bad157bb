package pinyin

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:embed syllables.txt
var syllableLines string

// syllables returns every syllable, in alphabetical order.
var syllables = sync.OnceValue(func() []string { return strings.Fields(syllableLines) })

func isSyllable(typed string) bool {
	_, found := slices.BinarySearch(syllables(), normalise(typed))
	return found
}

func startsASyllable(typed string) bool {
	prefix, all := normalise(typed), syllables()
	i, _ := slices.BinarySearch(all, prefix)
	return i < len(all) && strings.HasPrefix(all[i], prefix)
}

const longestSyllable = len("zhuang")

// firstSyllables returns the lengths that the first syllable may have, likeliest first. As in written
// pinyin, a later syllable seldom starts with a vowel, so "lina" is "li na" before it is "lin a".
func firstSyllables(typed string) (lengths []int) {
	if startsASyllable(typed) {
		lengths = append(lengths, len(typed))
	}
	// The last syllable may be unfinished, unless all the letters could be one syllable.
	valid := validEndings(typed, len(lengths) == 0)
	var beforeVowel []int
	for n := min(len(typed)-1, longestSyllable); n > 0; n-- {
		switch {
		case !valid[n] || !isSyllable(typed[:n]):
		case strings.ContainsRune("aeo", rune(typed[n])):
			beforeVowel = append(beforeVowel, n)
		default:
			lengths = append(lengths, n)
		}
	}
	lengths = append(lengths, beforeVowel...)
	// Initials such as "lxm", or a typing mistake, still offer something for their first letters.
	for n := min(len(typed), longestSyllable); n > 0 && len(lengths) == 0; n-- {
		if startsASyllable(typed[:n]) {
			lengths = append(lengths, n)
		}
	}
	return lengths
}

// validEndings reports, for each position in the letters, whether the rest divides into syllables.
func validEndings(typed string, lastMayBeUnfinished bool) []bool {
	valid := make([]bool, len(typed)+1)
	valid[len(typed)] = true
	for from := len(typed) - 1; from > 0; from-- {
		valid[from] = lastMayBeUnfinished && startsASyllable(typed[from:])
		for to := from + 1; to <= min(from+longestSyllable, len(typed)); to++ {
			valid[from] = valid[from] || valid[to] && isSyllable(typed[from:to])
		}
	}
	return valid
}
