package display

import "image"

// Rotation turns the picture clockwise on the panel, by 0, 90, 180 or 270 degrees. Whole turns
// make no difference, so -90 is 270. An angle that is no multiple of 90 counts as 0.
type Rotation int

// normal returns the rotation as 0, 90, 180 or 270.
func (r Rotation) normal() Rotation {
	if r%90 != 0 {
		return 0
	}
	return (r%360 + 360) % 360
}

// Size returns the size of the picture on a panel of the given size.
func (r Rotation) Size(panel image.Point) image.Point {
	if r.normal()%180 == 90 {
		return image.Pt(panel.Y, panel.X)
	}
	return panel
}

// ToPanel returns the pixel of the panel that shows pixel p of the picture.
func (r Rotation) ToPanel(p, panel image.Point) image.Point {
	switch r.normal() {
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
	return (-r.normal()).ToPanel(p, r.Size(panel))
}

// RectToPanel returns the part of the panel that shows a part of the picture.
func (r Rotation) RectToPanel(part image.Rectangle, panel image.Point) image.Rectangle {
	if part.Empty() {
		return image.Rectangle{}
	}
	one := image.Pt(1, 1)
	corners := image.Rectangle{r.ToPanel(part.Min, panel), r.ToPanel(part.Max.Sub(one), panel)}.Canon()
	corners.Max = corners.Max.Add(one)
	return corners
}
