// Package apptest starts the app for a test, on a fake clock, and helps to play it. The tests of
// the shell, the menus and the games all use it.
package apptest

import (
	"testing"
	"time"

	"glowpop/internal/app"
	bubblesgame "glowpop/internal/games/bubbles"
	"glowpop/internal/games/duel"
	"glowpop/internal/games/journey"
	"glowpop/internal/games/memory"
	"glowpop/internal/shell"
	"glowpop/internal/sim/fake"
	"glowpop/internal/store"
	"glowpop/internal/testrig/pilot"
	"glowpop/internal/testrig/ramdisk"
)

// Game is the running app, with a pilot to play it.
type Game struct {
	*pilot.Pilot
	App   *pilot.InProcess
	Store *store.Store
}

const (
	// TapChangeMS is how long a screen is busy after a tap has led to it.
	TapChangeMS = 500
	// VisitTime is a timeout for unattended games.
	VisitTime = time.Minute
)

// ExactPanel is a touchscreen that follows ten fingers, to the pixel.
var ExactPanel = fake.ExactPanel

// BuiltInGames returns the games that a test gets by default. It is not app.Games, so that adding a
// game there changes only the tests of the whole program.
func BuiltInGames(hintTime time.Duration) []*shell.Game {
	return []*shell.Game{memory.Game(), bubblesgame.Game(bubblesgame.Options{HintTime: hintTime}), journey.Game(), duel.Game()}
}

// WithGames is an option for Start and StartOn.
func WithGames(games ...*shell.Game) func(*app.Config) {
	return func(c *app.Config) { c.Games = games }
}

// StartOn returns the app at its welcome screen, on a display and a touchscreen.
func StartOn(t testing.TB, mode string, model fake.Model, c shell.Config, options ...func(*app.Config)) *Game {
	config := app.Config{Config: c, Games: BuiltInGames(0)}
	for _, option := range options {
		option(&config)
	}
	if config.Store == nil {
		config.Store = pilot.OpenOn(ramdisk.New(nil), app.Parts(config.Games))
	}
	rig, err := pilot.NewInProcess(mode, model, config)
	if err != nil {
		t.Fatal(err)
	}
	running := rig
	t.Cleanup(func() {
		running.Close()
		running = nil // a parallel test, with this function, stays in memory until its parent ends
	})
	rig.Drawn() // the list is kept from now on
	return &Game{&pilot.Pilot{Rig: rig, T: t}, rig, config.Store}
}

// Start returns the app at its home screen.
func Start(t testing.TB, c shell.Config, options ...func(*app.Config)) *Game {
	g := StartOn(t, "800x480:xrgb8888", ExactPanel, c, options...)
	g.Home()
	return g
}

// NoLessons returns the state of a player who has moved in every game, so that no hand is shown.
func NoLessons() pilot.State {
	return pilot.StateOf(`"progress":{"bubbles-moved":true,"bubbles-puzzle-moved":true,"journey-moved":true}`)
}

// StartBubbles returns the app in a new game of Colour Bubbles, without the lesson.
func StartBubbles(t testing.TB, size int) *Game {
	g := Start(t, shell.Config{Store: pilot.Open(NoLessons())})
	g.Deal(size)
	return g
}

// Stored returns what the games have saved.
func (g *Game) Stored() pilot.Stored { return pilot.StoredIn(g.Files()) }

// Card returns the data folder, which must be in RAM.
func (g *Game) Card() *ramdisk.Folder { return g.Store.Folder().(*ramdisk.Folder) }

// Files returns what a killed game would leave.
func (g *Game) Files() pilot.State { return g.Card().Files() }

// PlugIn returns a game with one tile, whose zone is the game's ID. Tapping the tile calls open.
func PlugIn(id string, open func(*shell.Host)) *shell.Game {
	return &shell.Game{ID: id, Title: "title", Tiles: func(host *shell.Host) []shell.Tile {
		return []shell.Tile{{Zone: id, Title: "title", Open: func() { open(host) }}}
	}}
}
