// Package app has the list of games, and connects them to the shell and the menus.
package app

import (
	"fmt"
	"slices"
	"time"

	engine "glowpop/engine/bubbles"
	"glowpop/internal/games/bubbles"
	"glowpop/internal/games/duel"
	"glowpop/internal/games/journey"
	"glowpop/internal/games/memory"
	"glowpop/internal/launch"
	"glowpop/internal/menus"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

// Options are the choices that the games take from outside.
type Options = bubbles.Options

// hintTime is the [Options.HintTime] of real play.
const hintTime = 500 * time.Millisecond

// RealGames returns the games as they are played for real.
func RealGames() []*shell.Game { return Games(Options{HintTime: hintTime}) }

// Games returns the games, in the order of their tiles and rankings. To add a game, add a line here.
func Games(options Options) []*shell.Game {
	return []*shell.Game{
		memory.Game(),
		bubbles.Game(options),
		journey.Game(),
		duel.Game(),
	}
}

// Contest returns the game of a contest, for [Config].
func Contest(deal engine.Deal, options Options) *shell.Game { return bubbles.Contest(deal, options) }

// Config says what to play, and on which devices.
type Config struct {
	shell.Config
	Games []*shell.Game
	// Contest, if not nil, is the only game that the menus offer. The data of the others is still checked.
	Contest *shell.Game
	Kiosk   bool
	// InPlaceOfQuit is for a web page; see [menus.Options].
	InPlaceOfQuit []menus.Action
	// CalibrateOnly starts at the calibration, and quits after it.
	CalibrateOnly bool
}

// New returns the shell at its first screen. Nothing is drawn until the first Step.
func New(c Config, now time.Time) *shell.Shell {
	if c.CalibrateOnly {
		c.Unattended, c.NoAutoCalibration = 0, true // the owner is calibrating, so the result must be saved
	}
	s := shell.New(c.Config, now)
	controls := shell.NewControls(s)
	games, options := c.Games, menus.Options{Kiosk: c.Kiosk || c.Unattended != 0, InPlaceOfQuit: c.InPlaceOfQuit}
	if c.Contest != nil {
		games, options.NoPlayerEditing = []*shell.Game{c.Contest}, true
	}
	m := menus.New(controls, games, options)
	if c.CalibrateOnly {
		s.Loop.Calibrate(controls.Quit)
		return s
	}
	s.OnIdle = m.AskStillThere
	m.Welcome()
	return s
}

// Start is like New, for [Flags.Run].
func Start(c Config) launch.Loop { return New(c, time.Now()).Loop }

// LoadTheme returns the built-in theme, with the strings, sprites and sounds from the games' own folders added to it.
func LoadTheme(games []*shell.Game) (*ui.Theme, error) {
	theme := ui.BuiltInTheme()
	for i, game := range games {
		if slices.ContainsFunc(games[:i], func(other *shell.Game) bool { return other.ID == game.ID }) {
			return nil, fmt.Errorf("two games have the ID %q; give one of them another", game.ID)
		}
		if game.Files == nil {
			continue
		}
		if err := theme.AddFiles(game.Files, false); err != nil {
			return nil, fmt.Errorf("the game %q: %w", game.ID, err)
		}
	}
	return theme, nil
}
