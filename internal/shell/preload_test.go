package shell

import (
	"image"
	"testing"

	"glowpop/internal/locale"
	"glowpop/internal/ui"
)

func TestThePreloaderStartsAgainOnlyInAnotherLanguage(t *testing.T) {
	views := 0
	view := func(f *ui.Frame) {
		views++
		f.Picture("spark", image.Rect(0, 0, 9, 9))
	}
	p, f := preloader{lists: []func() []View{func() []View { return []View{view, view} }}}, testFrame()
	for _, c := range []struct {
		language      string
		pieces, views int
	}{{"en", 4, 2}, {"en", 0, 2}, {"zh", 3, 4}} {
		f.Words = locale.NewCatalog().Words(c.language)
		pieces := 0
		for p.next(f) {
			pieces++
		}
		if pieces != c.pieces || views != c.views {
			t.Errorf("%+v: got %d pieces of work and %d views", c, pieces, views)
		}
	}
}
