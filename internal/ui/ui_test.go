package ui_test

import (
	"image"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"

	"glowpop/display"
	"glowpop/internal/ui"
)

func newFrame(t *testing.T, size string) (*ui.Frame, *display.Framebuffer) {
	mode, _ := display.ParseMode(size + ":xrgb8888")
	fb, err := display.NewVirtual(mode, nil)
	if err != nil {
		t.Fatal(err)
	}
	theme := ui.BuiltInTheme()
	f := &ui.Frame{Canvas: ui.NewCanvas(display.NewScreen(fb, 0), theme), Words: theme.Strings.Words("en"), Input: &ui.Input{}}
	f.Begin(ui.Notice{})
	return f, fb
}

// finish ends the picture, and returns it.
func finish(f *ui.Frame, fb *display.Framebuffer) *image.RGBA {
	f.End()
	f.Present()
	picture, _ := fb.Snapshot()
	return picture
}

// differences returns the smallest rectangle that holds them all.
func differences(a, b *image.RGBA) (r image.Rectangle) {
	for i := range a.Pix {
		if x, y := i/4%a.Rect.Dx(), i/4/a.Rect.Dx(); a.Pix[i] != b.Pix[i] {
			r = r.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return r
}

func TestEveryScreenHasAtLeast640By480Units(t *testing.T) {
	for _, size := range []string{"320x240", "240x320", "480x272", "320x320", "1280x240", "1080x1920"} {
		f, _ := newFrame(t, size)
		long, short := max(f.Area.Dx(), f.Area.Dy()), min(f.Area.Dx(), f.Area.Dy())
		if long < f.Px(640)-1 || short < f.Px(480)-1 || !f.Area.In(f.Bounds()) {
			t.Errorf("%s has the area %v, where 640 units are %d", size, f.Area, f.Px(640))
		}
	}
}

func TestTextStaysInItsPlaceOrIsListedAsCramped(t *testing.T) {
	place := image.Rect(100, 100, 220, 190)
	for text, cramped := range map[string]bool{
		"Some words that need to wrap":  false,
		"没有空格的中文句子，也要换行。":               false,
		strings.Repeat("far too ", 100): true,
	} {
		f, fb := newFrame(t, "800x480")
		blank := finish(f, fb)
		f.Begin(ui.Notice{})
		f.Paragraph(place, text, ui.Style{Size: ui.Large, Colour: ui.Bright})
		drawn := differences(blank, finish(f, fb))
		if drawn.Empty() || !drawn.In(place.Inset(-2)) || (len(f.TooSmall) > 0) != cramped {
			t.Errorf("%.20q covers %v, and these are cramped: %.20q", text, drawn, f.TooSmall)
		}
	}
}

func TestANoticeCoversNoButtonAndNoBoard(t *testing.T) {
	bar := ui.Sidebar{Left: ui.HomeButton(), Caption: "Player", Headline: "123", Note: "Rank 1", Actions: ui.Actions{{ID: ui.Named("next"), Label: "Next"}}}
	for _, size := range []string{"320x240", "240x320", "800x480", "480x800"} {
		for name, layout := range map[string]func(*ui.Frame) image.Rectangle{
			"stage": func(f *ui.Frame) image.Rectangle { board, _ := f.DrawSidebar(1, 1, &bar); return board },
			"page":  func(f *ui.Frame) image.Rectangle { return f.Page("Title") },
		} {
			f, fb := newFrame(t, size)
			layout(f)
			plain := finish(f, fb)
			f.Begin(ui.Notice{Long: "Scores are not being kept: saving failed.", Short: "Not saved yet"})
			board := layout(f)
			notice := differences(plain, finish(f, fb))
			if notice.Empty() || notice.Overlaps(board) || len(f.TooSmall) > 0 {
				t.Errorf("%s %s: the notice is at %v, and %q are cramped", size, name, notice, f.TooSmall)
			}
			for _, zone := range f.Zones {
				if notice.Overlaps(zone.Rect) {
					t.Errorf("%s %s: the notice at %v covers %v", size, name, notice, zone.ID)
				}
			}
		}
	}
}

func TestAnUnknownSpriteDrawsNothing(t *testing.T) {
	f, fb := newFrame(t, "320x240")
	blank := finish(f, fb)
	f.Begin(ui.Notice{})
	f.Picture("misspelt", f.Bounds())
	if drawn := differences(blank, finish(f, fb)); !drawn.Empty() {
		t.Errorf("it covers %v", drawn)
	}
}

func TestArrowsLeadToTheNearestZoneThatWay(t *testing.T) {
	var zones ui.Zones
	for i := range 9 {
		zones = append(zones, ui.Zone{ID: ui.Named("cell", i/3, i%3), Rect: image.Rect(0, 0, 10, 10).Add(image.Pt(i%3, i/3).Mul(12))})
	}
	for direction, want := range map[image.Point]string{{1, 0}: "cell/0/2", {-1, 0}: "cell/0/0", {0, 1}: "cell/1/1", {0, -1}: "cell/0/1"} {
		if got := zones.Neighbour(ui.Named("cell", 0, 1), direction).String(); got != want {
			t.Errorf("%v leads to %s, want %s", direction, got, want)
		}
	}
}

// Cutting from the end, a character at a time, would not finish this within the test's time limit.
func TestShortenCountsCharactersAndReadsNoFurther(t *testing.T) {
	if got := ui.Shorten("a小明"+strings.Repeat("x", 10<<20), 3); got != "a小明" {
		t.Errorf("got %.20q", got)
	}
	if got := ui.Shorten("ab", 3); got != "ab" {
		t.Errorf("got %q", got)
	}
}

func TestAThemesFontDrawsWhatOursLacks(t *testing.T) {
	draw := func(text string, extra *sfnt.Font) *image.RGBA {
		f, fb := newFrame(t, "320x240")
		f.Theme.ExtraFont = extra
		f.Canvas = ui.NewCanvas(display.NewScreen(fb, 0), f.Theme)
		f.Text(f.Bounds(), text, ui.Style{Size: ui.Huge, Colour: ui.Bright})
		return finish(f, fb)
	}
	extra, _ := sfnt.Parse(goregular.TTF)
	alike := func(a, b *image.RGBA) bool { return differences(a, b).Empty() }
	if !alike(draw("Ж", nil), draw("?", nil)) || alike(draw("Ж", extra), draw("?", nil)) || !alike(draw("A", extra), draw("A", nil)) {
		t.Error("the fonts are not asked in turn")
	}
}

func TestAParagraphBreaksNoNumberInTwo(t *testing.T) {
	for width := 70; width < 200; width += 7 {
		f, fb := newFrame(t, "320x240")
		blank := finish(f, fb)
		f.Begin(ui.Notice{})
		f.Paragraph(image.Rect(0, 0, width, 200), "A 000000000000", ui.Style{Size: ui.Body, Colour: ui.Bright})
		if drawn := differences(blank, finish(f, fb)); drawn.Dx() < f.Width("000000000000", 9)-2 {
			t.Errorf("in %d px, the longest line has only %d", width, drawn.Dx())
		}
	}
}

func TestAPairOfOneActionIsOneWideButton(t *testing.T) {
	for _, size := range []string{"800x480", "480x800"} {
		var zones [2]ui.Zones
		for i, pair := range []bool{false, true} {
			f, _ := newFrame(t, size)
			f.DrawSidebar(1, 1, &ui.Sidebar{Pair: pair})
			f.DrawSidebar(1, 1, &ui.Sidebar{Pair: pair, Actions: ui.Actions{{ID: ui.Named("only")}}})
			zones[i] = f.Zones
		}
		if len(zones[1]) != 1 || zones[1][0] != zones[0][0] {
			t.Errorf("%s: got %v, want %v", size, zones[1], zones[0])
		}
	}
}

func TestADryRunDrawsNothingAndQueuesEachSpriteOnce(t *testing.T) {
	f, fb := newFrame(t, "320x240")
	empty := finish(f, fb)
	f.Begin(ui.Notice{})
	view := func(f *ui.Frame) {
		f.Busy = true
		f.Fill(f.Bounds(), ui.Bright)
		f.Picture("lamp-on", image.Rect(0, 0, 50, 50))
		f.Picture("lamp-on", image.Rect(50, 0, 100, 50))
		f.Text(f.Bounds(), "A", ui.Style{Size: ui.Huge})
		f.Zone(ui.Named("zone"), f.Bounds(), ui.Traits{})
	}
	described := f.DryRun(view)
	if !described.Busy || len(described.Zones) != 1 || f.Busy || len(f.Zones) > 0 || !differences(empty, finish(f, fb)).Empty() {
		t.Errorf("the dry run gave %+v, and left %+v", described, f.Description)
	}
	for _, want := range []int{2, 0} {
		made := 0
		for f.MakeQueuedSprite() {
			made++
		}
		if made != want {
			t.Errorf("%d sprites were queued, want %d", made, want)
		}
		f.DryRun(view)
	}
}

func TestAButtonsTraitsReachItsZone(t *testing.T) {
	f, _ := newFrame(t, "320x240")
	traits := ui.Traits{Reach: 7, GridCell: true}
	f.Button(f.Bounds(), ui.Button{ID: ui.Named("a"), Traits: traits})
	if f.Zones[0].Traits != traits {
		t.Errorf("got %+v", f.Zones[0])
	}
}
