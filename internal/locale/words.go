package locale

import (
	"encoding/binary"
	"fmt"
	"strings"
)

// Words gives the strings of one language.
type Words struct {
	catalog  *Catalog
	language string
	// said keeps the results of Say, so that drawing the same screen again allocates nothing.
	said   map[string]string
	phrase []byte // a key and its numbers, to look up in said
}

// maxSaid is more phrases than any one screen has.
const maxSaid = 512

// Words returns the words of a language.
func (c *Catalog) Words(language string) *Words {
	return &Words{catalog: c, language: language, said: map[string]string{}}
}

// Language returns the code of the language.
func (w *Words) Language() string { return w.language }

// Format is like fmt.Sprintf. If a program has added a string with the format as its key, that is used in its place.
func (w *Words) Format(format string, values ...any) string {
	key := strings.TrimSpace(format) // as a table does with its cells
	isBuiltIn := w.catalog.row(Key(key)).Line != 0 && w.catalog.changed[w.language][Key(key)] == ""
	if !isBuiltIn { // a word such as "cancel" happens to be a key
		format = strings.Replace(format, key, w.catalog.format(w.language, Key(key), values), 1)
	}
	if len(values) == 0 {
		return strings.ReplaceAll(format, "%%", "%")
	}
	return fill(format, values)
}

func fill(format string, values []any) string {
	if len(values) == 0 {
		return format
	}
	// A form such as "one life" does not use its number, and fmt would add an error text for that.
	text, _, _ := strings.Cut(fmt.Sprintf(format, values...), "%!(EXTRA")
	return text
}

// Say returns the string for a key, with some numbers filled in.
func (w *Words) Say(key Key, numbers ...int) string {
	w.phrase = append(append(w.phrase[:0], key...), 0)
	for _, n := range numbers {
		w.phrase = binary.AppendVarint(w.phrase, int64(n))
	}
	if text, ok := w.said[string(w.phrase)]; ok {
		return text
	}
	if len(w.said) == maxSaid {
		clear(w.said)
	}
	values := make([]any, len(numbers))
	for i, n := range numbers {
		values[i] = n
	}
	text := fill(w.catalog.format(w.language, key, values), values)
	w.said[string(w.phrase)] = text
	return text
}

// bareNumber is a key that no table has, so it is its own format.
const bareNumber = "%d"

// Number returns n as text.
func (w *Words) Number(n int) string { return w.Say(bareNumber, n) }

// SayWith returns a string with its %s replaced by a text, such as a player's name.
func (w *Words) SayWith(key Key, text string) string {
	return strings.ReplaceAll(w.Say(key), "%s", text)
}
