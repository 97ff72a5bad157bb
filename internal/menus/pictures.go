package menus

import (
	"image"

	"glowpop/panel"
)

// viewPodium draws three steps, with a trophy and two stars on them.
func viewPodium(f *panel.Frame, r image.Rectangle) {
	steps := f.Grid(f.Fit(r, 300, panel.Share), panel.Tight, 3, 1)
	for i, place := range [...]int{2, 1, 3} {
		prize := panel.Huge
		if place == 1 {
			prize = 84
		}
		rows := f.Rows(steps[i], panel.Tight, panel.Share, prize, panel.Length(140-30*place))
		f.Box(rows[2], f.Px(panel.Gap), panel.Raised)
		f.Text(rows[2], f.Number(place), panel.Style{Size: panel.Large, Colour: panel.Quiet})
		if place == 1 {
			f.Icon("icon-trophy", f.Square(rows[1], panel.Share), panel.Accent)
		} else {
			f.Picture("star-on", f.Square(rows[1], panel.Share))
		}
	}
}

// viewEmblem draws a lamp between four bubbles.
func viewEmblem(f *panel.Frame, middle image.Point) {
	at := func(x, y panel.Length) image.Point { return middle.Add(image.Pt(f.Px(x), f.Px(y))) }
	bubbles := [...]struct {
		sprite     panel.SpriteName
		size       panel.Length
		at, railTo image.Point
	}{
		{"bubble-red", 46, at(-172, 30), at(-96, 6)},
		{"bubble-yellow", 58, at(-96, 6), middle},
		{"bubble-green", 58, at(96, 6), middle},
		{"bubble-blue", 46, at(172, 30), at(96, 6)},
	}
	for _, bubble := range bubbles {
		f.Line(bubble.at, bubble.railTo, max(1, f.Px(3)), panel.Rail)
	}
	f.Picture("lamp-on", panel.Around(middle, f.Px(192)))
	for _, bubble := range bubbles {
		f.Picture(bubble.sprite, panel.Around(bubble.at, f.Px(bubble.size)))
	}
}
