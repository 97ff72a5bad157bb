package theme

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/image/font/gofont/goregular"
)

func TestTheWrittenTablesHaveAByteOrderMark(t *testing.T) {
	files := written(t)
	for _, name := range []string{"board.tsv", "colours.tsv", "strings.tsv"} {
		if !strings.HasPrefix(files[name], "\xef\xbb\xbf") {
			t.Errorf("%s starts with %.3q", name, files[name])
		}
	}
}

// grid returns a board of five rows, whose columns and rows have the same places.
func grid(places string) string {
	text, at := "vertex;x;y;neighbours\n", strings.Fields(places)
	for v := range 25 {
		text += fmt.Sprintf("%d;%s;%s;%d\n", v, at[v%5], at[v/5], (v+1)%25)
	}
	return text
}

func TestANumberIsRefusedOnlyIfItIsAmbiguous(t *testing.T) {
	plain, _, _ := load(t, plenty, map[string]string{"board.csv": grid("1 2 3 4 5")})
	for places, want := range map[string]string{
		"512 762 1.012 1.262 1.512":     `line 4: x is "1.012", which is ambiguous: the "." may separate thousands or decimals; write 1012 or 1.0120`,
		"512 762 1,012 1,262 1,512":     `line 4: x is "1,012", which is ambiguous`,
		"-1.000 -500 0 500 1.000":       `line 2: x is "-1.000", which is ambiguous`,
		"512,5 762 1.012 1.262 1.512":   `line 4: x is "1.012", which is ambiguous`,
		"1.012,5 2 3 4 5":               `line 2: x is "1.012,5"; write a plain number`,
		"0 1.012 2.024 3.036 4.048":     "", // both readings give the same map
		"1,012 2,012 3,012 4,012 5,012": "",
		"39 39.125 39.25 39.375 39.5":   "", // 39.5 shows what the point means
		"500 1000 1.5e3 2000 2500":      "",
		"0.512 0.762 1.012 1.262 1.512": "",
	} {
		theme, _, err := load(t, plenty, map[string]string{"board.csv": grid(places)})
		if want != "" && !strings.Contains(fmt.Sprint(err), want) || want == "" && err != nil {
			t.Errorf("%s: got %v, want %q", places, err, want)
		}
		if diff := cmp.Diff(plain.Board.Cities("en"), theme.Board.Cities("en")); err == nil && diff != "" {
			t.Errorf("%s: %s", places, diff)
		}
	}
}

func TestEachMistakeInATableGetsTheCureThatWorks(t *testing.T) {
	board := grid("1 2 3 4 5")
	for _, c := range [][3]string{
		{"board.csv", "My map\n" + strings.Replace(board, "neighbours", "Neighbour", 1), `line 2: the heading "neighbours" is missing; rename the column "neighbour" to that`},
		{"board.csv", strings.Replace(board, ";y;", ";en;", 1), `line 1: the heading "y" is missing; write it above its column`},
		{"colours.csv", "name,colours\ntext,#000", `the heading "colour" is missing; rename the column "colours" to that`},
		{"strings.csv", "quit,Leave", "no line has the headings that are needed (key); write them in the first row"},
		{"board.csv", "PK\x03\x04\x14\x00\x06\x00", "save it as CSV"},
		{"board.xlsx", "PK", "board.xlsx is not used; save it as CSV"},
		{"Colors.ods", "PK", "save it as CSV, and choose \"CSV UTF-8\" in Excel; name it colours.csv"},
		{"IMG_2041.JPG", "", "rename it background.jpg for the whole screen, or board.jpg to play on it"},
		{"IMG_2041.HEIC", "", "it is a HEIC photo, as phones take them, which the game cannot read; convert it to a JPEG"},
		{"strings.csv", "key,el\nname.letters,αβγδεζηθικλμνξοπρστυφχψωабвгдежзийклмнопрстуфхцчшщ", "line 2: the keyboard has room for only 46 letters"},
		{"plan.gif", "", "save it as a PNG"},
		{"lamp_on.jpg", "", "the nearest name is lamp-on.png"},
		{"mine.woff2", "", "use the font's .ttf or .otf file"},
	} {
		_, warnings, err := load(t, plenty, map[string]string{c[0]: c[1]})
		if got := fmt.Sprint(warnings, err); !strings.Contains(got, c[2]) {
			t.Errorf("%s: got %s, want %s", c[0], got, c[2])
		}
	}
}

func TestATablePastALimitIsRefused(t *testing.T) {
	var columns, keys string
	for i := range 28000 {
		columns += fmt.Sprintf("\tx%c%c-%d", 'a'+i%26, 'a'+i/26%26, i/676)
	}
	for i := range 1000 {
		keys += fmt.Sprintf("key%d\tx\n", i)
	}
	for _, c := range [][3]string{
		{"strings.tsv", "key" + columns + "\nquit\tx\n", "line 1: there are 28001 columns, and the limit is 50"},
		{"board.tsv", "vertex\tx\ty\tneighbours" + columns, "line 1: there are 28004 columns"},
		{"colours.tsv", "name\tcolour\n" + strings.Repeat("text\t#000\n", 5001), "line 5002: there are more than 5000 rows"},
		{"strings.tsv", "key\ten\n" + keys, "990 more keys are unknown"},
		{"strings.tsv", "key\ten" + strings.Repeat("\t", 16000) + "\nqiut\tx\n", `no string is called "qiut"`}, // Excel's empty columns do not count
	} {
		_, warnings, err := load(t, plenty, map[string]string{c[0]: c[1]})
		if got := fmt.Sprint(warnings, err); !strings.Contains(got, c[2]) || strings.Count(got, "\n") > 11 {
			t.Errorf("%s: got %.2000s, want %s", c[0], got, c[2])
		}
	}
}

func TestAFontThatCannotDrawIsNamed(t *testing.T) {
	// A font without this table has no outlines, like one of bitmaps. It still parses.
	font := strings.Replace(string(goregular.TTF), "glyf", "glyg", 1)
	_, warnings, err := load(t, plenty, map[string]string{"mine.ttf": font, "strings.tsv": "key\tru\nquit\tВыход\n"})
	if err != nil || !strings.Contains(warnings, `mine.ttf: its glyphs for "Выход" cannot be drawn`) {
		t.Errorf("got %v and %s", err, warnings)
	}
}
