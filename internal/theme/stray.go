package theme

import (
	"fmt"
	"io/fs"
	"slices"

	"glowpop/internal/table"

	"github.com/agnivade/levenshtein"
)

// Endings of files that hold the right thing in a format that cannot be read.
var (
	spreadsheetEndings  = []string{".xlsx", ".xls", ".xlsm", ".ods", ".numbers", ".et"}
	webFontEndings      = []string{".woff", ".woff2"}
	otherPictureEndings = []string{".gif", ".tif", ".tiff", ".avif", ".svg", ".pdf"}
	heicEndings         = []string{".heic", ".heif", ".hif"}
)

// warnOfStray warns of a file that is neither a sprite nor one of some tables, and gives the cure.
func (l *Loader) warnOfStray(from folder, name string, sprites, tables []string) {
	path := from.path(name)
	stem, ending := split(name)
	info, err := fs.Stat(from.FS, name)
	var cure string
	switch {
	case err == nil && info.IsDir():
		l.Warn(fmt.Errorf("%s is not used, since it is a folder; move up any of its files that you want", path))
		return
	case slices.Contains(heicEndings, ending):
		cure = heicCure(stem, sprites)
	case slices.Contains(sprites, stem) && !slices.Contains(spreadsheetEndings, ending), slices.Contains(otherPictureEndings, ending):
		cure = "save it as a PNG, JPEG, WebP or BMP file"
	case slices.Contains(webFontEndings, ending):
		cure = "use the font's .ttf or .otf file"
	case slices.Contains(spreadsheetEndings, ending) && len(tables) > 0:
		cure = fmt.Sprintf("%s; name it %s.csv", table.SaveAsCSV, nearest(stem, tables))
	default:
		known := slices.Concat(withEnding(tables, ".tsv"), withEnding(sprites, ".png"))
		nearestName := nearest(stem+ending, known)
		cure = "the nearest name is " + nearestName
		if slices.Contains(pictureEndings, ending) && levenshtein.ComputeDistance(stem+".png", nearestName) > len(stem)/2 {
			cure = fmt.Sprintf("rename it background%s for the whole screen, or board%[1]s to play on it", ending)
		}
	}
	l.Warn(fmt.Errorf("%s is not used; %s", path, cure))
}

func heicCure(stem string, sprites []string) string {
	target := "background.jpg or board.jpg"
	if slices.Contains(sprites, stem) {
		target = stem + ".jpg"
	}
	return "it is a HEIC photo, as phones take them, which the game cannot read; convert it to a JPEG with Export in a photo viewer, " +
		"or with heif-convert, and name the result " + target
}

func withEnding(stems []string, ending string) (names []string) {
	for _, stem := range stems {
		names = append(names, stem+ending)
	}
	return names
}
