package theme

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"glowpop/internal/locale"
	"glowpop/internal/table"
	"glowpop/internal/textfile"
)

const (
	maxString = 300 // characters
	// maxUnknownKeys is how many are named. It is slow to find the nearest key.
	maxUnknownKeys = 10
)

// isLanguageCode accepts codes such as fr, yue and pt-br.
func isLanguageCode(text string) bool {
	language, _, _ := strings.Cut(strings.ReplaceAll(text, "_", "-"), "-")
	return len(language) >= 2 && len(language) <= 3 && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789-_") == ""
}

func (l *Loader) readStrings(from folder, name string) error {
	path := from.path(name)
	t, err := from.readTable(name, "key")
	if err != nil {
		return err
	}
	catalog, languages := l.Theme.Strings, l.addLanguages(path, t)
	english := map[string]string{} // as it was before this file
	for _, key := range catalog.Keys() {
		english[key] = catalog.Text(locale.English, locale.Key(key))
	}
	unknown := 0
	for _, r := range t.Rows {
		form := strings.ToLower(r.Cell("key"))
		key, _, _ := strings.Cut(form, "=")
		if !catalog.Has(locale.Key(key)) {
			unknown++
			if unknown <= maxUnknownKeys {
				l.Warn(fmt.Errorf("%s: %w", path, r.Fault("no string is called %.40q; the nearest key is %s", key, nearest(textfile.Shorten(key, 40), catalog.Keys()))))
			}
			continue
		}
		for _, language := range languages {
			text := r.Cell(language)
			if text == "" {
				continue
			}
			text = strings.ReplaceAll(text, `\n`, "\n")
			if text == catalog.Text(language, locale.Key(form)) { // it is as glowpop theme wrote it
				continue
			}
			if err := checkString(key, text, english[key]); err != nil {
				return r.Fault("%v", err)
			}
			catalog.Set(language, locale.Key(form), text)
			l.ownStrings = append(l.ownStrings, text)
		}
	}
	if unknown > maxUnknownKeys {
		l.Warn(fmt.Errorf("%s: %d more keys are unknown; start from the file that glowpop theme writes", path, unknown-maxUnknownKeys))
	}
	for _, language := range l.addedLanguages {
		l.findLetters(t, language)
	}
	return nil
}

// addLanguages returns the languages that a table has columns for, and adds any that are new.
func (l *Loader) addLanguages(path string, t *table.Table) (languages []string) {
	catalog := l.Theme.Strings
	for _, heading := range t.Others("key", "note") {
		if !isLanguageCode(heading) {
			l.Warn(fmt.Errorf("%s: line %d: the column %.20q is not used; head it with a language's code, such as fr, or with note", path, t.HeadingLine, heading))
			continue
		}
		if !slices.Contains(catalog.Languages(), heading) {
			catalog.Set(heading, "language.name", heading) // until it names itself
			l.addedLanguages = append(l.addedLanguages, heading)
		}
		languages = append(languages, heading)
	}
	return languages
}

// findLetters gives a new language that lists no letters for its keyboard those that its strings use, if they fit.
func (l *Loader) findLetters(t *table.Table, language string) {
	catalog := l.Theme.Strings
	if len(locale.OwnLetters(catalog.Text(language, locale.LettersKey))) > 0 {
		return
	}
	var all strings.Builder
	for _, r := range t.Rows {
		all.WriteString(r.Cell(language))
	}
	letters := locale.OwnLetters(all.String())
	if len(letters) <= locale.MaxLetters {
		catalog.Set(language, locale.LettersKey, string(slices.Sorted(slices.Values(letters))))
	}
}

func checkString(key, text, english string) error {
	if len([]rune(text)) > maxString || strings.ContainsFunc(text, func(c rune) bool { return c != '\n' && unicode.IsControl(c) }) {
		return fmt.Errorf("the text is over %d characters, or has a control character; shorten it or type it again", maxString)
	}
	if key == "name.default" && strings.Count(textfile.Plain(text), "?") > strings.Count(text, "?") {
		return fmt.Errorf("the name %.40q has an invisible character, which cannot be stored with a score; type it again", text)
	}
	if key == string(locale.LettersKey) && len(locale.OwnLetters(text)) > locale.MaxLetters {
		return fmt.Errorf("the keyboard has room for only %d letters besides a to z; leave out the rarest", locale.MaxLetters)
	}
	return locale.CheckForms(text, english)
}
