package citymap

import (
	"image"
	"math"
	"slices"

	"glowpop/internal/ui"
	"glowpop/panel"
)

// This file draws what goes over a map, or beside it. Call ViewTrail and ViewRunningLight after View.

// whole is the full distance from one lamp to another. Parts of it are given in thousandths.
const whole = 1000

func between(from, to image.Point, part int) image.Point {
	return from.Add(to.Sub(from).Mul(part).Div(whole))
}

// shortened takes some pixels off each end of a line.
func shortened(from, to image.Point, pixels int) (start, end image.Point) {
	part := min(pixels*whole/max(int(math.Sqrt(float64(SquaredDistance(from, to)))), 1), whole/2)
	return between(from, to, part), between(from, to, whole-part)
}

// ViewTrail lights the rails of a route.
func (m *Map) ViewTrail(f *panel.Frame, route []int) {
	for i := 1; i < len(route); i++ {
		from, to := shortened(m.centres[min(route[i-1], route[i])], m.centres[max(route[i-1], route[i])], m.Px(LampWidth/2))
		width := max(2, m.Px(5))
		if m.isOnPicture(f) {
			drawEdgedLine(f, from, to, width, panel.Accent)
		} else {
			f.Line(from, to, width, panel.Accent)
		}
	}
}

// The sizes of a running light, in lamp units.
const (
	headSpark = 72
	tailSpark = 32
)

func (m *Map) viewSpark(f *panel.Frame, at image.Point, size int) {
	f.Picture("spark", panel.Around(at, m.Px(size)))
}

// ViewRunningLight draws the light that leads from one lamp of a show to the next.
func (m *Map) ViewRunningLight(f *panel.Frame, s *Show) {
	from, to, part := s.runningLight()
	if part <= 0 {
		return
	}
	for tail := part - 90; tail > max(part-400, 200); tail -= 90 {
		m.viewSpark(f, between(m.centres[from], m.centres[to], tail), tailSpark)
	}
	m.viewSpark(f, between(m.centres[from], m.centres[to], part), headSpark)
}

// handRing is the radius of the ring around a lamp that a hand points at, in lamp units.
const handRing = 30

// viewMarks draws the ticks, the hands and the labels.
func (m *Map) viewMarks(f *panel.Frame, l *Lamps) {
	for v := range m.centres {
		if l[v].Ticked {
			f.Picture("tick", m.placeOfTick(v))
		}
		if l[v].Hand != nil {
			l[v].Hand.View(f, m.centres[v], m.Px(handRing), m.room)
		}
	}
	for v := range m.centres {
		if l[v].Label != "" {
			r := m.placeOfLabel(f, v, l[v].Label)
			f.Box(r, r.Dy()/2, panel.Bright)
			f.TextAtSize(r, l[v].Label, f.FontSize(panel.Small), panel.Style{Colour: panel.Card})
		}
	}
}

// placesOfMarks appends all that viewMarks will cover.
func (m *Map) placesOfMarks(places []image.Rectangle, f *panel.Frame, l *Lamps) []image.Rectangle {
	for v := range m.centres {
		if l[v].Ticked {
			places = append(places, m.placeOfTick(v))
		}
		if l[v].Hand != nil {
			places = append(places, ui.PlaceOfHand(f, m.centres[v], m.Px(handRing), m.room))
		}
		if l[v].Label != "" {
			places = append(places, m.placeOfLabel(f, v, l[v].Label))
		}
	}
	return places
}

func (m *Map) placeOfTick(v int) image.Rectangle {
	return panel.Around(m.centres[v].Add(image.Pt(m.Px(19), -m.Px(19))), m.Px(30))
}

// placeOfLabel chooses the side of a lamp where some words hide the fewest other lamps.
func (m *Map) placeOfLabel(f *panel.Frame, v int, text string) image.Rectangle {
	size := f.FontSize(panel.Small)
	box := image.Pt(f.Width(text, size)+size, size*3/2)
	away := box.Div(2).Add(image.Pt(m.Px(handRing+4), m.Px(LampWidth/2+5)))
	var places [4]image.Rectangle
	for i, d := range [...]image.Point{{0, -away.Y}, {away.X, 0}, {-away.X, 0}, {0, away.Y}} {
		places[i] = panel.Centred(panel.Around(m.centres[v].Add(d), 0), box.X, box.Y)
	}
	return KeepAcross(m.ClearestPlace(places[:]), m.room)
}

// KeepAcross moves r to the left or the right, until it is within a room.
func KeepAcross(r, room image.Rectangle) image.Rectangle {
	return r.Add(image.Pt(max(room.Min.X-r.Min.X, 0)+min(room.Max.X-r.Max.X, 0), 0))
}

// ClearestPlace returns the first of the places that is inside the map and covers the least of its lamps.
func (m *Map) ClearestPlace(places []image.Rectangle) image.Rectangle {
	area := func(r image.Rectangle) int { return r.Dx() * r.Dy() }
	hidden := func(r image.Rectangle) int {
		sum := len(m.centres) * (area(r) - area(r.Intersect(m.room)))
		for _, centre := range m.centres {
			sum += area(r.Intersect(panel.Around(centre, m.Px(LampWidth))))
		}
		return sum
	}
	return slices.MinFunc(places, func(a, b image.Rectangle) int { return hidden(a) - hidden(b) })
}

// MostIsolatedLamp returns the lamp that is furthest from its nearest neighbour. It has room for a hand and a label.
func (m *Map) MostIsolatedLamp(f *panel.Frame) (vertex int) {
	m.readCities(f)
	furthest := 0
	for v, a := range m.cities {
		nearest := math.MaxInt
		for other, b := range m.cities {
			if other != v {
				nearest = min(nearest, SquaredDistance(image.Pt(a.X, a.Y), image.Pt(b.X, b.Y)))
			}
		}
		if nearest > furthest {
			vertex, furthest = v, nearest
		}
	}
	return vertex
}

// Counter is a row of marks, such as lives. The first Count of them are on.
type Counter struct {
	On, Off      panel.SpriteName
	Count, Total int
	Size         panel.Length // of a mark
}

// View draws the marks at the top of r, and a note below them. It returns the room below the marks.
func (c Counter) View(f *panel.Frame, r image.Rectangle, note string, colour panel.Colour) image.Rectangle {
	side := min(f.Px(c.Size+ui.If(ui.IsTall(f), panel.Margin)), r.Dx()/c.Total)
	rows := f.Rows(r, panel.Tight, f.Units(side), panel.Share)
	for i, place := range f.Grid(panel.Centred(rows[0], side*c.Total, side), 0, c.Total, 1) {
		sprite := c.Off
		if i < c.Count {
			sprite = c.On
		}
		f.Picture(sprite, place)
	}
	f.Paragraph(rows[1], note, panel.Style{Size: ui.NoteSize(f), Colour: colour})
	return rows[1]
}
