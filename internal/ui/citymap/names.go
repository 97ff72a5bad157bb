package citymap

import (
	"image"
	"slices"

	"glowpop/internal/ui"
	"glowpop/panel"
)

// smallestName is the smallest font size, in pixels, at which a name can be read.
const smallestName = 11

// viewNames leaves out each name that a mark would cover.
func (m *Map) viewNames(f *panel.Frame, l *Lamps) {
	covered := m.placesOfMarks(make([]image.Rectangle, 0, ui.MaxStops), f, l)
	for v, r := range m.names {
		switch {
		case r.Empty() || slices.ContainsFunc(covered, r.Overlaps):
		case m.board.HasPicture:
			DrawNameOnPicture(f, r, m.cities[v].Name)
		default:
			f.TextAtSize(r, m.cities[v].Name, r.Dy(), panel.Style{Colour: panel.Quiet})
		}
	}
}

// glowRadius is how far the bright part of a lit lamp reaches, in lamp units. No name is nearer.
const glowRadius = LampWidth/2 + 6

// placeNames finds a free place for each name, or leaves the name out. Each font size needs its own
// glyph sprites, so only two sizes are used.
func (m *Map) placeNames(f *panel.Frame) {
	m.names = make([]image.Rectangle, len(m.cities))
	if f.LargeText || m.Px(LampWidth/2) < smallestName { // the names would be too big for the map
		return
	}
	usual, tight := max(m.Px(13), smallestName), max(m.Px(11), smallestName)
	if !m.board.IsClassic() { // its lamps may be much larger than a name should be
		usual, tight = max(min(usual, f.Px(panel.Small)), smallestName), max(min(tight, f.Px(13)), smallestName)
	}
	named, placed := 0, 0
	for v, city := range m.cities {
		if city.Name == "" {
			continue
		}
		named++
		m.names[v] = m.placeName(m.centres[v], image.Pt(f.Width(city.Name, usual), usual), m.rails)
		if m.names[v].Empty() && tight < usual {
			m.names[v] = m.placeName(m.centres[v], image.Pt(f.Width(city.Name, tight), tight), m.rails)
		}
		if m.names[v].Empty() && m.board.HasPicture { // there, it has a label, which may cover a rail
			m.names[v] = m.placeName(m.centres[v], image.Pt(f.Width(city.Name, tight), tight), nil)
		}
		if !m.names[v].Empty() {
			placed++
		}
	}
	if placed < named*2/3 { // only a few names would look like a bug
		clear(m.names)
	}
}

// placeName returns the first clear place beside a lamp, if there is one.
func (m *Map) placeName(lamp, size image.Point, rails []rail) image.Rectangle {
	away, tuck := m.Px(glowRadius+2), m.Px(4)
	// Directions, in tenths: straight ones first, and then diagonal ones.
	for _, d := range [...]image.Point{{0, 10}, {0, -10}, {10, 0}, {-10, 0}, {5, 10}, {-5, 10}, {5, -10}, {-5, -10},
		{9, 9}, {-9, 9}, {9, -9}, {-9, -9}, {10, 5}, {-10, 5}, {10, -5}, {-10, -5}} {
		reach := size.Div(2).Add(image.Pt(away, away))
		if d.X != 0 && d.Y != 0 {
			reach.X -= tuck
		}
		centre := lamp.Add(image.Pt(reach.X*d.X/10, reach.Y*d.Y/10))
		if r := panel.Centred(image.Rectangle{centre, centre}, size.X, size.Y); m.isClear(r, rails) {
			return r
		}
	}
	return image.Rectangle{}
}

// isClear reports whether a name in r would touch no lamp, none of some rails, and no other name.
func (m *Map) isClear(r image.Rectangle, rails []rail) bool {
	padded, radius := r.Inset(-m.Px(3)), m.Px(glowRadius)
	// Two names would read as one, unless there is a wide space between them.
	spaced := panel.Centred(padded, r.Dx()+2*r.Dy(), 3*r.Dy())
	for i := range rails {
		if rails[i].crosses(&padded) {
			return false
		}
	}
	for v, centre := range m.centres {
		nearest := image.Pt(min(max(centre.X, r.Min.X), r.Max.X), min(max(centre.Y, r.Min.Y), r.Max.Y))
		if SquaredDistance(centre, nearest) < radius*radius || spaced.Overlaps(m.names[v]) {
			return false
		}
	}
	return padded.Inset(-m.Px(3)).In(m.room)
}

// crosses reports whether the rail meets r: their extents overlap, and r has corners on both sides.
func (l *rail) crosses(r *image.Rectangle) bool {
	if max(l.from.X, l.to.X) < r.Min.X || min(l.from.X, l.to.X) > r.Max.X ||
		max(l.from.Y, l.to.Y) < r.Min.Y || min(l.from.Y, l.to.Y) > r.Max.Y {
		return false
	}
	d := l.to.Sub(l.from)
	side := func(x, y int) int { return d.X*(y-l.from.Y) - d.Y*(x-l.from.X) }
	a, b, c, e := side(r.Min.X, r.Min.Y), side(r.Max.X, r.Min.Y), side(r.Min.X, r.Max.Y), side(r.Max.X, r.Max.Y)
	return min(a, b, c, e) <= 0 && max(a, b, c, e) >= 0
}
