package theme

import (
	"math"
	"strconv"
	"strings"

	"glowpop/internal/table"
)

// numberCell is a cell that should hold a number. Its decimal mark may be a point or a comma.
type numberCell struct {
	table.Row
	heading string
}

func (c numberCell) text() string { return strings.Replace(c.Cell(c.heading), "−", "-", 1) }

// mark returns the number's point or comma, or "". It also reports whether that may be there to group
// thousands. For example, 1.012 is a little more than one in Britain, and more than a thousand in Germany.
func (c numberCell) mark() (mark string, mayGroup bool) {
	for _, mark := range []string{".", ","} {
		if whole, rest, found := strings.Cut(strings.TrimLeft(c.text(), "+-"), mark); found {
			return mark, len(rest) == 3 && !strings.ContainsAny(rest, "eE") && len(whole) >= 1 && len(whole) <= 3 && whole[0] != '0'
		}
	}
	return "", false
}

// readNumbers reads numbers of which only the ratios matter. It refuses one that can be read in two
// ways, unless the others show which way is right, or both ways give the same ratios.
func readNumbers(cells []numberCell) ([]float64, error) {
	var numbers []float64
	isDecimalMark, mayGroupCount, notZero := map[string]bool{}, map[string]int{}, 0
	for _, c := range cells {
		n, err := strconv.ParseFloat(strings.Replace(c.text(), ",", ".", 1), 64)
		if err != nil || !(math.Abs(n) < 1e12) {
			return nil, c.Fault("%s is %.20q; write a plain number, such as 1200 or 12.5", c.heading, c.text())
		}
		numbers = append(numbers, n)
		if n != 0 {
			notZero++
		}
		if mark, mayGroup := c.mark(); mayGroup {
			mayGroupCount[mark]++
		} else {
			isDecimalMark[mark] = true
		}
	}
	for _, c := range cells {
		if mark, mayGroup := c.mark(); mayGroup && !isDecimalMark[mark] && mayGroupCount[mark] < notZero {
			return nil, c.Fault("%s is %q, which is ambiguous: the %q may separate thousands or decimals; write %s or %s0, whichever you mean",
				c.heading, c.text(), mark, strings.Replace(c.text(), mark, "", 1), c.text())
		}
	}
	return numbers, nil
}
