package apptest

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"glowpop/assets"
	"glowpop/display"
	"glowpop/internal/launch"
	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/pilot"
	"glowpop/panel"
)

// Picture returns what the screen shows.
func (g *Game) Picture() *image.RGBA { return g.App.Picture() }

// Upright returns the picture as a player who has turned the board sees it.
func (g *Game) Upright() *image.RGBA {
	visible := g.App.Frame.Bounds() // the margins at opposite edges are equal
	picture, upright := g.Picture(), image.NewRGBA(image.Rectangle{Max: visible.Max.Add(visible.Min)})
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			to := g.App.ToPicture(image.Pt(x, y))
			upright.SetRGBA(to.X, to.Y, picture.RGBAAt(x, y))
		}
	}
	return upright
}

// Shows reports whether a line of text in the picture contains some words.
func (g *Game) Shows(words string) bool {
	return slices.ContainsFunc(g.App.Drawn(), func(d launch.Drawn) bool { return strings.Contains(d.Text, words) })
}

// Sprites returns the places where the picture has a sprite.
func (g *Game) Sprites(name string) (places []image.Rectangle) {
	for _, d := range g.App.Drawn() {
		if d.Sprite == name {
			places = append(places, d.Rect)
		}
	}
	return places
}

// Difference returns the smallest rectangle that holds every difference.
func Difference(a, b *image.RGBA) (r image.Rectangle) {
	for i := range a.Pix {
		if x, y := i/4%a.Rect.Dx(), i/4/a.Rect.Dx(); a.Pix[i] != b.Pix[i] {
			r = r.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return r
}

// Luma returns how light a colour is, from 0 to 255.
func Luma(c color.Color) int { return int(color.GrayModel.Convert(c).(color.Gray).Y) }

// ColourDistance returns the largest difference in any channel.
func ColourDistance(a, b color.Color) int {
	p, q := color.RGBAModel.Convert(a).(color.RGBA), color.RGBAModel.Convert(b).(color.RGBA)
	r, g, bl := int(p.R)-int(q.R), int(p.G)-int(q.G), int(p.B)-int(q.B)
	return max(r, -r, g, -g, bl, -bl)
}

// LayoutFaults checks the last picture. Text must fit, the arrows must reach every zone, and the
// zones must be on the screen, separate, and hit by a tap on their centre.
func (g *Game) LayoutFaults() (faults []string) {
	f := g.App.Frame
	for _, text := range g.App.TooSmall() {
		faults = append(faults, fmt.Sprintf("%q does not fit", text))
	}
	faults = append(faults, textFaults(f, g.App.Drawn())...)
	for i, zone := range f.Zones {
		centre := g.App.ToPicture(g.Centre("%s", zone.ID))
		if !centre.In(zone.Rect) || !zone.Rect.In(f.Bounds()) || zone.Rect.Empty() {
			faults = append(faults, fmt.Sprintf("%v at %v is out of reach", zone.ID, zone.Rect))
		}
		if small := zone.ID.Name == "cell" || zone.ID.Name == "vertex"; f.Bounds().Max == image.Pt(800, 480) && !small && min(zone.Rect.Dx(), zone.Rect.Dy()) < 48 {
			faults = append(faults, fmt.Sprintf("%v is only %v", zone.ID, zone.Rect.Size()))
		}
		for _, other := range f.Zones[:i] {
			if zone.Rect.Overlaps(other.Rect) || zone.ID == other.ID {
				faults = append(faults, fmt.Sprintf("%v overlaps %v", zone.ID, other.ID))
			}
		}
	}
	if len(f.Zones) > 0 {
		if reached := g.ArrowRoutes(f.Zones[0].ID); len(reached) != len(f.Zones) {
			faults = append(faults, fmt.Sprintf("the arrows reach %d zones of %d", len(reached), len(f.Zones)))
		}
	}
	return faults
}

// MarginFaults finds the zones and texts that reach into a margin of the screen. The background may, and so may a lamp's glow.
func (g *Game) MarginFaults(percent int) (faults []string) {
	size := g.Upright().Rect.Size()
	check := func(name string, r image.Rectangle) {
		left, top := min(r.Min.X, size.X-r.Max.X), min(r.Min.Y, size.Y-r.Max.Y)
		if 100*left < percent*size.X || 100*top < percent*size.Y {
			faults = append(faults, fmt.Sprintf("%q at %v is in the margin", name, r))
		}
	}
	for _, zone := range g.App.Frame.Zones {
		check(zone.ID.String(), zone.Rect)
	}
	for _, d := range g.App.Drawn() {
		if d.Text != "" {
			check(d.Text, d.Rect)
		}
	}
	return faults
}

// textFaults finds text that is off the screen, that lies on other text, or that is too small for large text.
func textFaults(f *panel.Frame, drawn []launch.Drawn) (faults []string) {
	for i, d := range drawn {
		if d.Text == "" {
			continue
		}
		if !d.Rect.In(f.Bounds()) || f.LargeText && d.Rect.Dy() < f.Px(24) {
			faults = append(faults, fmt.Sprintf("%q is at %v", d.Text, d.Rect))
		}
		// The box of a line is a little higher than its letters.
		letters := image.Rect(d.Rect.Min.X+1, d.Rect.Min.Y+d.Rect.Dy()/4, d.Rect.Max.X-1, d.Rect.Max.Y-d.Rect.Dy()/4)
		for j, other := range drawn[:i] {
			if other.Text != "" && letters.Overlaps(other.Rect) && !hasBoxBetween(drawn[j:i], d.Rect) {
				faults = append(faults, fmt.Sprintf("%q lies on %q", d.Text, other.Text))
			}
		}
	}
	return faults
}

// hasBoxBetween reports whether a box was drawn under r, as a label has. The label may then cover other text.
func hasBoxBetween(drawn []launch.Drawn, r image.Rectangle) bool {
	return slices.ContainsFunc(drawn, func(d launch.Drawn) bool { return d.Text == "" && d.Sprite == "" && r.In(d.Rect) })
}

// EachLayout runs a test in every language, with and without large text, upright and sideways.
func EachLayout(t *testing.T, size string, test func(*testing.T, shell.Config)) {
	for i, language := range locale.NewCatalog(assets.All()).Languages() {
		for variant := range 4 {
			large, rotation := variant >= 2, display.Rotation(i%2*180+variant%2*90)
			name := fmt.Sprintf("%s-%d-%s", size, rotation, language)
			if large {
				name += "-large"
			}
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				test(t, shell.Config{Config: launch.Config{Rotation: rotation, Languages: []string{language}}, Store: pilot.Open(pilot.StateWith(store.Settings{LargeText: large}))})
			})
		}
	}
}

// Sizes splits a list of screen sizes. With -short, it returns only the first, so put the hardest there.
func Sizes(list string) []string {
	if testing.Short() {
		return strings.Fields(list)[:1]
	}
	return strings.Fields(list)
}
