// Package assets embeds everything that the games show: sprites, a font, the words in each
// language, and the board of Memory Master.
package assets

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
)

//go:generate go run ./internal/paint sprites

var (
	//go:embed font/glowpop.otf
	font []byte
	//go:embed strings.tsv
	stringTable string
	//go:embed board.tsv
	boardTable string
)

// Font returns an OpenType font that has Latin-1 and every character of the words and city
// names. It is a subset of Noto Sans CJK SC, under the SIL Open Font License. Do not change the bytes.
func Font() []byte { return font }

// Languages returns the codes of the languages, English first.
func Languages() []string { return table(stringTable)[0][1:] }

// Words returns the string table of a language, or of English if there is none. Some strings are
// formats for package fmt, which take whole numbers.
func Words(language string) map[string]string {
	rows := table(stringTable)
	column := max(1, slices.Index(rows[0], language))
	words := make(map[string]string, len(rows))
	for _, row := range rows[1:] {
		words[row[0]] = strings.ReplaceAll(row[column], `\n`, "\n")
	}
	return words
}

// The area in which the cities lie.
const (
	BoardWidth  = 600
	BoardHeight = 460
)

// City is a vertex of the board, which is the railway network that Yan Weimin's textbook
// 《数据结构》 uses as its example graph.
type City struct {
	Name       string
	X, Y       int
	Neighbours []int
}

// Cities returns the vertices in order, named in a language, or in English if they have no such names.
func Cities(language string) []City {
	rows := table(boardTable)
	column := slices.Index(rows[0], language)
	if column < 0 {
		column = slices.Index(rows[0], "en")
	}
	var cities []City
	for _, row := range rows[1:] {
		n := numbers(strings.Join(row[len(row)-3:], " "))
		cities = append(cities, City{row[column], n[0], n[1], n[2:]})
	}
	return cities
}

func table(text string) (rows [][]string) {
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		if line = strings.TrimSpace(line); line != "" {
			rows = append(rows, strings.Split(line, "\t"))
		}
	}
	return rows
}

func numbers(text string) (all []int) {
	for word := range strings.FieldsSeq(text) {
		n, err := strconv.Atoi(word)
		if err != nil {
			panic("assets: board.tsv: " + err.Error())
		}
		all = append(all, n)
	}
	return all
}
