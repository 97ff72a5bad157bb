package journey

import (
	"image"

	"glowpop/panel"
)

// viewPicture draws a light on its way from two lit stops to two dark ones.
func viewPicture(f *panel.Frame, r image.Rectangle) {
	const lit = 2
	stops := [...]image.Point{{8, 72}, {28, 28}, {70, 72}, {92, 28}} // in percent of r
	for i, p := range stops {
		stops[i] = r.Min.Add(image.Pt(r.Dx()*p.X/100, r.Dy()*p.Y/100))
	}
	light, width := stops[lit-1].Add(stops[lit].Sub(stops[lit-1]).Mul(3).Div(5)), max(2, f.Px(3))
	f.Line(stops[0], stops[1], width, panel.Accent)
	f.Line(stops[1], light, width, panel.Accent)
	f.Line(light, stops[2], width, panel.Rail)
	f.Line(stops[2], stops[3], width, panel.Rail)
	for i, at := range stops {
		sprite := panel.SpriteName("lamp-off")
		if i < lit {
			sprite = "lamp-on"
		}
		f.Picture(sprite, panel.Around(at, r.Dy()*2/3))
	}
	f.Picture("spark", panel.Around(light, r.Dy()*2/3))
}
