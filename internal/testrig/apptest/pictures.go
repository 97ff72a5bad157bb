package apptest

import (
	"fmt"
	"image"
	"image/color"
)

// Picture returns what the screen shows.
func (g *Game) Picture() *image.RGBA { return g.App.Picture() }

// Upright returns the picture as a player who has turned the board sees it.
func (g *Game) Upright() *image.RGBA {
	picture, upright := g.Picture(), image.NewRGBA(g.App.Frame().Bounds())
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			to := g.App.ToPicture(image.Pt(x, y))
			upright.SetRGBA(to.X, to.Y, picture.RGBAAt(x, y))
		}
	}
	return upright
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
	f := g.App.Frame()
	for _, text := range f.TooSmall {
		faults = append(faults, fmt.Sprintf("%q does not fit", text))
	}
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
