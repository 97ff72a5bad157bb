// Package theme reads a folder that changes how the game looks: its sprites, its board, its
// colours, its strings and its font. Any part may be left out.
package theme

import (
	"fmt"
	"image"
	"io/fs"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"glowpop/internal/photo"
	"glowpop/internal/ui"
)

// Loader reads folders into a theme.
type Loader struct {
	Theme *ui.Theme
	// Screen is the display's size, as the player sees it. Bigger pictures than it can show are shrunk.
	Screen image.Point
	// FreeMemory returns how many bytes a picture may take while it is decoded.
	FreeMemory func() int64
	Warn       func(error)
	// Cache, if it is not nil, keeps the large pictures. BeforeSlowWork is called for each that it does not have yet.
	Cache          *photo.Cache
	BeforeSlowWork func(path string, size image.Point)
	// ForEditing accepts a board that cannot be played yet. It leaves the Theme's board as it is.
	ForEditing bool

	// Board is set by Load.
	Board Board

	addedLanguages []string
	fontPath       string   // of the theme's font, if it has one
	ownStrings     []string // the texts of its strings.tsv
}

// A part is one kind of file in a theme.
type part struct {
	stems   []string // the file's name without its ending; none is any name
	endings []string
	read    func(l *Loader, from folder, name string) error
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
func (l *Loader) Load(dir string) error { return l.load(onDisk(dir)) }

// LoadFiles is like Load, for files that are not on a disk. Each must be an io.ReaderAt.
func (l *Loader) LoadFiles(files fs.FS) error { return l.load(folder{files, "theme"}) }

func (l *Loader) load(from folder) error {
	names, err := from.list()
	if err != nil {
		return err
	}
	for _, part := range parts {
		matching := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !part.matches(name) })
		if len(matching) == 0 {
			continue
		}
		names = slices.DeleteFunc(names, part.matches)
		name := l.choose(from, matching, part.endings[0])
		if err := part.read(l, from, name); err != nil {
			return fmt.Errorf("%s: %w", from.path(name), err)
		}
	}
	l.warnOfMissingGlyphs(from.dir)
	if err := l.readSprites(from, names, append(l.Theme.Pictures.Names(), ui.BoardPicture), "board", "colours", "strings"); err != nil {
		return err
	}
	return l.useBoard(from)
}

// LoadSprites reads only the sprites in a folder.
func (l *Loader) LoadSprites(dir string) error {
	from := onDisk(dir)
	names, err := from.list()
	if err != nil {
		return err
	}
	isForBoard := func(name string) bool {
		stem, _ := split(name)
		return stem == ui.BoardPicture
	}
	return l.readSprites(from, slices.DeleteFunc(slices.DeleteFunc(names, isPart), isForBoard), l.Theme.Pictures.Names())
}

func isPart(name string) bool {
	return slices.ContainsFunc(parts, func(p part) bool { return p.matches(name) })
}

// choose picks one of the files that could play the same part. One with another ending than
// glowpop theme writes was put there on purpose.
func (l *Loader) choose(from folder, names []string, written string) string {
	chosen := names[max(0, slices.IndexFunc(names, func(name string) bool { return !strings.HasSuffix(name, written) }))]
	for _, name := range names {
		if name != chosen {
			l.Warn(fmt.Errorf("%s is not used, since %s is there; remove one of them", from.path(name), chosen))
		}
	}
	return chosen
}

// nearest returns the known name that takes the fewest edits to reach.
func nearest(name string, known []string) string {
	return slices.MinFunc(known, func(a, b string) int {
		return levenshtein.ComputeDistance(name, a) - levenshtein.ComputeDistance(name, b)
	})
}
