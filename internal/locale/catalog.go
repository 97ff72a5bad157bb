// Package locale holds a program's words in each language.
//
// In a string, %d is the next number, and %[2]d is the second wherever it stands; see [CheckForms]. A
// key such as "lives=1" gives the form of "lives" to use when the first number is 1. If a language
// lacks a string, the English text is used.
package locale

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"glowpop/internal/table"
)

// Key names a string. A test checks every constant of this type against the tables.
type Key string

// English is the language in which every string exists.
const English = "en"

// Catalog is the strings of every language.
type Catalog struct {
	languages []string
	files     fs.FS
	unread    []string // tables among the files
	builtIn   map[Key]table.Row
	changed   map[string]map[Key]string // by language; these replace the built-in ones
}

// NewCatalog returns a catalog of the tables in the folder "strings" of some built-in files. They are read as they are
// needed, from the last name to the first. So the first picture needs only welcome.tsv.
func NewCatalog(files fs.FS) *Catalog {
	c := &Catalog{files: files, builtIn: map[Key]table.Row{}, changed: map[string]map[Key]string{}}
	c.unread, _ = fs.Glob(files, "strings/*.tsv") // it fails only for a bad pattern
	c.languages = c.readLast().Others("key")      // every table has the same
	return c
}

// ReadNext reads one more of the built-in tables. It returns false if none is left.
func (c *Catalog) ReadNext() bool {
	if len(c.unread) == 0 {
		return false
	}
	c.readLast()
	return true
}

func (c *Catalog) readLast() *table.Table {
	last := len(c.unread) - 1
	text, _ := fs.ReadFile(c.files, c.unread[last])
	t, err := table.Parse(string(text), "key", English)
	if err != nil {
		panic("locale: " + c.unread[last] + ": " + err.Error()) // they are embedded, and tested
	}
	for _, row := range t.Rows {
		c.builtIn[Key(row.Cell("key"))] = row
	}
	c.unread = c.unread[:last]
	return t
}

// row returns the zero row for a key that is not built in.
func (c *Catalog) row(key Key) table.Row {
	for c.builtIn[key].Line == 0 && len(c.unread) > 0 {
		c.readLast()
	}
	return c.builtIn[key]
}

// Languages returns the codes of the languages, English first.
func (c *Catalog) Languages() []string { return slices.Clone(c.languages) }

// Has reports whether there is a string for a key.
func (c *Catalog) Has(key Key) bool { return c.Text(English, key) != "" }

// Keys returns the keys of all the strings, in order.
func (c *Catalog) Keys() (keys []string) {
	for len(c.unread) > 0 {
		c.ReadNext()
	}
	for key := range c.builtIn {
		keys = append(keys, string(key))
	}
	for key := range c.changed[English] {
		keys = append(keys, string(key))
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// Text returns a string in one language, or "" if that language lacks it.
func (c *Catalog) Text(language string, key Key) string {
	return strings.ReplaceAll(cmp.Or(c.changed[language][key], c.row(key).Cell(language)), `\n`, "\n")
}

// Set adds or replaces one string, and adds its language if that is new.
func (c *Catalog) Set(language string, key Key, text string) {
	if !slices.Contains(c.languages, language) {
		c.languages = append(c.languages, language)
	}
	if c.changed[language] == nil {
		c.changed[language] = map[Key]string{}
	}
	c.changed[language][key] = text
}

// Add adds a program's own strings. The table has the heading "key", and then a column for each language.
// If a cell is empty, the English text is used. For each row, Add first calls check, which may refuse the key.
func (c *Catalog) Add(text string, check func(Key) error) error {
	t, err := table.Parse(text, "key")
	if err != nil {
		return err
	}
	languages := t.Others("key", "note")
	for _, row := range t.Rows {
		key := Key(row.Cell("key"))
		if key == "" {
			return row.Fault("the column \"key\" is empty; fill it in, or remove the row")
		}
		if err := check(key); err != nil {
			return row.Fault("%v", err)
		}
		if err := c.addRow(key, languages, row); err != nil {
			return row.Fault("%v", err)
		}
	}
	return nil
}

func (c *Catalog) addRow(key Key, languages []string, row table.Row) error {
	filled := slices.DeleteFunc(slices.Clone(languages), func(language string) bool { return row.Cell(language) == "" })
	if len(filled) == 0 {
		return fmt.Errorf("the key %.40q has no text; put a tab and not spaces before each text, or remove the row", key)
	}
	for _, language := range filled {
		c.Set(language, key, row.Cell(language))
	}
	// A plural form, such as lives=1, cannot be checked if it comes before its string.
	base, _, isPlural := strings.Cut(string(key), "=")
	english := c.Text(English, Key(base))
	if isPlural && english == "" {
		return nil
	}
	for _, language := range filled {
		if err := checkVerbs(row.Cell(language), cmp.Or(english, base)); err != nil {
			return err
		}
	}
	return nil
}

// Choose returns the language that is nearest to the first of some wanted ones that has a match, or else
// English. A wanted language is a tag, such as pt-BR, or a locale, such as de_AT.UTF-8.
func (c *Catalog) Choose(wanted ...string) string {
	for _, name := range wanted {
		if match := c.match(name); match != "" {
			return match
		}
	}
	return English
}

// match prefers the wanted region, then no region, and then any other region. The matcher of x/text would
// add 128 KiB to every program.
func (c *Catalog) match(name string) string {
	// A locale may end in an encoding or a variant, which no code has.
	tag, _, _ := strings.Cut(strings.ReplaceAll(tagOf(name), "@", "."), ".")
	bare, _, _ := strings.Cut(tag, "-")
	for _, wanted := range []string{tag, bare} {
		if i := slices.IndexFunc(c.languages, func(code string) bool { return tagOf(code) == wanted }); i >= 0 {
			return c.languages[i]
		}
	}
	if i := slices.IndexFunc(c.languages, func(code string) bool { return strings.HasPrefix(tagOf(code), bare+"-") }); i >= 0 {
		return c.languages[i]
	}
	return ""
}

func tagOf(code string) string { return strings.ReplaceAll(strings.ToLower(code), "_", "-") }

// format returns the string for a key. If the first value is a whole number, it may choose a plural form.
// If no language has the key, the key itself is returned.
func (c *Catalog) format(language string, key Key, values []any) string {
	keys := []Key{key}
	if len(values) > 0 {
		keys = []Key{Key(fmt.Sprintf("%s=%d", key, values[0])), key}
	}
	if language == "fr" && len(values) > 0 && values[0] == 0 { // in French, zero is singular
		keys = slices.Insert(keys, 1, key+"=1")
	}
	for _, language := range []string{language, English} {
		for _, key := range keys {
			if text := c.Text(language, key); text != "" {
				return text
			}
		}
	}
	return string(key)
}
