package citymap

import (
	"image"
	"math"
	"slices"

	"glowpop/internal/ui"
	"glowpop/panel"
)

// layout says where the parts of a map are, in pixels.
type layout struct {
	room    image.Rectangle
	area    image.Rectangle // the board's own, which its picture fills
	scale   int             // pixels for 1000 lamp units
	zone    int             // the side of a lamp's zone
	rails   []rail
	middle  int // the vertex that is nearest the middle of the room
	centres []image.Point
	names   []image.Rectangle // empty where there is no room
}

type rail struct{ from, to image.Point }

// Sizes in lamp units. On a classic board, those are the board's own units.
const (
	LampWidth  = 42
	lampSprite = 84
	lampZone   = 46
	lampReach  = 48
	// lampPitch is the least distance, across or down, at which a sprite stays off its neighbour's zone.
	lampPitch = (lampSprite+lampZone)/2 + 1
	// lampMargin is the room that a lamp needs around its centre, at the edge of a board.
	lampMargin = 30
)

// maxEnlargement limits the lamps of a board with few stops, compared with those of a classic one. Larger ones would hide the picture.
const maxEnlargement = 2

// Px converts lamp units to pixels, at the size of the last View.
func (m *Map) Px(units int) int { return units * m.scale / 1000 }

func (m *Map) layOut(f *panel.Frame, room image.Rectangle) {
	m.layout = layout{room: room}
	if m.board.IsClassic() {
		m.fitClassic(room.Inset(f.Px(4)))
	} else {
		m.fitOwn(room.Inset(f.Px(4)))
	}
	m.zone = min(m.Px(lampZone), pitch(m.centres))
	for v, city := range m.cities {
		if SquaredDistance(m.centres[v], panel.Middle(room)) < SquaredDistance(m.centres[m.middle], panel.Middle(room)) {
			m.middle = v
		}
		for _, n := range city.Neighbours {
			if n > v || !slices.Contains(m.cities[n].Neighbours, v) { // only once, even if both ends list it
				m.rails = append(m.rails, rail{m.centres[v], m.centres[n]})
			}
		}
	}
	m.placeNames(f)
}

// fitClassic stretches a board a little, to fill a room of another shape. That only moves the lamps further apart.
func (m *Map) fitClassic(room image.Rectangle) {
	size := m.board.Size
	across, down := room.Dx()*1000/size.X, room.Dy()*1000/size.Y
	m.scale = min(across, down)
	across, down = min(across, m.scale*13/10), min(down, m.scale*16/10)
	m.area = panel.Centred(room, size.X*across/1000, size.Y*down/1000)
	for _, city := range m.cities {
		m.centres = append(m.centres, m.area.Min.Add(image.Pt(city.X*across/1000, city.Y*down/1000)))
	}
}

// fitOwn keeps a board's shape, and makes the lamps as large as the nearest two allow. It leaves room for a lamp at the edge.
func (m *Map) fitOwn(room image.Rectangle) {
	size, places := m.board.Size, make([]image.Point, len(m.cities))
	for v, city := range m.cities {
		places[v] = image.Pt(city.X, city.Y)
	}
	widest := lampPitch * maxEnlargement * max(size.X, size.Y) / ui.PlainBoardSize.X
	boardPitch, all := min(pitch(places), widest), image.Rectangle{Max: size}
	for _, place := range places {
		all = all.Union(panel.Around(place, 2*lampMargin*boardPitch/lampPitch))
	}
	fitted := Fit(all.Size(), room)
	m.area = image.Rectangle{toScreen(all.Min.Mul(-1), all.Size(), fitted), toScreen(size.Sub(all.Min), all.Size(), fitted)}
	for _, place := range places {
		m.centres = append(m.centres, toScreen(place, size, m.area))
	}
	m.scale = min(pitch(m.centres), boardPitch*m.area.Dx()/size.X) * 1000 / lampPitch
}

// Fit returns the largest rectangle in the middle of a room that has the shape of a size.
func Fit(size image.Point, room image.Rectangle) image.Rectangle {
	width := min(room.Dx(), room.Dy()*size.X/size.Y)
	return panel.Centred(room, width, min(room.Dy(), room.Dx()*size.Y/size.X))
}

// toScreen returns the pixel of a place in an area of some size, when that area is drawn in r.
func toScreen(place, size image.Point, r image.Rectangle) image.Point {
	return r.Min.Add(image.Pt((place.X*r.Dx()+size.X/2)/size.X, (place.Y*r.Dy()+size.Y/2)/size.Y))
}

// pitch returns the side of the largest squares around some points that do not overlap.
func pitch(points []image.Point) int {
	side := math.MaxInt
	for v, a := range points {
		for _, b := range points[:v] {
			d := a.Sub(b)
			side = min(side, max(d.X, -d.X, d.Y, -d.Y))
		}
	}
	return side
}

// SquaredDistance can be compared with another without a square root.
func SquaredDistance(a, b image.Point) int {
	d := a.Sub(b)
	return d.X*d.X + d.Y*d.Y
}
