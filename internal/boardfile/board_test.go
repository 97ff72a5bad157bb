package boardfile

import (
	"flag"
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"glowpop/internal/table"
	"glowpop/internal/ui"
)

func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1") // the command line can still choose another
	m.Run()
}

var photo = Picture{image.Pt(1200, 900), 7}

func parse(text string) (Table, error) {
	rows, err := table.Read(strings.NewReader(text), NeededHeadings...)
	if err != nil {
		return Table{}, err
	}
	return Parse(rows)
}

func board(text string, picture Picture) (*ui.Board, error) {
	t, err := parse(text)
	if err != nil {
		return nil, err
	}
	return t.Board(picture)
}

// rows returns a table with so many stops, in rows of eight.
func rows(stops int) string {
	text := "vertex\ten\tx\ty\tneighbours\trails\tboard\n"
	for v := range stops {
		text += fmt.Sprintf("%d\tStop %[1]d\t%d\t%d\n", v, 100+140*(v%8), 100+170*(v/8))
	}
	return text
}

func TestABoardHasFromSixToFortyStops(t *testing.T) {
	for stops, want := range map[int]string{0: "only 0 stops", 5: "only 5 stops, and a board needs at least 6", 6: "<nil>", 40: "<nil>", 41: "line 42: there are 41 stops"} {
		for _, picture := range []Picture{{}, photo} {
			b, err := board(rows(stops), picture)
			if !strings.Contains(fmt.Sprint(err), want) || err == nil && (b.Stops() != stops || len(b.Cities("en")) != stops) {
				t.Errorf("%d stops: %v", stops, err)
			}
		}
	}
}

func TestAMistakeIsBlamedOnItsOwnLine(t *testing.T) {
	textbook := string(TableOf(ui.Textbook, nil).Text('\t'))
	for _, c := range []struct {
		text, from, to string
		picture        Picture
		want           string
	}{
		{textbook, "\t562\t", "\t5620\t", Picture{}, "line 2: the place 5620, 32 is so far from the others"},
		{textbook, "\t515\t80\t", "\t515\t-8000\t", Picture{}, "line 4: the place 515, -8000 is so far"},
		{textbook, "\t515\t80\t", "\t550\t40\t", Picture{}, "line 4: the lamp overlaps that of line 2"},
		{rows(9), "\t520\t", "\t5200\t", photo, "line 5: the place 5200, 100 is outside the picture, which has 1200x900 pixels"},
		{rows(9), "\t520\t", "\t390\t", photo, "line 5: the stop is too near that of line 4; keep them at least 42 pixels apart"},
		{rows(9), "\t520\t100", "\t520\t100\t\tno", photo, `line 5: rails is "no"`},
	} {
		if _, err := board(strings.Replace(c.text, c.from, c.to, 1), c.picture); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestNamesAndPlacesAreNoPartOfABoardsID(t *testing.T) {
	id := func(text string, picture Picture) string {
		b, err := board(text, picture)
		if err != nil {
			t.Fatal(err)
		}
		return b.ID
	}
	edited := func(from, to string) string { return strings.Replace(rows(9), from, to, 1) }
	first, retouched := id(rows(9), photo), Picture{photo.Size, 8}
	for _, text := range []string{edited("Stop 3", "Mill"), edited("\t520\t", "\t530\t"), edited("\t520\t100", "\t520\t100\t\tHidden")} {
		if got := id(text, photo); got != first {
			t.Errorf("%s and %s differ, for %s", got, first, text)
		}
	}
	for _, other := range []string{id(rows(10), photo), id(rows(9), retouched), id(rows(9), Picture{}), id(edited("\t520\t100", "\t520\t100\t1"), photo)} {
		if other == first {
			t.Errorf("another board is %s too", first)
		}
	}
	named := edited("\t520\t100", "\t520\t100\t1\t\tOur town")
	if id(named, photo) != "9-our town" || id(named, retouched) != "9-our town" {
		t.Errorf("a named board is %s", id(named, retouched))
	}
}

func TestAnyEditedTableReadsBackAsItWas(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var edited Table
		for range rapid.IntRange(1, ui.MaxStops).Draw(t, "steps") {
			edited.Add(float64(rapid.IntRange(0, 400000).Draw(t, "x"))/100, float64(rapid.IntRange(0, 3000).Draw(t, "y")))
			stop := rapid.IntRange(0, len(edited.Stops)-1)
			a, b := stop.Draw(t, "a"), stop.Draw(t, "b")
			edited.SetRail(a, b, a != b && !edited.HasRail(a, b))
			edited.SetName(a, rapid.SampledFrom([]string{"en", "zh"}).Draw(t, "language"), rapid.SampledFrom([]string{"", `"Big", tower`, "塔; 1"}).Draw(t, "name"))
			if len(edited.Stops) > 1 && rapid.IntRange(0, 3).Draw(t, "remove") == 0 {
				edited.Remove(b)
			}
		}
		edited.HidesRails = rapid.Bool().Draw(t, "hidden")
		text := edited.Text(rapid.SampledFrom([]rune{'\t', ','}).Draw(t, "separator"))
		read, err := parse(string(text))
		if diff := cmp.Diff(string(edited.Text('\t')), string(read.Text('\t'))); err != nil || diff != "" || read.Rails() != edited.Rails() {
			t.Fatal(err, diff)
		}
	})
}
