// Package legacy reads the files of format versions 1 and 2, and converts them to values and results.
//
// Those versions kept everything in glowpop.json, with a second copy in glowpop.json.bak. Version 2
// added a journal of the changes since the copies were written. A score had no id, and stars and
// daily bests were not results.
package legacy

import (
	"errors"
	"fmt"
	"hash/crc64"
	"maps"
	"slices"
	"strings"
)

const (
	firstCopy  = "glowpop.json"
	secondCopy = "glowpop.json.bak"
	journal    = "glowpop.journal"
)

// Files lists the names of the files.
var Files = []string{firstCopy, secondCopy, journal}

// MaxBytes is the size of the largest file.
const MaxBytes = 1 << 20

// ErrNewer means that a file is of a version that this program does not know.
var ErrNewer = errors.New("a newer version of Glowpop wrote it")

// Contents is what the files hold.
type Contents struct {
	Values   []Value
	Results  []Result             // in a table, the better or earlier comes first
	Mistakes map[string][]Mistake // by file
}

// Value is a setting, a name, a saved game or a game's progress.
type Value struct {
	Key  string // in lower case
	ID   string // of a saved game
	JSON []byte
}

// Result is a finished game.
type Result struct {
	ID, Game, Player string
	Fields           []byte
}

// Mistake is something that was left out.
type Mistake struct {
	Line int
	Err  error
}

// Check refuses a wrong value. If the key starts with "scores.", the text is the fields of one result.
type Check func(key string, text []byte) error

// Read takes the texts of the files by name. If one of them is of a later version, it returns that name.
func Read(texts map[string]string, check Check) (c Contents, newerFile string) {
	var copies []*fileCopy
	for _, name := range []string{firstCopy, secondCopy} {
		if text, ok := texts[name]; ok {
			file := decode(name, text)
			if file.version > 2 {
				return c, name
			}
			copies = append(copies, file)
		}
	}
	if len(copies) == 0 { // the first moves of a new folder were only in the journal
		copies = []*fileCopy{{name: journal, values: values{}}}
	}
	first, last := copies[0], copies[len(copies)-1]
	// Copies with the same stamp were written together, so the first can differ only by an edit.
	bases := []string{Fingerprint(first.text)}
	if len(first.mistakes) > 0 || first.stamp != "" && first.stamp == last.stamp {
		bases = append(bases, Fingerprint(last.text))
	}
	changes := replay(texts[journal], bases)

	c.Mistakes = map[string][]Mistake{}
	for _, file := range copies {
		file.apply(changes)
		values, results := file.convert(check)
		c.Mistakes[file.name] = file.mistakes
		// The second copy replaces what the first has lost. It also has other scores if a backup from
		// another run was copied over one of them.
		firstIsDamaged := len(first.mistakes) > 0
		if file == first || firstIsDamaged {
			c.addValues(values)
		}
		if file == first || firstIsDamaged || runOf(file.stamp) != runOf(first.stamp) {
			c.Results = append(c.Results, results...)
		}
	}
	return c, ""
}

// addValues adds the values whose keys are new.
func (c *Contents) addValues(values map[string]Value) {
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if !slices.ContainsFunc(c.Values, func(v Value) bool { return v.Key == key }) {
			c.Values = append(c.Values, values[key])
		}
	}
}

// runOf returns the part of a stamp that is the same in all the files that one run wrote.
func runOf(stamp string) string {
	run, _, _ := strings.Cut(stamp, "-")
	return run
}

// Fingerprint returns a short text that differs for each file. The journal names a copy by it.
func Fingerprint(text string) string {
	return fmt.Sprintf("%x", crc64.Checksum([]byte(text), crc64.MakeTable(crc64.ECMA)))
}

// ID makes an id for a game that has none. The same texts always give the same id.
func ID(texts ...string) string { return "old-" + Fingerprint(strings.Join(texts, "\x00")) }
