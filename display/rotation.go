package display

import "image"

// Rotation turns the picture clockwise on the panel, by 0, 90, 180 or 270 degrees.
type Rotation int

// size returns the size of the picture on a panel of the given size.
func (r Rotation) size(panel image.Point) image.Point {
	if r == 90 || r == 270 {
		return image.Pt(panel.Y, panel.X)
	}
	return panel
}

// ToPanel returns the pixel of the panel that shows pixel p of the picture.
func (r Rotation) ToPanel(p, panel image.Point) image.Point {
	switch r {
	case 90:
		return image.Pt(panel.X-1-p.Y, p.X)
	case 180:
		return image.Pt(panel.X-1-p.X, panel.Y-1-p.Y)
	case 270:
		return image.Pt(p.Y, panel.Y-1-p.X)
	}
	return p
}

// FromPanel is the inverse of ToPanel.
func (r Rotation) FromPanel(p, panel image.Point) image.Point {
	return ((360 - r) % 360).ToPanel(p, r.size(panel))
}

// RectToPanel returns the part of the panel that shows a part of the picture.
func (r Rotation) RectToPanel(part image.Rectangle, panel image.Point) image.Rectangle {
	one := image.Pt(1, 1)
	corners := image.Rectangle{r.ToPanel(part.Min, panel), r.ToPanel(part.Max.Sub(one), panel)}.Canon()
	corners.Max = corners.Max.Add(one)
	return corners
}
