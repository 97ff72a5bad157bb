// Package theme reads a folder that changes how the game looks: its sprites, its map, its
// colours, its strings and its font. Any part may be left out.
package theme

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"glowpop/internal/ui"
)

// Loader reads folders into a theme.
type Loader struct {
	Theme *ui.Theme
	// Screen is the display's size. Bigger pictures than it can show are shrunk.
	Screen image.Point
	// FreeMemory returns how many bytes a picture may take while it is decoded.
	FreeMemory func() int64
	Warn       func(error)

	fontPath   string   // of the theme's font, if it has one
	ownStrings []string // the texts of its strings.tsv
}

// A part is one kind of file in a theme.
type part struct {
	stems   []string // the file's name without its ending; none is any name
	endings []string
	read    func(l *Loader, path string) error
}

var tableEndings = []string{".tsv", ".csv", ".txt"}

var parts = []part{
	{[]string{"board"}, tableEndings, (*Loader).readBoard},
	{[]string{"colours", "colors"}, tableEndings, (*Loader).readColours},
	{[]string{"strings"}, tableEndings, (*Loader).readStrings},
	{nil, []string{".otf", ".ttf", ".ttc"}, (*Loader).readFont},
}

func (p part) matches(name string) bool {
	stem, ending := split(name)
	return slices.Contains(p.endings, ending) && (p.stems == nil || slices.Contains(p.stems, stem))
}

// Load reads a whole theme. Its error names the file, and the line if there is one.
func (l *Loader) Load(dir string) error {
	names, err := list(dir)
	if err != nil {
		return err
	}
	for _, part := range parts {
		matching := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !part.matches(name) })
		if len(matching) == 0 {
			continue
		}
		names = slices.DeleteFunc(names, part.matches)
		path := l.choose(dir, matching, part.endings[0])
		if err := part.read(l, path); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	l.warnOfMissingGlyphs(dir)
	return l.readSprites(dir, names, "board", "colours", "strings")
}

// LoadSprites reads only the sprites in a folder.
func (l *Loader) LoadSprites(dir string) error {
	names, err := list(dir)
	if err != nil {
		return err
	}
	return l.readSprites(dir, slices.DeleteFunc(names, isPart))
}

func isPart(name string) bool {
	return slices.ContainsFunc(parts, func(p part) bool { return p.matches(name) })
}

// isNote reports whether a file is for people to read.
func isNote(name string) bool {
	stem, ending := split(name)
	return slices.Contains([]string{"readme", "license", "licence", "ofl", "notes"}, stem) || ending == ".md"
}

// list returns the files in a folder, less notes and what file managers leave there.
func list(dir string) (names []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		stem, ending := split(entry.Name())
		hidden := strings.HasPrefix(entry.Name(), ".") || strings.HasPrefix(stem, "~$") || ending == ".db" || ending == ".ini"
		if !hidden && !isNote(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

// split returns a file's name and its ending, in lower case.
func split(name string) (stem, ending string) {
	name = strings.ToLower(name)
	ending = filepath.Ext(name)
	return strings.TrimSuffix(name, ending), ending
}

// choose picks one of the files that could play the same part. One with another ending than
// glowpop theme writes was put there on purpose.
func (l *Loader) choose(dir string, names []string, written string) (path string) {
	chosen := names[max(0, slices.IndexFunc(names, func(name string) bool { return !strings.HasSuffix(name, written) }))]
	for _, name := range names {
		if name != chosen {
			l.Warn(fmt.Errorf("%s is not used, since %s is there; remove one of them", filepath.Join(dir, name), chosen))
		}
	}
	return filepath.Join(dir, chosen)
}

// nearest returns the known name that takes the fewest edits to reach.
func nearest(name string, known []string) string {
	return slices.MinFunc(known, func(a, b string) int {
		return levenshtein.ComputeDistance(name, a) - levenshtein.ComputeDistance(name, b)
	})
}
