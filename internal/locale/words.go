package locale

import (
	"fmt"
	"strconv"
	"strings"
)

// Words gives the strings of one language. It caches its results, so that drawing the same screen
// again allocates nothing.
type Words struct {
	catalog  *Catalog
	language string
	said     map[phrase]string
}

type phrase struct {
	key     Key // "" is a bare number
	numbers [3]int
	count   int
}

// maxSaid is more phrases than any one screen has.
const maxSaid = 512

// Words returns the words of a language.
func (c *Catalog) Words(language string) *Words {
	return &Words{catalog: c, language: language, said: map[phrase]string{}}
}

// Language returns the code of the language.
func (w *Words) Language() string { return w.language }

// Say returns a string, with up to three numbers filled in.
func (w *Words) Say(key Key, numbers ...int) string {
	p := phrase{key: key}
	p.count = copy(p.numbers[:], numbers)
	text, ok := w.said[p]
	if !ok {
		if len(w.said) == maxSaid {
			clear(w.said)
		}
		text = w.compose(p)
		w.said[p] = text
	}
	return text
}

// Number returns n as text.
func (w *Words) Number(n int) string { return w.Say("", n) }

// SayWith returns a string with its %s replaced by a text, such as a player's name.
func (w *Words) SayWith(key Key, text string) string {
	return strings.ReplaceAll(w.Say(key), "%s", text)
}

func (w *Words) compose(p phrase) string {
	if p.key == "" {
		return strconv.Itoa(p.numbers[0])
	}
	format := w.catalog.format(w.language, p.key, p.numbers[:p.count])
	if p.count == 0 {
		return format
	}
	arguments := []any{p.numbers[0], p.numbers[1], p.numbers[2]}[:p.count]
	// A form such as "one life" does not use its number, and fmt would add an error text for that.
	text, _, _ := strings.Cut(fmt.Sprintf(format, arguments...), "%!(EXTRA")
	return text
}
