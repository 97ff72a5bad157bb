package panel

import (
	"flag"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func spans(parts []image.Rectangle) (text string) {
	for _, r := range parts {
		text += fmt.Sprintf("%d-%d ", r.Min.X, r.Max.X)
	}
	return strings.TrimSpace(text)
}

func TestHowColumnsDivideTheirRoom(t *testing.T) {
	f, _ := frameOf(t, "800x480")
	for want, widths := range map[string][]Length{
		"0-50 60-200":          {50, Share},
		"0-63 73-199":          {Share, 2 * Share},
		"0-95 105-105 105-200": {Share, 0, Share},
		"55-85 95-145":         {30, 50},
		"0-142 152-199":        {300, 100},
		"0-190 200-200":        {500, Share},
	} {
		if got := spans(f.Columns(image.Rect(0, 0, 200, 9), Gap, widths...)); got != want {
			t.Errorf("%v gave %s, want %s", widths, got, want)
		}
	}
}

func TestPartsStayInsideTheirRoomAndApart(t *testing.T) {
	f, _ := frameOf(t, "321x241")
	flag.Set("rapid.seed", "1")
	rapid.Check(t, func(t *rapid.T) {
		f.begin(notice{})
		room := image.Rect(0, 0, rapid.IntRange(1, 400).Draw(t, "width"), rapid.IntRange(1, 400).Draw(t, "height")).Add(image.Pt(7, 9))
		gap := Length(rapid.IntRange(0, 30).Draw(t, "gap"))
		lengths := rapid.SliceOfN(rapid.SampledFrom([]Length{0, 1, Gap, ButtonWidth, Share, 3 * Share}), 0, 9).Draw(t, "lengths")
		for _, parts := range [][]image.Rectangle{f.Rows(room, gap, lengths...), f.Columns(room, gap, lengths...), f.Grid(room, gap, len(lengths), 3)} {
			for i, part := range parts {
				if !part.In(room) || part != part.Canon() || slices.ContainsFunc(parts[:i], part.Overlaps) {
					t.Fatalf("%v in %v", parts, room)
				}
			}
		}
	})
}

func TestAPagerGoesRoundAndFollowsAListThatShrinks(t *testing.T) {
	p := Pager{Items: 20, PerPage: 8}
	shown := func() string { return fmt.Sprint(p.Shown()) }
	var got []string
	for _, zone := range []string{"page/next", "other", "page/next", "page/next", "page/previous"} {
		p.Tap(Named(zone))
		got = append(got, shown())
	}
	for _, p.Items = range []int{9, 0} {
		got = append(got, shown())
	}
	if want := []string{"8 16", "8 16", "16 20", "0 8", "16 20", "8 9", "0 0"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
