package panel

import (
	"image"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"

	"glowpop/assets"
	"glowpop/display"
	"glowpop/internal/look"
)

func frameOf(t *testing.T, size string) (*Frame, *display.Framebuffer) {
	return frameIn(t, size, look.NewTheme(assets.All()))
}

func frameIn(t *testing.T, size string, theme *look.Theme) (*Frame, *display.Framebuffer) {
	mode, _ := display.ParseMode(size + ":xrgb8888")
	fb, err := display.NewVirtual(mode, nil)
	if err != nil {
		t.Fatal(err)
	}
	f := newFrame(theme, func(error) {})
	f.Words = theme.Strings.Words("en")
	f.setScreen(display.NewScreen(fb, 0))
	f.setLook(look.Night)
	return f, fb
}

// finish ends the picture, and returns it.
func finish(f *Frame, fb *display.Framebuffer) *image.RGBA {
	f.end()
	f.present()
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
		f, _ := frameOf(t, size)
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
		f, fb := frameOf(t, "800x480")
		blank := finish(f, fb)
		f.begin(notice{})
		f.Paragraph(place, text, Style{Size: Large})
		drawn := differences(blank, finish(f, fb))
		if drawn.Empty() || !drawn.In(place.Inset(-2)) || (len(f.tooSmall) > 0) != cramped {
			t.Errorf("%.20q covers %v, and these are cramped: %.20q", text, drawn, f.tooSmall)
		}
	}
}

func TestAnUnknownSpriteDrawsNothing(t *testing.T) {
	f, fb := frameOf(t, "320x240")
	blank := finish(f, fb)
	f.begin(notice{})
	f.Picture("misspelt", f.Bounds())
	if drawn := differences(blank, finish(f, fb)); !drawn.Empty() {
		t.Errorf("it covers %v", drawn)
	}
}

func TestArrowsLeadToTheNearestZoneThatWay(t *testing.T) {
	var zones Zones
	for i := range 9 {
		zones = append(zones, Zone{ID: Named("cell", i/3, i%3), Rect: image.Rect(0, 0, 10, 10).Add(image.Pt(i%3, i/3).Mul(12))})
	}
	for direction, want := range map[image.Point]string{{1, 0}: "cell/0/2", {-1, 0}: "cell/0/0", {0, 1}: "cell/1/1", {0, -1}: "cell/0/1"} {
		if got := zones.Neighbour(Named("cell", 0, 1), direction).String(); got != want {
			t.Errorf("%v leads to %s, want %s", direction, got, want)
		}
	}
}

func TestTheFontsAreAskedInTurn(t *testing.T) {
	draw := func(text string, own, extra *sfnt.Font) *image.RGBA {
		theme := look.NewTheme(assets.Basics())
		theme.Font, theme.ExtraFont = own, extra
		f, fb := frameIn(t, "320x240", theme)
		f.Text(f.Bounds(), text, Style{Size: Huge})
		return finish(f, fb)
	}
	other, _ := sfnt.Parse(goregular.TTF)
	alike := func(a, b *image.RGBA) bool { return differences(a, b).Empty() }
	if !alike(draw("Ж", nil, nil), draw("?", nil, nil)) || alike(draw("Ж", nil, other), draw("?", nil, nil)) || !alike(draw("A", nil, other), draw("A", nil, nil)) {
		t.Error("an extra font does not come after the built-in one")
	}
	if alike(draw("A", other, nil), draw("A", nil, nil)) || !alike(draw("中", other, nil), draw("中", nil, nil)) {
		t.Error("a program's own font does not come before the built-in one")
	}
}

func TestAParagraphBreaksNoNumberInTwo(t *testing.T) {
	for width := 70; width < 200; width += 7 {
		f, fb := frameOf(t, "320x240")
		blank := finish(f, fb)
		f.begin(notice{})
		f.Paragraph(image.Rect(0, 0, width, 200), "A 000000000000", Style{})
		if drawn := differences(blank, finish(f, fb)); drawn.Dx() < f.Width("000000000000", 9)-2 {
			t.Errorf("in %d px, the longest line has only %d", width, drawn.Dx())
		}
	}
}

func TestADryRunDrawsNothingAndQueuesEachSpriteOnce(t *testing.T) {
	f, fb := frameOf(t, "320x240")
	empty := finish(f, fb)
	f.begin(notice{})
	view := func(f *Frame) {
		f.Busy = true
		f.Fill(f.Bounds(), Bright)
		f.Picture("lamp-on", image.Rect(0, 0, 50, 50))
		f.Picture("lamp-on", image.Rect(50, 0, 100, 50))
		f.Text(f.Bounds(), "A", Style{Size: Huge})
		f.Zone(Named("zone"), f.Bounds(), Traits{})
	}
	described := f.dryRun(view)
	if !described.Busy || len(described.Zones) != 1 || f.Busy || len(f.Zones) > 0 || !differences(empty, finish(f, fb)).Empty() {
		t.Errorf("the dry run gave %+v, and left %+v", described, f.Zones)
	}
	for _, want := range []int{2, 0} {
		made := len(f.sprites.queue)
		for _, key := range f.sprites.queue {
			f.cached(key)
		}
		f.sprites.queue = nil
		if made != want {
			t.Errorf("%d sprites were queued, want %d", made, want)
		}
		f.dryRun(view)
	}
}

func TestAButtonsTraitsReachItsZone(t *testing.T) {
	f, _ := frameOf(t, "320x240")
	traits := Traits{Reach: 7, GridCell: true}
	f.Button(f.Bounds(), Button{ID: Named("a"), Traits: traits})
	if f.Zones[0].Traits != traits {
		t.Errorf("got %+v", f.Zones[0])
	}
}
