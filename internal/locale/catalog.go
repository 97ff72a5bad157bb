// Package locale holds the game's words in each language.
//
// In a string, %d is the next number, and %[2]d is the second wherever it stands; see [CheckForms]. A
// key such as "lives=1" gives the form of "lives" to use when the first number is 1. If a language
// lacks a string, the English text is used.
package locale

import (
	"fmt"
	"slices"
	"strings"

	"glowpop/assets"
)

// Key names a string. A test checks every constant of this type against the tables.
type Key string

// English is the language in which every string exists.
const English = "en"

// MaxColumns is the most columns that a user's table may have. Each language costs time at the start.
const MaxColumns = 50

// Catalog is the strings of every language.
type Catalog struct {
	languages []string
	strings   map[string]map[Key]string // use tableOf, which fills this
}

// NewCatalog returns a catalog of the built-in strings.
func NewCatalog() *Catalog {
	return &Catalog{languages: assets.Languages(), strings: map[string]map[Key]string{}}
}

// tableOf returns nil for an unknown language. It reads a built-in one only when that is first used,
// so that more languages do not delay the first picture.
func (c *Catalog) tableOf(language string) map[Key]string {
	if c.strings[language] == nil && slices.Contains(c.languages, language) {
		words := assets.Words(language)
		c.strings[language] = make(map[Key]string, len(words))
		for key, text := range words {
			c.strings[language][Key(key)] = text
		}
	}
	return c.strings[language]
}

// Languages returns the codes of the languages, English first.
func (c *Catalog) Languages() []string { return slices.Clone(c.languages) }

// Has reports whether there is a string for a key.
func (c *Catalog) Has(key Key) bool { return c.tableOf(English)[key] != "" }

// Keys returns the keys of all the strings, in order.
func (c *Catalog) Keys() (keys []string) {
	for key := range c.tableOf(English) {
		keys = append(keys, string(key))
	}
	slices.Sort(keys)
	return keys
}

// Text returns a string from one language's table, or "" if that table lacks it.
func (c *Catalog) Text(language string, key Key) string { return c.tableOf(language)[key] }

// Set adds or replaces one string, and adds its language if that is new.
func (c *Catalog) Set(language string, key Key, text string) {
	if c.tableOf(language) == nil {
		c.languages = append(c.languages, language)
		c.strings[language] = map[Key]string{}
	}
	c.strings[language][key] = text
}

// Add adds a game's own strings, from a table whose columns are separated by tabs. The first line has
// "key" and then the codes of the languages. If a cell is empty, the English text is used.
func (c *Catalog) Add(table string) error {
	var heading []string
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(table), "\n") {
		cells := strings.Split(strings.TrimSpace(line), "\t")
		key := Key(strings.TrimSpace(cells[0]))
		switch {
		case key == "":
		case len(cells) < 2:
			return fmt.Errorf("line %d has no tab; separate the columns with tabs, and not with spaces", i+1)
		case heading == nil && !strings.EqualFold(string(key), "key"):
			return fmt.Errorf(`line %d is not a heading; start the file with "key", a tab and "en"`, i+1)
		case heading == nil:
			heading = strings.Fields(strings.ToLower(line))
		case len(heading) > MaxColumns:
			return fmt.Errorf("its heading has too many columns: the limit is %d; remove some", MaxColumns)
		case c.Has(key):
			return fmt.Errorf("line %d: the key %q is used already; start it with the game's ID", i+1, key)
		default:
			if err := c.addRow(key, heading[1:], cells[1:]); err != nil {
				return fmt.Errorf("line %d: %w", i+1, err)
			}
		}
	}
	return nil
}

func (c *Catalog) addRow(key Key, languages, cells []string) error {
	cells = cells[:min(len(cells), len(languages))]
	for i, cell := range cells {
		if text := strings.TrimSpace(cell); text != "" {
			c.Set(languages[i], key, strings.ReplaceAll(text, `\n`, "\n"))
		}
	}
	// A plural form, such as lives=1, cannot be checked if it comes before its string.
	base, _, isPlural := strings.Cut(string(key), "=")
	english := c.Text(English, Key(base))
	if isPlural && english == "" {
		return nil
	}
	for _, cell := range cells {
		if err := CheckForms(cell, english); err != nil {
			return err
		}
	}
	return nil
}

// Choose returns the first of some wanted languages that there are strings for, or else English. A
// language may have a region, as in pt-BR or de_AT.UTF-8. Without strings for that, the region is left out.
func (c *Catalog) Choose(wanted ...string) string {
	for _, name := range wanted {
		withRegion, _, _ := strings.Cut(strings.ToLower(name), ".")
		bare, _, _ := strings.Cut(strings.ReplaceAll(withRegion, "-", "_"), "_")
		for _, language := range []string{withRegion, bare} {
			if slices.Contains(c.languages, language) {
				return language
			}
		}
	}
	return English
}

// format returns the string for a key and its numbers. If no language has it, the key itself is returned.
func (c *Catalog) format(language string, key Key, numbers []int) string {
	keys := []Key{key}
	if len(numbers) > 0 {
		keys = []Key{Key(fmt.Sprintf("%s=%d", key, numbers[0])), key}
	}
	if language == "fr" && len(numbers) > 0 && numbers[0] == 0 { // in French, zero is singular
		keys = slices.Insert(keys, 1, key+"=1")
	}
	for _, language := range []string{language, English} {
		for _, key := range keys {
			if text, ok := c.tableOf(language)[key]; ok {
				return text
			}
		}
	}
	return string(key)
}
