package app_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"glowpop/internal/launch"
	"glowpop/internal/look"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// luminance and contrast are as WCAG 2.2 defines them.
func luminance(c color.RGBA) float64 {
	return 0.2126*linear[c.R] + 0.7152*linear[c.G] + 0.0722*linear[c.B]
}

var linear = func() (table [256]float64) {
	for i := range table {
		v := float64(i) / 255
		table[i] = math.Pow((v+0.055)/1.055, 2.4)
		if v <= 0.04045 {
			table[i] = v / 12.92
		}
	}
	return table
}()

func contrast(a, b float64) float64 { return (max(a, b) + 0.05) / (min(a, b) + 0.05) }

// luminances returns those of the pixels in r but not in a hole, darkest first.
func luminances(picture *image.RGBA, r, hole image.Rectangle) (all []float64) {
	r = r.Intersect(picture.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if !image.Pt(x, y).In(hole) {
				all = append(all, luminance(picture.RGBAAt(x, y)))
			}
		}
	}
	slices.Sort(all)
	return all
}

// contrastIn compares what is in r with the median of the pixels just around r. A fiftieth of the
// pixels in r must reach the result, so a few stray ones do not count.
func contrastIn(picture *image.RGBA, r image.Rectangle) float64 {
	inside, around := luminances(picture, r, image.Rectangle{}), luminances(picture, r.Inset(-2), r)
	ground, few := around[len(around)/2], len(inside)/50
	return max(contrast(inside[few], ground), contrast(inside[len(inside)-1-few], ground))
}

// contrastFaults measures each text, lamp, star and button of the last picture.
func contrastFaults(g *apptest.Game, forText, forShapes float64) (faults []string) {
	f, drawn, picture := g.App.Frame, g.App.Drawn(), g.Upright()
	check := func(what any, r image.Rectangle, least float64) {
		if got := contrastIn(picture, r); got < least {
			faults = append(faults, fmt.Sprintf("%v has %.1f:1", what, got))
		}
	}
	for i, d := range drawn {
		covered := slices.ContainsFunc(drawn[i+1:], func(later launch.Drawn) bool { return later.Text == "" && later.Rect.Overlaps(d.Rect) })
		switch {
		case d.Text == "_": // it is below the middle of its line
		case d.Text != "" && !covered:
			// A letter is measured against the middle of its line, which is all that a small disc has room for.
			line := d.Rect
			line.Min.Y, line.Max.Y = line.Min.Y+line.Dy()/8, line.Max.Y-line.Dy()/8
			check(d.Text, line, forText)
		case strings.HasPrefix(d.Sprite, "lamp-") || strings.HasPrefix(d.Sprite, "star-"):
			if !slices.ContainsFunc(drawn[i+1:], func(later launch.Drawn) bool { return later.Text == "" && panel.Middle(d.Rect).In(later.Rect) }) {
				check(d.Sprite, d.Rect, forShapes)
			}
		}
	}
	for _, zone := range f.Zones {
		isButton := !zone.GridCell && slices.Contains(drawn, launch.Drawn{Rect: zone.Rect})
		if isButton && !zone.Disabled { // WCAG asks nothing of a disabled button
			edge := panel.Centred(zone.Rect, zone.Rect.Dx()/4, zone.Rect.Dy())
			edge.Max.Y = edge.Min.Y + 1
			outside, rim := luminances(picture, edge.Sub(image.Pt(0, 2)), image.Rectangle{}), luminances(picture, edge, image.Rectangle{})
			if got := contrast(outside[len(outside)/2], rim[len(rim)/2]); got < forShapes && f.Focus != zone.ID {
				faults = append(faults, fmt.Sprintf("the button %v has %.1f:1", zone.ID, got))
			}
		}
	}
	return faults
}

// The screen is large, so that the thinnest strokes have whole pixels.
func TestEveryScreenHasEnoughContrastInEveryLook(t *testing.T) {
	for _, each := range look.All() {
		t.Run(string(each), func(t *testing.T) {
			if testing.Short() && each != look.Night {
				t.Skip("-short")
			}
			t.Parallel()
			forText, forShapes := 4.5, 3.0
			if each == look.HighContrast {
				forText, forShapes = 7, 4.5
			}
			tourAll(t, "1600x960:xrgb8888", shell.Config{Store: pilot.Open(pilot.StateWith(store.Settings{Look: string(each)}))}, func(g *apptest.Game, name string) {
				for _, fault := range contrastFaults(g, forText, forShapes) {
					t.Errorf("%s: %s", name, fault)
				}
				checkLayout(g, t, name)
			})
		})
	}
}

func TestPoorContrastIsFound(t *testing.T) {
	theme := ui.BuiltInTheme()
	theme.OwnColours[look.Faint] = color.RGBA{60, 60, 110, 255}
	g := apptest.Start(t, shell.Config{Theme: theme})
	faults := strings.Join(contrastFaults(g, 10, 3), "\n") // only the brightest text has 10:1
	if !strings.Contains(faults, "Pop them all has") || !strings.Contains(faults, "the button quit has") || strings.Contains(faults, "Puzzles has") {
		t.Errorf("found %s", faults)
	}
}

// The group under the focus is drawn on a bright shape, and a primary button has the accent's colour.
func TestTheFocusShowsOnLightAndDarkAlike(t *testing.T) {
	for _, each := range look.All() {
		for _, ground := range []panel.Colour{panel.Bright, panel.Card, panel.Accent} {
			g := apptest.Start(t, shell.Config{Store: pilot.Open(pilot.StateWith(store.Settings{Look: string(each)}))},
				apptest.WithGames(apptest.PlugIn("game", func(host *shell.Host) { host.Show(filledScreen(ground)) })))
			g.Steer("game")
			if got := contrastIn(g.Picture(), image.Rect(90, 90, 210, 210)); got < 3 {
				t.Errorf("in the look %s, on colour %d, the focus has %.1f:1", each, ground, got)
			}
		}
	}
}

type filledScreen panel.Colour

func (s filledScreen) View(f *panel.Frame) {
	f.Fill(f.Bounds(), panel.Colour(s))
	f.Zone(panel.Named("square"), image.Rect(100, 100, 200, 200), panel.Traits{})
}
func (filledScreen) Tap(panel.ID) {}
