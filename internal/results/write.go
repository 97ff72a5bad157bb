package results

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"io"
	"strconv"
	"strings"
	"unicode"
)

var headings = []string{"id", "time", "board", "player", "game", "score", "size", "deal", "assisted", "verified", "entry"}

// cells returns the row's texts, in the order of the headings.
func (r Row) cells() []string {
	number := func(n int) string {
		if n == 0 {
			return ""
		}
		return strconv.Itoa(n)
	}
	score := ""
	if r.Score != nil {
		score = strconv.Itoa(*r.Score)
	}
	return []string{r.ID, r.Time, r.Board, r.Player, r.Game, score, number(r.Size), number(r.Deal), yesOrNo(r.Assisted), r.Verified, string(r.Entry)}
}

// WriteCSV writes a file for a spreadsheet.
func WriteCSV(w io.Writer, rows []Row) error {
	return writeCSV(w, headings, len(rows), func(i int) []string { return rows[i].cells() })
}

// WriteLinesAsCSV is like WriteCSV, for lines of cells. The first line has the headings.
func WriteLinesAsCSV(w io.Writer, lines [][]string) error {
	return writeCSV(w, lines[0], len(lines)-1, func(i int) []string { return lines[i+1] })
}

func writeCSV(w io.Writer, headings []string, rows int, cellsOf func(row int) []string) error {
	// Excel reads UTF-8 only after a byte-order mark.
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	table := csv.NewWriter(w)
	table.UseCRLF = true
	_ = table.Write(headings) // Error reports any failure
	for row := range rows {
		cells := cellsOf(row)
		for i, cell := range cells {
			cells[i] = asText(cell)
		}
		_ = table.Write(cells)
	}
	table.Flush()
	return table.Error()
}

// asText puts an apostrophe before a cell that a spreadsheet would run as a formula.
func asText(cell string) string {
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}

// WriteJSON writes a list, with one row on each line.
func WriteJSON(w io.Writer, rows []Row) error {
	out := bufio.NewWriter(w)
	out.WriteString("[")
	for i, row := range rows {
		text, err := json.Marshal(row)
		if err != nil {
			return err
		}
		if i > 0 {
			out.WriteString(",")
		}
		out.WriteString("\n" + string(text))
	}
	out.WriteString("\n]\n")
	return out.Flush() // it reports any earlier failure too
}

// WriteText writes a table for a terminal. It leaves out the id and the entry.
func WriteText(w io.Writer, rows []Row) error {
	lines := [][]string{headings[1 : len(headings)-1]}
	for _, row := range rows {
		lines = append(lines, row.cells()[1:len(headings)-1])
	}
	return WriteColumns(w, lines)
}

// WriteColumns writes lines of cells, with each column as wide as its widest cell.
func WriteColumns(w io.Writer, lines [][]string) error {
	widths := make([]int, len(lines[0]))
	for _, cells := range lines {
		for i, cell := range cells {
			widths[i] = max(widths[i], width(cell))
		}
	}
	out := bufio.NewWriter(w)
	for _, cells := range lines {
		text := ""
		for i, cell := range cells {
			text += Padded(cell, widths[i]+2)
		}
		out.WriteString(strings.TrimRight(text, " ") + "\n")
	}
	return out.Flush() // it reports any earlier failure too
}

// Padded adds spaces to a text, so that it fills some columns of a terminal.
func Padded(text string, columns int) string {
	return text + strings.Repeat(" ", max(columns-width(text), 0))
}

// width counts the columns that a text takes. A Chinese character takes two.
func width(text string) (columns int) {
	for _, c := range text {
		columns++
		if unicode.Is(unicode.Han, c) {
			columns++
		}
	}
	return columns
}
