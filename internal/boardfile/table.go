// Package boardfile reads and writes board.tsv, the table of a theme's stops, and makes a board of it.
package boardfile

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"glowpop/internal/locale"
	"glowpop/internal/table"
	"glowpop/internal/textfile"
	"glowpop/internal/ui"
)

// MaxName is the length of the longest name of a stop, in characters.
const MaxName = 24

// Table is what a file says. It may have too few stops for a game.
type Table struct {
	Stops      []Stop
	Languages  []string // the headings of the names
	HidesRails bool
	// Name, if it is not empty, keeps the board's results apart from those of other boards.
	Name string
}

// Stop is one row.
type Stop struct {
	X, Y       float64
	Names      map[string]string // by language
	Neighbours []int             // indexes of Stops, in order
	row        table.Row
}

// headings are those of the columns that are not names.
var headings = []string{"vertex", "x", "y", "neighbours", "rails", "board"}

// NeededHeadings are those that every file has.
var NeededHeadings = headings[:3]

// Parse reads the rows. Its error names a line.
func Parse(source *table.Table) (t Table, err error) {
	rows, err := orderedRows(source)
	if err != nil {
		return t, err
	}
	t.Languages = source.Others(headings...)
	for _, r := range rows {
		stop := Stop{Names: map[string]string{}, row: r}
		for _, language := range t.Languages {
			stop.Names[language] = r.Cell(language)
		}
		t.Stops = append(t.Stops, stop)
	}
	return t, cmp.Or(source.CheckSpelling("neighbours"), t.readRails(), t.readPlaces(), t.readOptions())
}

// label returns how a stop is referred to. Spreadsheets write 7 as 7.0 or 07, too.
func label(text string) string {
	if n, err := strconv.ParseFloat(text, 64); err == nil && n == math.Trunc(n) {
		return fmt.Sprint(n)
	}
	return strings.ToLower(text)
}

// orderedRows puts the rows in the order of their labels if those are numbers, or else as they come.
func orderedRows(source *table.Table) ([]table.Row, error) {
	lines := map[string]int{}
	for i, r := range source.Rows {
		name := label(r.Cell("vertex"))
		switch {
		case name == "":
			return nil, r.Fault("the vertex has no number; give each its own")
		case lines[name] != 0:
			return nil, r.Fault("vertex %.20s is on line %d too; give each its own number", name, lines[name])
		case i == ui.MaxStops:
			return nil, r.Fault("there are %d stops, and a board has at most %d; remove some", len(source.Rows), ui.MaxStops)
		}
		lines[name] = r.Line
	}
	number := func(r table.Row) int {
		n, _ := strconv.Atoi(label(r.Cell("vertex")))
		return n
	}
	return slices.SortedStableFunc(slices.Values(source.Rows), func(a, b table.Row) int { return cmp.Compare(number(a), number(b)) }), nil
}

// readRails reads the neighbours. It is enough to list a rail at one of its ends.
func (t *Table) readRails() error {
	isSeparator := func(c rune) bool { return strings.ContainsRune(",;，；、", c) || unicode.IsSpace(c) }
	var labels []string
	for _, stop := range t.Stops {
		labels = append(labels, label(stop.row.Cell("vertex")))
	}
	for i, stop := range t.Stops {
		for name := range strings.FieldsFuncSeq(stop.row.Cell("neighbours"), isSeparator) {
			j := slices.Index(labels, label(name))
			switch {
			case j < 0:
				return stop.row.Fault("the neighbour %.20q is not in the vertex column; list numbers from that column, with spaces between", name)
			case j == i:
				return stop.row.Fault("the vertex is its own neighbour; remove %s from its list", name)
			}
			t.SetRail(i, j, true)
		}
	}
	return nil
}

// readOptions reads the columns that are about the whole board. Any row may have their values.
func (t *Table) readOptions() error {
	for _, stop := range t.Stops {
		rails, name := strings.ToLower(stop.row.Cell("rails")), strings.ToLower(stop.row.Cell("board"))
		switch {
		case rails != "" && rails != "hidden" && rails != "shown":
			return stop.row.Fault(`rails is %.20q; write "hidden", or leave it empty`, rails)
		case name != "" && t.Name != "" && name != t.Name:
			return stop.row.Fault("the board is called both %.20q and %.20q; write its name in only one row", t.Name, name)
		case name != textfile.Shorten(textfile.Plain(name), MaxName):
			return stop.row.Fault("the board's name is over %d characters, or has an invisible one; choose another", MaxName)
		}
		t.HidesRails, t.Name = t.HidesRails || rails == "hidden", cmp.Or(t.Name, name)
	}
	return nil
}

// Text returns the file, with tabs or commas between the cells.
func (t Table) Text(separator rune) []byte {
	rows := [][]string{slices.Concat([]string{"vertex"}, t.Languages, []string{"x", "y", "neighbours"})}
	for i, stop := range t.Stops {
		row := []string{strconv.Itoa(i)}
		for _, language := range t.Languages {
			row = append(row, stop.Names[language])
		}
		rows = append(rows, append(row, numberText(stop.X), numberText(stop.Y), strings.Trim(fmt.Sprint(stop.Neighbours), "[]")))
	}
	if t.HidesRails && len(rows) > 1 {
		rows[0], rows[1] = append(rows[0], "rails"), append(rows[1], "hidden")
	}
	if t.Name != "" && len(rows) > 1 {
		rows[0], rows[1] = append(rows[0], "board"), append(rows[1], t.Name)
	}
	return Encode(rows, separator)
}

// Encode returns the file of any of a theme's tables.
func Encode(rows [][]string, separator rune) []byte {
	file := bytes.NewBufferString("\ufeff") // without a byte-order mark, Excel does not read UTF-8
	writer := csv.NewWriter(file)
	writer.Comma = separator
	_ = writer.WriteAll(rows) // writing to memory cannot fail
	return file.Bytes()
}

// NameOf returns a stop's name in a language. If it has none, that is its English name, or else any other.
func (t Table) NameOf(stop int, language string) string {
	for _, language := range slices.Concat([]string{language, locale.English}, t.Languages) {
		if name := t.Stops[stop].Names[language]; name != "" {
			return textfile.Shorten(textfile.Plain(strings.Join(strings.Fields(name), " ")), MaxName)
		}
	}
	return ""
}

// TableOf returns the table of a board that has no picture, with its names in some languages.
func TableOf(board *ui.Board, languages []string) Table {
	t := Table{Languages: languages}
	for _, city := range board.Cities(locale.English) {
		t.Stops = append(t.Stops, Stop{X: float64(city.X), Y: float64(city.Y), Names: map[string]string{}, Neighbours: city.Neighbours})
	}
	for _, language := range languages {
		for i, city := range board.Cities(language) {
			t.Stops[i].Names[language] = city.Name
		}
	}
	return t
}

// Clone returns a copy that shares nothing with t.
func (t Table) Clone() Table {
	t.Languages, t.Stops = slices.Clone(t.Languages), slices.Clone(t.Stops)
	for i, stop := range t.Stops {
		t.Stops[i].Names, t.Stops[i].Neighbours = maps.Clone(stop.Names), slices.Clone(stop.Neighbours)
	}
	return t
}
