package app_test

import (
	"bytes"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"glowpop/internal/app"
	"glowpop/internal/input"
	"glowpop/internal/launch"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
	"glowpop/panel"
)

const everyScreen = menuScreens + " " + memoryScreens + " " + journeyScreens + " " + bubblesScreens + " " + playerScreens + " " + duelScreens

var monkeyKeys = strings.Fields("ArrowUp ArrowDown ArrowLeft ArrowRight Enter Enter Escape Tab ShiftLeft+Tab Backspace Space Digit1 Digit5 Digit0 KeyA ShiftLeft+KeyQ")

// monkey plays at random.
type monkey struct {
	random *rand.Rand
	picked map[string]int  // how often it has picked each kind of zone
	seen   map[string]bool // the kinds of zone that it could have picked
}

func newMonkey(seed uint64) *monkey {
	return &monkey{rand.New(rand.NewPCG(seed, seed)), map[string]int{}, map[string]bool{}}
}

func TestMonkey(t *testing.T) {
	moves := 6000
	if *long {
		moves = 100_000
	}
	m := newMonkey(7)
	seen := map[string]bool{}
	restart := func(state pilot.State) *apptest.Game {
		g := apptest.StartOn(t, "480x272:rgb565", apptest.ExactPanel, shell.Config{Config: launch.Config{Random: m.random}, Store: pilot.Open(state), Date: someDay}, apptest.WithGames(app.Games(app.Options{})...))
		g.App.Stepped = func() { seen[g.App.ScreenName()] = true }
		g.App.Send(nil)
		return g
	}
	g := restart(pilot.StateWith(store.Settings{SleepMinutes: 1}))
	for move := range moves {
		m.move(g)
		g.CatchUp()
		if g.App.Quitting() {
			g = restart(g.Files())
		}
		if move%20 == 0 {
			g.App.Send(nil)
			drawn := g.Picture()
			g.App.Repaint()
			g.App.Send(nil)
			if !bytes.Equal(drawn.Pix, g.Picture().Pix) {
				t.Fatalf("move %d: on %s, %v differs from a full redraw", move, g.App.ScreenName(), apptest.Difference(drawn, g.Picture()))
			}
		}
		if move%200 == 199 && !escapesHome(g) {
			t.Fatalf("move %d: stuck on %s", move, g.App.ScreenName())
		}
	}
	if len(app.Games(app.Options{})) > len(apptest.BuiltInGames(0)) {
		return // the number of moves is only enough for the built-in games
	}
	for screen := range strings.FieldsSeq(everyScreen) {
		if !seen[screen] {
			t.Errorf("never reached %s", screen)
		}
	}
}

// someZone picks a zone at random, or as often one of a kind that has been picked least, so that
// no button is lost among 400 cells. On a grid it picks a cell that pops.
func (m *monkey) someZone(g *apptest.Game) panel.Zone {
	g.CatchUp()
	zones := g.App.Frame.Zones
	zone := zones[m.random.IntN(len(zones))]
	kind := func(zone panel.Zone) string { return g.Screen + " " + strings.Split(zone.ID.Name, "/")[0] }
	if m.random.IntN(2) == 0 {
		for _, other := range zones {
			if m.picked[kind(other)] < m.picked[kind(zone)] {
				zone = other
			}
		}
	}
	m.picked[kind(zone)]++
	if zone.ID.Name != "cell" {
		return zone
	}
	board := g.Board()
	for c := range board.All() {
		if group := board.Group(c); group.Size() > 0 {
			zone, _ = zones.Find(panel.Named("cell", c.Row, c.Column))
		}
	}
	return zone
}

// move makes one random move. Half of its aims are at zones, or it would seldom get far.
func (m *monkey) move(g *apptest.Game) {
	size, f := g.App.Framebuffer.Bounds().Max, g.App.Frame
	at := image.Pt(m.random.IntN(size.X), m.random.IntN(size.Y))
	if len(f.Zones) > 0 && m.random.IntN(2) == 0 {
		at = g.App.ToPanel(panel.Middle(m.someZone(g).Rect))
	}
	switch n := m.random.IntN(100); {
	case n < 25 && (len(f.Zones) == 1 || f.Busy): // a screen that is waiting for something
		g.Pause(5 * time.Second)
	case n < 3 && g.Screen == "bubbles/play" || n < 35 && g.Screen == "duel/play": // or games would seldom end
		popAll(g)
	case n < 58:
		g.Put(0, at)
		g.Lift(0)
	case n < 60:
		g.App.Palm(m.random.IntN(4), at)
	case n < 63:
		g.App.Send(input.Mouse{Move: at.Sub(size.Div(2)).Div(3), Down: m.random.IntN(2) == 0})
	case n < 72:
		g.Put(m.random.IntN(4), at)
	case n < 86:
		g.Lift(m.random.IntN(4))
	case n < 98:
		g.Type(monkeyKeys[m.random.IntN(len(monkeyKeys))])
	case n < 99:
		g.Pause(6 * time.Second)
	default:
		g.Pause(16 * time.Minute)
	}
	g.Pause(time.Duration(m.random.IntN(400)) * time.Millisecond)
}

func isGrid(screen string) bool { return screen == "bubbles/play" || screen == "duel/play" }

// popAll taps the biggest group for as long as there seems to be one.
func popAll(g *apptest.Game) {
	for range 200 {
		g.CatchUp()
		if !isGrid(g.Screen) {
			return
		}
		c, size := g.Biggest()
		if size == 0 {
			return
		}
		g.TapAt(g.Cell(c))
		if g.Screen == "duel/play" {
			g.Pause(2 * time.Second) // for the machine
		}
	}
}

// escapesHome shows that the game is not stuck: Escape alone leads home.
func escapesHome(g *apptest.Game) bool {
	for range 12 {
		if g.App.ScreenName() == "home" || g.App.Quitting() {
			return true
		}
		g.Type("Escape")
		g.Pause(time.Second)
	}
	return false
}
