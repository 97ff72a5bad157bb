package check

import (
	"image"

	"glowpop/panel"
)

var black, grey, white = panel.RGB(0x000000), panel.RGB(0x8c8c8c), panel.RGB(0xffffff)

func viewBorder(f *panel.Frame) {
	f.Fill(f.Bounds(), white)
	f.Fill(f.Bounds().Inset(max(2, f.Px(3))), black)
}

// viewPattern draws lines of one pixel. With a wrong stride, the upright ones lean or break up.
// With a wrong depth or a scaled picture, they differ in colour or in width.
func viewPattern(f *panel.Frame) {
	screen := f.Bounds()
	f.Fill(screen, black)
	for at := f.Px(8); at < max(screen.Max.X, screen.Max.Y); at += f.Px(16) {
		f.Fill(image.Rect(at, 0, at+1, screen.Max.Y).Intersect(screen), grey)
		f.Fill(image.Rect(0, at, screen.Max.X, at+1).Intersect(screen), grey)
	}
	side := min(screen.Dx(), screen.Dy()) - f.Px(4)
	f.Outline(panel.Centred(screen, side, side), side/2, f.Px(6), panel.Accent)
}
