// Package citymap draws the map of lamps and rails on which the memory games are played.
package citymap

import (
	"image"

	"glowpop/assets"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// Lamps says what each vertex shows. Those that a board does not have are ignored.
type Lamps [ui.MaxStops]Lamp

// Lamp says what one vertex shows.
type Lamp struct {
	Sprite panel.SpriteName // "" is unlit
	Number int              // 0 is none
	Costly bool             // a tap on it is a mistake that cannot be undone
	Passed bool             // an unlit lamp has a small light in it
	Ticked bool
	Label  string   // a few words beside it
	Hand   *ui.Hand // if not nil, it points at the lamp
}

// Light gives the vertices a sprite.
func (l *Lamps) Light(sprite panel.SpriteName, vertices []int) {
	for _, v := range vertices {
		l[v].Sprite = sprite
	}
}

// Count numbers the vertices in order.
func (l *Lamps) Count(vertices []int) {
	for i, v := range vertices {
		l[v].Number = i + 1
	}
}

// Map draws a board. Placing the names is slow, so the layout is kept until the room or the text changes.
type Map struct {
	board     *ui.Board
	cities    []assets.City
	language  string
	largeText bool
	layout
}

// New returns a map of a board.
func New(board *ui.Board) *Map { return &Map{board: board} }

// Room returns where the last View drew the map.
func (m *Map) Room() image.Rectangle { return m.room }

// Place returns the room for the map of a game.
func (m *Map) Place(f *panel.Frame) image.Rectangle {
	return ui.Split(f, m.board.Size.X, m.board.Size.Y).Board
}

// DrawSidebar is ui.DrawSidebar, for the map of a game.
func (m *Map) DrawSidebar(f *panel.Frame, bar *ui.Sidebar) (room, note image.Rectangle) {
	return ui.DrawSidebar(f, m.board.Size.X, m.board.Size.Y, bar)
}

// ViewWithSidebar draws a sidebar with the map beside it. It returns the rectangle of the sidebar's note.
func (m *Map) ViewWithSidebar(f *panel.Frame, bar *ui.Sidebar, l *Lamps, tappable bool) (note image.Rectangle) {
	room, note := m.DrawSidebar(f, bar)
	m.View(f, room, l, tappable)
	return note
}

// Preload draws the map of a game with every kind of lamp, for a [panel.Preloader].
func (m *Map) Preload(f *panel.Frame) {
	m.preloadIn(f, m.Place(f))
}

// HelpShape returns the proportions of a map beside a page of help. The text is more important there, so the map is smaller.
func HelpShape(f *panel.Frame) (width, height int) {
	switch {
	case f.Portrait:
		return 3, 2
	case f.LargeText:
		return 1, 2
	}
	return 2, 3
}

// PreloadHelp is like Preload, for the map beside a page of help.
func (m *Map) PreloadHelp(f *panel.Frame) {
	width, height := HelpShape(f)
	m.preloadIn(f, ui.Split(f, width, height).Board)
}

func (m *Map) preloadIn(f *panel.Frame, room image.Rectangle) {
	m.View(f, room, &Lamps{{Sprite: "lamp-on"}, {Sprite: "lamp-wrong"}, {Sprite: "lamp-missed"}, {Sprite: "lamp-misplaced"}, {Passed: true, Ticked: true, Hand: &ui.Hand{}}}, false)
	m.viewSpark(f, image.Point{}, headSpark)
}

// View draws the map. If it is tappable, each lamp is a zone, vertex/N.
func (m *Map) View(f *panel.Frame, room image.Rectangle, l *Lamps, tappable bool) {
	m.readCities(f)
	if room != m.room || f.LargeText != m.largeText {
		m.largeText = f.LargeText
		m.layOut(f, room)
	}
	if m.board.HasPicture {
		f.Picture(ui.BoardPicture, m.area)
	}
	isOnPicture := m.isOnPicture(f)
	for _, r := range m.rails {
		switch {
		case m.board.HidesRails:
		case isOnPicture:
			DrawRailOnPicture(f, r.from, r.to, m.Px(LampWidth))
		default:
			f.Line(r.from, r.to, max(1, m.Px(3)), panel.Rail)
		}
	}
	m.viewNames(f, l)
	for v, lamp := range l[:len(m.cities)] {
		DrawLamp(f, lamp.Sprite, panel.Around(m.centres[v], m.Px(lampSprite)), m.board.HasPicture)
		if lamp.Passed && lamp.Sprite == "" {
			m.viewSpark(f, m.centres[v], tailSpark)
		}
		if lamp.Number > 0 {
			m.viewNumber(f, v, lamp.Number, lamp.Sprite == "lamp-missed")
		}
		if tappable {
			m.viewZone(f, v, lamp.Costly)
		}
	}
	m.viewMarks(f, l)
}

func (m *Map) isOnPicture(f *panel.Frame) bool { return m.board.HasPicture || f.HasBusyBackground() }

// readCities does its work only when the language has changed.
func (m *Map) readCities(f *panel.Frame) {
	if f.Language() != m.language {
		*m = Map{board: m.board, language: f.Language(), cities: m.board.Cities(f.Language())}
	}
}

// Name returns the name of a vertex's city.
func (m *Map) Name(f *panel.Frame, vertex int) string {
	m.readCities(f)
	return m.cities[vertex].Name
}

// Middle returns the zone nearest the middle of the last View. The arrow keys have the shortest way from there.
func (m *Map) Middle() panel.ID { return panel.Named("vertex", m.middle) }

func (m *Map) viewNumber(f *panel.Frame, v, number int, hollow bool) {
	size, ink := m.Px(26), panel.LampInk
	if number > 99 {
		size = m.Px(19)
	}
	if hollow {
		f.Box(panel.Around(m.centres[v], m.Px(16)*2), m.Px(16), panel.Card)
		ink = panel.Bright
	}
	f.TextAtSize(panel.Around(m.centres[v], 0), f.Number(number), max(size, f.LargeSize()), panel.Style{Colour: ink})
}

func (m *Map) viewZone(f *panel.Frame, v int, costly bool) {
	id := panel.Named("vertex", v)
	f.Zone(id, panel.Around(m.centres[v], m.zone), panel.Traits{Reach: m.Px(lampReach), Costly: costly})
	switch {
	case f.IsHeld(id):
		// The ring is wider than a fingertip, so that it shows around one.
		m.ring(f, v, 36, max(2, m.Px(3)), panel.Bright)
	case f.Hover == id:
		m.ring(f, v, 27, max(1, m.Px(2)), panel.Quiet)
	}
}

func (m *Map) ring(f *panel.Frame, v, radius, width int, colour panel.Colour) {
	f.Outline(panel.Around(m.centres[v], m.Px(radius)*2), m.Px(radius), width, colour)
}
