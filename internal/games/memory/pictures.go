package memory

import (
	"image"
	"slices"

	"glowpop/internal/ui/citymap"
	"glowpop/panel"
)

func viewPicture(f *panel.Frame, r image.Rectangle) {
	// x and y are in percent of r. A rail joins each lamp to an earlier one.
	lamps := [...]struct{ x, y, from int }{{8, 24, 0}, {26, 52, 0}, {48, 20, 1}, {52, 76, 1}, {72, 46, 2}, {92, 18, 4}, {90, 80, 4}, {12, 84, 1}}
	at := func(i int) image.Point { return r.Min.Add(image.Pt(r.Dx()*lamps[i].x/100, r.Dy()*lamps[i].y/100)) }
	f.Line(at(3), at(4), max(1, f.Px(3)), panel.Rail)
	for i := 1; i < len(lamps); i++ {
		f.Line(at(lamps[i].from), at(i), max(1, f.Px(3)), panel.Rail)
	}
	for i := range lamps {
		sprite := panel.SpriteName("lamp-off")
		if slices.Contains([]int{1, 2, 6}, i) {
			sprite = "lamp-on"
		}
		f.Picture(sprite, panel.Around(at(i), r.Dy()/2))
	}
}

// viewMedal draws a trophy in front of the map.
func viewMedal(f *panel.Frame, cities *citymap.Map) {
	radius := min(cities.Px(84), min(cities.Room().Dx(), cities.Room().Dy())/5)
	medal := panel.Around(panel.Middle(cities.Room()), 2*radius)
	f.Box(medal, radius, panel.Card)
	f.Outline(medal, radius, max(2, radius*5/84), panel.Accent)
	f.Icon("icon-trophy", medal.Inset(radius*2/5), panel.Accent)
}
