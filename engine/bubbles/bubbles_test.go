package bubbles

import (
	"slices"
	"strings"
	"testing"
)

func mustParse(t interface{ Fatal(...any) }, text string) Board {
	boards, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return boards[0]
}

// The expected rows come from an independent implementation of the recipe in docs/reference.md.
func TestDealsNeverChange(t *testing.T) {
	for d, want := range map[Deal][2]string{
		{10, 1}:       {"RRBBGBRBBY", "GYGYYRYGRR"},
		{20, MaxDeal}: {"RBBBYGBYRBGGBGGRGBYB", "YBGBBYBBYGRYRGBGYGBR"},
	} {
		b, _ := d.Board()
		if rows := b.Rows(); rows[0] != want[0] || rows[d.Size-1] != want[1] {
			t.Errorf("%v is now %v", d, rows)
		}
	}
}

func TestColoursAreEquallyLikely(t *testing.T) {
	var counts [Violet + 1]int
	for number := 1; number <= 100; number++ {
		b, _ := Deal{20, number}.Board()
		for _, colour := range b.All() {
			counts[colour]++
		}
	}
	for _, n := range counts[Red : Blue+1] {
		if n < 9700 || n > 10300 {
			t.Fatalf("40000 bubbles fell out as %v", counts)
		}
	}
}

func TestADealWithNoMoveIsDealtAgain(t *testing.T) {
	draws := []Colour{Red, Blue, Blue, Red, Green, Green, Red, Blue}
	b := deal(2, func() (c Colour) { c, draws = draws[0], draws[1:]; return c })
	if !slices.Equal(b.Rows(), []string{"GG", "RB"}) {
		t.Errorf("dealt %v", b.Rows())
	}
}

func TestResumeRefusesWhatCannotHaveBeenPlayed(t *testing.T) {
	for _, c := range []struct {
		deal   Deal
		moves  []Cell
		played int
	}{{Deal{9, 1}, nil, 0}, {Deal{21, 1}, nil, 0}, {Deal{10, 0}, nil, 0}, {Deal{10, 1}, []Cell{{0, 99}}, 1}, {Deal{10, 1}, nil, 1}, {Deal{10, 1}, nil, -1}} {
		if _, err := Resume(c.deal, c.moves, c.played); err == nil {
			t.Errorf("accepted %v", c)
		}
	}
}

func TestParseReadsBoardsAsPeopleSaveThem(t *testing.T) {
	want := []Board{mustParse(t, ".YG\nRYB"), mustParse(t, "BB")}
	for _, text := range []string{
		"\ufeff.YG\r\nRYB\r\n\r\nBB\r\n", ".yg\rryb\r\rbb", "\n\n. Y G \n\tR\tY\tB\n \n\n\nB B\n\n",
		".12\n013\n\n33", "# two boards\n.YG # top\n# bottom\nRYB\n\nBB",
	} {
		if got, err := Parse(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
}

func TestParseNamesTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"RR\n\nRGB\nRG":           "line 4: this row has 2 cells",
		"RG\nRG\nR.":              "line 3: column 2 is empty here under a floating",
		"RG\r\nR5":                "line 2: '5' is not a cell",
		"R\x1b":                   `line 1: '\x1b' is not a cell`,
		strings.Repeat("R", 21):   "line 1: a row has at most 20",
		strings.Repeat("R\n", 21): "line 21: a board has at most 20",
		" \n":                     "there is no board",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
