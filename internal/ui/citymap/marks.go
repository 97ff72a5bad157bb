package citymap

import (
	"image"

	"glowpop/internal/ui"
)

// This file draws what goes over a map, or beside it. Call a Map's methods after its View.

// whole is the full distance from one lamp to another. Parts of it are given in thousandths.
const whole = 1000

func between(from, to image.Point, part int) image.Point {
	return from.Add(to.Sub(from).Mul(part).Div(whole))
}

// ViewTrail draws dots of light along the rails of a route.
func (m *Map) ViewTrail(f *ui.Frame, route []int) {
	for i := 1; i < len(route); i++ {
		for part := 380; part <= 620; part += 120 {
			m.viewSpark(f, between(m.centres[route[i-1]], m.centres[route[i]], part), tailSpark)
		}
	}
}

// The sizes of a running light, in the board's units.
const (
	headSpark = 72
	tailSpark = 32
)

func (m *Map) viewSpark(f *ui.Frame, at image.Point, size int) {
	f.Picture("spark", ui.Around(at, m.Px(size)))
}

// ViewRunningLight draws the light that leads from one lamp of a show to the next.
func (m *Map) ViewRunningLight(f *ui.Frame, s *Show) {
	f.QueueSprites(func() {
		m.viewSpark(f, image.Point{}, headSpark)
		m.viewSpark(f, image.Point{}, tailSpark)
	})
	from, to, part := s.runningLight()
	if part <= 0 {
		return
	}
	for tail := part - 90; tail > max(part-400, 200); tail -= 90 {
		m.viewSpark(f, between(m.centres[from], m.centres[to], tail), tailSpark)
	}
	m.viewSpark(f, between(m.centres[from], m.centres[to], part), headSpark)
}

// ViewTap draws a hand that taps a lamp.
func (m *Map) ViewTap(f *ui.Frame, vertex int) {
	m.ring(f, vertex, 30, max(1, m.Px(3)), ui.Accent)
	m.viewHand(f, m.centres[vertex])
}

func (m *Map) viewHand(f *ui.Frame, tip image.Point) {
	f.Icon("icon-hand", ui.Around(tip.Add(image.Pt(m.Px(8), m.Px(32))), m.Px(76)), ui.Bright)
}

// Counter is a row of marks, such as lives. The first Count of them are on.
type Counter struct {
	On, Off      ui.SpriteName
	Count, Total int
	Size         int // of a mark, in units
}

// View draws the marks at the top of r, and a note below them. It returns the room below the marks.
func (c Counter) View(f *ui.Frame, r image.Rectangle, note string, colour ui.Colour) image.Rectangle {
	side := min(f.Px(c.Size), r.Dx()/c.Total)
	row := ui.Centred(ui.CutTop(&r, side), side*c.Total, side)
	for i := range c.Total {
		sprite := c.Off
		if i < c.Count {
			sprite = c.On
		}
		f.Picture(sprite, ui.CutLeft(&row, side))
	}
	ui.CutTop(&r, f.Px(8))
	f.Paragraph(r, note, ui.Style{Size: ui.Body - 1, Colour: colour})
	return r
}
