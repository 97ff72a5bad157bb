package theme

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"glowpop/internal/table"

	"github.com/agnivade/levenshtein"
)

// Endings of files that hold the right thing in a format that cannot be read.
var (
	spreadsheetEndings = []string{".xlsx", ".xls", ".xlsm", ".ods", ".numbers", ".et"}
	webFontEndings     = []string{".woff", ".woff2"}
)

// warnOfStray warns of a file that is neither a sprite nor one of some tables, and gives the cure.
func (l *Loader) warnOfStray(path string, sprites, tables []string) {
	stem, ending := split(filepath.Base(path))
	info, err := os.Stat(path)
	var cure string
	switch {
	case err == nil && info.IsDir():
		l.Warn(fmt.Errorf("%s is not used, since it is a folder; move up any of its files that you want", path))
		return
	case slices.Contains(sprites, stem):
		cure = "save it as a PNG, JPEG or BMP file"
	case slices.Contains(webFontEndings, ending):
		cure = "use the font's .ttf or .otf file"
	case slices.Contains(spreadsheetEndings, ending) && len(tables) > 0:
		cure = fmt.Sprintf("%s; name it %s.csv", table.SaveAsCSV, nearest(stem, tables))
	default:
		known := slices.Concat(withEnding(tables, ".tsv"), withEnding(sprites, ".png"))
		name := nearest(stem+ending, known)
		cure = "the nearest name is " + name
		if slices.Contains(pictureEndings, ending) && levenshtein.ComputeDistance(stem+".png", name) > len(stem)/2 {
			cure = "to use it as the background, rename it background" + ending
		}
	}
	l.Warn(fmt.Errorf("%s is not used; %s", path, cure))
}

func withEnding(stems []string, ending string) (names []string) {
	for _, stem := range stems {
		names = append(names, stem+ending)
	}
	return names
}
