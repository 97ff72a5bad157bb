// Package assets embeds everything that the games show: sprites, a font, the words in each
// language, and the board of Memory Master.
package assets

import (
	"embed"
	"io/fs"
	"slices"
	"strconv"
	"strings"
)

//go:generate go run ./internal/paint

var (
	//go:embed font/glowpop.otf
	font []byte
	// Each part of the game has a string table of its own, with the same columns.
	//go:embed strings/*.tsv
	stringTables embed.FS
	//go:embed board.tsv
	boardTable string
)

// Font returns an OpenType font that has Latin-1, Latin Extended-A, the common Chinese characters, and
// all of the words and city names. It is cut from Noto Sans CJK SC and Noto Sans, under the SIL Open Font License. Do not change the bytes.
func Font() []byte { return font }

// Languages returns the codes of the languages, English first.
func Languages() []string {
	text, _ := stringTables.ReadFile("strings/storage.tsv") // the shortest table has the same heading as the others
	return table(string(text))[0][1:]
}

// Words returns the string table of a language, with English for whatever it lacks. Some strings
// are formats for package fmt, which take whole numbers.
func Words(language string) map[string]string {
	const english = 1
	rows := stringRows()
	column := max(english, slices.Index(rows[0], language))
	words := make(map[string]string, len(rows))
	for _, row := range rows[1:] {
		text := row[english]
		if column < len(row) && row[column] != "" {
			text = row[column]
		}
		words[row[0]] = strings.ReplaceAll(text, `\n`, "\n")
	}
	return words
}

// stringRows returns the heading, and then the rows of all the string tables.
func stringRows() [][]string {
	rows := make([][]string, 1)
	paths, _ := fs.Glob(stringTables, "strings/*.tsv")
	for _, path := range paths {
		text, _ := stringTables.ReadFile(path)
		part := table(string(text))
		rows = append(rows, part[1:]...)
		rows[0] = part[0]
	}
	return rows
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
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if line != "" {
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
