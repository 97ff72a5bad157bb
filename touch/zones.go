package touch

import "image"

// Zone is a part of the screen that can be tapped.
type Zone[K any] struct {
	Key  K
	Rect image.Rectangle
	// Reach is how far from the centre a tap that is in no zone at all still counts.
	Reach int
}

// Centre returns the middle of the zone.
func (z Zone[K]) Centre() image.Point { return z.Rect.Min.Add(z.Rect.Max).Div(2) }

// Zones is a hit-zone table, whose rectangles should not overlap.
type Zones[K any] []Zone[K]

// Hit returns the zone that p is in or, failing that, the nearest one within reach.
func (zs Zones[K]) Hit(p image.Point) (hit Zone[K], ok bool) {
	least := 0
	for _, z := range zs {
		if p.In(z.Rect) {
			return z, true
		}
		d := p.Sub(z.Centre())
		if square := d.X*d.X + d.Y*d.Y; square <= z.Reach*z.Reach && (!ok || square < least) {
			hit, least, ok = z, square, true
		}
	}
	return hit, ok
}
