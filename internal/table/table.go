// Package table reads a table as a person or a spreadsheet saves it, with tabs, semicolons or commas.
package table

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

	"glowpop/internal/textfile"
)

// Limits on a table. Empty rows, and columns without a heading, do not count.
const (
	maxBytes   = 256 << 10
	maxColumns = 50
	maxRows    = 5000
)

// SaveAsCSV is the cure for a workbook.
const SaveAsCSV = `save it as CSV, and choose "CSV UTF-8" in Excel`

// Table has its headings in lower case. It leaves out empty rows and comments.
type Table struct {
	headings []string
	Rows     []Row

	HeadingLine int
}

// Row is one row below the headings.
type Row struct {
	Line  int
	cells []cell // those that are not empty
}

type cell struct{ heading, text string }

// Cell returns the text under a heading, or "".
func (r Row) Cell(heading string) string {
	for _, c := range slices.Backward(r.cells) {
		if c.heading == heading {
			return c.text
		}
	}
	return ""
}

// Fault returns an error that names the row's line.
func (r Row) Fault(format string, args ...any) error {
	return fmt.Errorf("line %d: %s", r.Line, fmt.Sprintf(format, args...))
}

// Read is like Parse, for a file.
func Read(file io.Reader, needed ...string) (*Table, error) {
	text, err := textfile.ReadFrom(file, maxBytes)
	if err != nil {
		return nil, err
	}
	return Parse(text, needed...)
}

// Parse reads from the first line that has the needed headings. That line also shows whether
// tabs, semicolons or commas separate the cells.
func Parse(text string, needed ...string) (*Table, error) {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	closest := &Table{HeadingLine: 1}
	for _, separator := range "\t;," {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.ReuseRecord = separator, -1, true, true
		t := findHeadings(reader, needed)
		if len(t.missing(needed)) == 0 {
			return t, t.readRows(reader, text)
		}
		if len(t.missing(needed)) < len(closest.missing(needed)) {
			closest = t
		}
	}
	if strings.Contains(text, "\x00") {
		return nil, errors.New("it is not text, but perhaps a spreadsheet under another name; " + SaveAsCSV)
	}
	return nil, closest.headingsError(needed)
}

// findHeadings reads up to the first line that has all the needed headings. If there is none, it
// returns the line that has the most of them.
func findHeadings(reader *csv.Reader, needed []string) *Table {
	best, fewestMissing := &Table{}, len(needed)
	for fewestMissing > 0 {
		cells, err := reader.Read()
		if err != nil {
			break
		}
		line, _ := reader.FieldPos(0)
		t := &Table{HeadingLine: line}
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

func (t *Table) missing(needed []string) []string {
	return slices.DeleteFunc(slices.Clone(needed), func(heading string) bool { return slices.Contains(t.headings, heading) })
}

func (t *Table) headingsError(needed []string) error {
	missing, at := t.missing(needed), Row{Line: t.HeadingLine}
	if len(missing) == len(needed) {
		return at.Fault("no line has the headings that are needed (%s); write them in the first row, above their columns", strings.Join(needed, ", "))
	}
	return cmp.Or(t.CheckSpelling(missing[0]), at.Fault("the heading %q is missing; write it above its column", missing[0]))
}

// CheckSpelling returns an error if the table lacks a heading, but has one that is nearly the same.
func (t *Table) CheckSpelling(heading string) error {
	if slices.Contains(t.headings, heading) {
		return nil
	}
	// A short heading, such as x, is near to any other short one.
	for _, other := range t.headings[:min(len(t.headings), maxColumns)] {
		if levenshtein.ComputeDistance(textfile.Shorten(other, 40), heading) <= len(heading)/3 {
			return Row{Line: t.HeadingLine}.Fault("the heading %q is missing; rename the column %.20q to that", heading, other)
		}
	}
	return nil
}

func (t *Table) readRows(reader *csv.Reader, text string) error {
	if count := len(t.Others()); count > maxColumns {
		return Row{Line: t.HeadingLine}.Fault("there are %d columns, and the limit is %d; remove those that you do not need", count, maxColumns)
	}
	for {
		start := reader.InputOffset()
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		line, _ := reader.FieldPos(0)
		if hasOpenQuote(cells, text[start:reader.InputOffset()], reader.Comma) {
			return Row{Line: line}.Fault("a quotation mark is not closed; put a cell that starts with one in quotes, and double those within it")
		}
		if err := t.add(cells, line); err != nil {
			return err
		}
		if len(t.Rows) > maxRows {
			return Row{Line: line}.Fault("there are more than %d rows, which is the limit; remove those that you do not need", maxRows)
		}
	}
}

// hasOpenQuote reports whether a quotation mark has made one cell out of several rows. A loose mark, as in 5" wide,
// does no harm within one line. But a row of several lines must be strict CSV, and no real cell has both lines and tabs.
func hasOpenQuote(cells []string, source string, separator rune) bool {
	i := slices.IndexFunc(cells, func(cell string) bool { return strings.Contains(cell, "\n") })
	if i < 0 {
		return false
	}
	strict := csv.NewReader(strings.NewReader(source))
	strict.Comma = separator
	_, err := strict.Read()
	return err != nil || strings.Contains(cells[i], "\t")
}

// add takes in a row, unless it is empty or a comment.
func (t *Table) add(cells []string, line int) error {
	r := Row{line, make([]cell, 0, min(len(cells), maxColumns))}
	if strings.HasPrefix(cells[0], "# ") {
		return nil
	}
	for i, text := range cells {
		text = strings.TrimSpace(text)
		switch {
		case text == "":
			continue
		case !utf8.ValidString(text):
			return r.Fault(`the text is not Unicode; save the file as UTF-8, which Excel calls "CSV UTF-8"`)
		case i >= len(t.headings) || t.headings[i] == "":
			return r.Fault("%.20q is under no heading; remove it, or put the cell before it in quotes", text)
		}
		r.cells = append(r.cells, cell{t.headings[i], text})
	}
	if len(r.cells) > 0 {
		t.Rows = append(t.Rows, r)
	}
	return nil
}

// Others returns the headings besides some known ones.
func (t *Table) Others(known ...string) []string {
	return slices.DeleteFunc(slices.Clone(t.headings), func(heading string) bool { return heading == "" || slices.Contains(known, heading) })
}
