package apptest

import (
	"image"
	"slices"
	"strings"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/panel"
)

// Cell returns the middle of a cell.
func (g *Game) Cell(c bubbles.Cell) image.Point { return g.Centre("cell/%d/%d", c.Row, c.Column) }

// Find returns the first cell for which suits is true.
func (g *Game) Find(suits func(c bubbles.Cell, group *bubbles.Group) bool) bubbles.Cell {
	board := g.Board()
	for c := range board.All() {
		if group := board.Group(c); suits(c, &group) {
			return c
		}
	}
	g.T.Fatalf("no cell suits")
	return bubbles.Cell{}
}

// Hold puts a finger down, and leaves it there.
func (g *Game) Hold(at image.Point, length time.Duration) {
	g.Pause(time.Second)
	g.Put(0, at)
	g.Pause(length)
	g.CatchUp()
}

// MustHaveLit ends the test unless exactly these lamps are lit.
func (g *Game) MustHaveLit(want ...int) {
	g.T.Helper()
	g.CatchUp()
	if !slices.Equal(g.State.Lit, want) {
		g.T.Fatalf("%v are lit, want %v", g.State.Lit, want)
	}
}

// NoSkew is the error of a perfect panel, for Calibrate.
func NoSkew(p image.Point) image.Point { return p }

// ArrowRoutes returns, for each zone that the arrows reach from one, the keys that lead there.
func (g *Game) ArrowRoutes(from panel.ID) map[string]string {
	arrows := map[image.Point]string{{1, 0}: "ArrowRight", {-1, 0}: "ArrowLeft", {0, 1}: "ArrowDown", {0, -1}: "ArrowUp"}
	routes := map[string]string{from.String(): ""}
	for queue := []panel.ID{from}; len(queue) > 0; queue = queue[1:] {
		for direction, key := range arrows {
			to := g.App.Frame.Zones.Neighbour(queue[0], direction)
			if _, seen := routes[to.String()]; !seen {
				routes[to.String()], queue = routes[queue[0].String()]+" "+key, append(queue, to)
			}
		}
	}
	return routes
}

// Steer moves the focus to a zone by arrows alone, and presses Enter.
func (g *Game) Steer(zone string) {
	g.T.Helper()
	g.Type("ArrowUp")
	g.CatchUp()
	g.Type(g.ArrowRoutes(g.App.Frame.Focus)[zone] + " Enter")
	g.CatchUp()
}

// Digits returns the keys that type a number.
func Digits(n int) (keys string) {
	if n >= 10 {
		keys = Digits(n / 10)
	}
	return keys + "Digit" + string(rune('0'+n%10)) + " "
}

// ReachDeadEnd takes the biggest group each time, which does not clear the later puzzles.
func (g *Game) ReachDeadEnd() {
	g.T.Helper()
	for !g.State.DeadEnd {
		g.PopBiggest()
	}
	g.Await("bubbles/play")
}

// TapKeys types on the on-screen keyboard.
func (g *Game) TapKeys(keys string) {
	g.T.Helper()
	for _, key := range keys {
		g.CatchUp()
		g.Tap("key/%c", key)
	}
	g.CatchUp()
}

// TapEach taps some zones, which are separated by spaces. After each, it waits until the screen has settled.
func (g *Game) TapEach(zones string) {
	g.T.Helper()
	for zone := range strings.FieldsSeq(zones) {
		g.Tap("%s", zone)
		g.Pause(time.Second)
		g.CatchUp()
	}
}
