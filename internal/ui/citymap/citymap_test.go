package citymap

import (
	"image"
	"testing"
	"time"

	"glowpop/assets"
	"glowpop/display"
	"glowpop/internal/launch"
	"glowpop/internal/look"
	"glowpop/internal/testrig/ramdisk"
	"glowpop/internal/ui"
	"glowpop/internal/values"
	"glowpop/panel"
)

func newFrame(t testing.TB, size, language string) *panel.Frame {
	mode, err := display.ParseMode(size + ":rgb565")
	if err != nil {
		t.Fatal(err)
	}
	fb, _ := display.NewVirtual(mode, nil)
	theme := ui.BuiltInTheme()
	store, _ := values.Open(ramdisk.New(nil), nil)
	r := panel.NewRuntime(theme.Theme, store, launch.Config{Framebuffer: fb}, time.Now())
	r.Loop.SetHooks(launch.Hooks{Shared: &ui.Shared{Theme: theme, Player: func() ui.Badge { return ui.Badge{} }}})
	r.Loop.Apply(launch.Settings{Language: language, Look: look.Night})
	return r.Frame
}

func TestNamesAreReadableOrLeftOut(t *testing.T) {
	for size, least := range map[string]int{"320x240": 0, "480x272": 20, "800x480": 25} {
		for _, language := range []string{"en", "zh"} {
			m := New(ui.Textbook)
			m.ViewWithSidebar(newFrame(t, size, language), &ui.Sidebar{}, &Lamps{}, false)
			named := 0
			for v, r := range m.names {
				if r.Empty() {
					continue
				}
				named++
				if r.Dy() < 11 {
					t.Errorf("%s %s: name %d is %d pixels high", size, language, v, r.Dy())
				}
			}
			if named < least {
				t.Errorf("%s %s: only %d cities are named", size, language, named)
			}
		}
	}
}

func TestARailCrossesOnlyWhatLiesOnIt(t *testing.T) {
	slant := rail{image.Pt(0, 0), image.Pt(100, 100)}
	for r, want := range map[image.Rectangle]bool{
		image.Rect(40, 45, 90, 55): true, image.Rect(60, 10, 90, 20): false, image.Rect(110, 110, 120, 120): false,
	} {
		if slant.crosses(&r) != want {
			t.Errorf("crossing %v is not %v", r, want)
		}
	}
}

func TestAShowEndsOnABoardThatIsAlwaysLate(t *testing.T) {
	s := Show{Lamps: []int{1, 2, 3}, Lead: time.Second, Lit: 140 * time.Millisecond, Dark: 60 * time.Millisecond}
	now, flashes := time.Unix(1, 0), 0
	for range 200 {
		next, flashed := s.Advance(now)
		now = next.Add(300 * time.Millisecond)
		if flashed {
			flashes++
		}
	}
	if !s.Over() || flashes != 3 {
		t.Errorf("over is %v, after %d flashes", s.Over(), flashes)
	}
}

func BenchmarkLayOut(b *testing.B) {
	f := newFrame(b, "800x480", "en")
	for b.Loop() {
		m := Map{board: ui.Textbook, cities: assets.Cities("en")}
		m.layOut(f, image.Rect(0, 0, 616, 480))
	}
}
