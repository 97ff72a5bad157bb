package theme

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"glowpop/internal/locale"
	"glowpop/internal/textfile"
	"glowpop/internal/ui"
)

// Limits on a table. Empty rows, and columns without a heading, do not count.
const (
	maxTableBytes = 256 << 10
	maxColumns    = locale.MaxColumns
	maxRows       = 5000
)

// A table is a text file as a spreadsheet saves it, with its headings in lower case.
type table struct {
	headings []string
	rows     []row

	headingLine, lastLine int
}

type row struct {
	line  int
	cells map[string]string // by heading
}

func (r row) fault(format string, args ...any) error {
	return fmt.Errorf("line %d: %s", r.line, fmt.Sprintf(format, args...))
}

// readTable reads from the first line that has the needed headings. That line also shows whether
// tabs, semicolons or commas separate the cells.
func readTable(path string, needed ...string) (*table, error) {
	text, err := textfile.Read(path, maxTableBytes)
	if err != nil {
		return nil, err
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	closest := &table{headingLine: 1}
	for _, separator := range "\t;," {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, true
		t := findHeadings(reader, needed)
		if len(t.missing(needed)) == 0 {
			return t, t.readRows(reader)
		}
		if len(t.missing(needed)) < len(closest.missing(needed)) {
			closest = t
		}
	}
	if strings.Contains(text, "\x00") {
		return nil, errors.New("it is not text, but perhaps a spreadsheet under another name; " + saveAsCSV)
	}
	return nil, closest.headingsError(needed)
}

// findHeadings reads up to the first line that has all the needed headings. If there is none, it
// returns the line that has the most of them.
func findHeadings(reader *csv.Reader, needed []string) *table {
	best, fewestMissing := &table{}, len(needed)
	for fewestMissing > 0 {
		cells, err := reader.Read()
		if err != nil {
			break
		}
		line, _ := reader.FieldPos(0)
		t := &table{headingLine: line, lastLine: line}
		for _, cell := range cells {
			heading := strings.ToLower(strings.TrimSpace(cell))
			t.headings = append(t.headings, cmp.Or(americanHeadings[heading], heading))
		}
		if count := len(t.missing(needed)); count < fewestMissing {
			best, fewestMissing = t, count
		}
	}
	return best
}

var americanHeadings = map[string]string{"neighbors": "neighbours", "color": "colour"}

func (t *table) missing(needed []string) []string {
	return slices.DeleteFunc(slices.Clone(needed), func(heading string) bool { return slices.Contains(t.headings, heading) })
}

func (t *table) headingsError(needed []string) error {
	missing, others, at := t.missing(needed), t.others(needed...), row{line: t.headingLine}
	if len(missing) == len(needed) {
		return at.fault("no line has the headings %s; write them in the first row, above their columns", strings.Join(needed, ", "))
	}
	// A short heading, such as x, is near to any other short one.
	for _, other := range others[:min(len(others), maxColumns)] {
		if levenshtein.ComputeDistance(ui.Shorten(other, 40), missing[0]) <= len(missing[0])/3 {
			return at.fault("the heading %q is missing; rename the column %.20q to that", missing[0], other)
		}
	}
	return at.fault("the heading %q is missing; write it above its column", missing[0])
}

func (t *table) readRows(reader *csv.Reader) error {
	if count := len(t.others()); count > maxColumns {
		return row{line: t.headingLine}.fault("there are %d columns, and the limit is %d; remove those that you do not need", count, maxColumns)
	}
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		line, _ := reader.FieldPos(0)
		if err := t.add(cells, line); err != nil {
			return err
		}
		if len(t.rows) > maxRows {
			return row{line: line}.fault("there are more than %d rows, which is the limit; remove those that you do not need", maxRows)
		}
	}
}

// add takes in a row, unless it is empty or a comment.
func (t *table) add(cells []string, line int) error {
	r, filled := row{line, map[string]string{}}, false
	if strings.HasPrefix(cells[0], "# ") {
		return nil
	}
	for i, cell := range cells {
		cell = strings.TrimSpace(cell)
		switch {
		case cell == "":
			continue
		case !utf8.ValidString(cell):
			return r.fault(`the text is not Unicode; save the file as UTF-8, which Excel calls "CSV UTF-8"`)
		case strings.Contains(cell, "\n") && strings.Contains(cell, "\t"):
			return r.fault(`a quotation mark is not closed; put a cell that starts with one in quotes, and double those within it`)
		case i >= len(t.headings) || t.headings[i] == "":
			return r.fault("%.20q is under no heading; remove it, or put the cell before it in quotes", cell)
		}
		r.cells[t.headings[i]], filled = cell, true
	}
	if filled {
		t.rows, t.lastLine = append(t.rows, r), line
	}
	return nil
}

// others returns the headings besides some known ones.
func (t *table) others(known ...string) []string {
	return slices.DeleteFunc(slices.Clone(t.headings), func(heading string) bool { return heading == "" || slices.Contains(known, heading) })
}
