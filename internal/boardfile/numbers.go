package boardfile

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// readPlaces takes a point or a comma as the decimal mark. But 1.012 is a little more than one in Britain, and more than a
// thousand in Germany. It refuses such a number, unless another shows what the mark means, or both ways give the same map.
func (t *Table) readPlaces() error {
	var texts []string
	for i := range t.Stops {
		stop := &t.Stops[i]
		for j, place := range [...]*float64{&stop.X, &stop.Y} {
			text := strings.Replace(stop.row.Cell(placeHeadings[j]), "−", "-", 1)
			n, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
			if err != nil || !(math.Abs(n) < 1e12) {
				return stop.row.Fault("%s is %.20q; write a plain number, such as 1200 or 12.5", placeHeadings[j], text)
			}
			*place, texts = n, append(texts, text)
		}
	}
	mayGroup := regexp.MustCompile(`^[-+]?[1-9]\d{0,2}([.,])\d{3}$`)
	for i, text := range texts {
		match := mayGroup.FindStringSubmatch(text)
		if match == nil {
			continue
		}
		mark := match[1]
		showsDecimals := func(other string) bool { return strings.Contains(other, mark) && !mayGroup.MatchString(other) }
		lacksMark := func(other string) bool { return !strings.Contains(other, mark) && other != "0" }
		if slices.ContainsFunc(texts, lacksMark) && !slices.ContainsFunc(texts, showsDecimals) {
			return t.Stops[i/2].row.Fault("%s is %q, which is ambiguous: the %q may separate thousands or decimals; write %s or %s0, whichever you mean",
				placeHeadings[i%2], text, mark, strings.Replace(text, mark, "", 1), text)
		}
	}
	return nil
}

var placeHeadings = [...]string{"x", "y"}

// numberText writes at most two decimals, which cannot be taken for thousands.
func numberText(n float64) string { return strconv.FormatFloat(math.Round(n*100)/100, 'f', -1, 64) }
