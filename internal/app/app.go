// Package app has the list of games, and connects them to the shell and the menus.
package app

import (
	"time"

	"glowpop/internal/games/bubbles"
	"glowpop/internal/games/duel"
	"glowpop/internal/games/journey"
	"glowpop/internal/games/memory"
	"glowpop/internal/menus"
	"glowpop/internal/shell"
)

// Options are the choices that the games take from outside.
type Options = bubbles.Options

// HintTime is the [Options.HintTime] of real play.
const HintTime = 500 * time.Millisecond

// Games returns the games, in the order of their tiles and rankings. To add a game, add a line here.
func Games(options Options) []*shell.Game {
	return []*shell.Game{
		memory.Game(),
		bubbles.Game(options),
		journey.Game(),
		duel.Game(),
	}
}

// Config says what to play, and on which devices.
type Config struct {
	shell.Config
	Games []*shell.Game
	Kiosk bool
	// InPlaceOfQuit and NoPanel are for a web page; see [menus.Options].
	InPlaceOfQuit *menus.Action
	NoPanel       bool
	// CalibrateOnly starts at the calibration, and quits after it.
	CalibrateOnly bool
}

// New returns the shell at its first screen. Nothing is drawn until the first Step.
func New(c Config, now time.Time) *shell.Shell {
	if c.CalibrateOnly {
		c.Unattended = 0 // the owner is calibrating, so the result must be saved
	}
	s := shell.New(c.Config, now)
	controls := shell.NewControls(s)
	m := menus.New(controls, c.Games, menus.Options{
		Kiosk:         c.Kiosk || c.Unattended != 0,
		InPlaceOfQuit: c.InPlaceOfQuit,
		NoPanel:       c.NoPanel,
	})
	if c.CalibrateOnly {
		m.Calibrate(controls.Quit)
		return s
	}
	s.OnIdle = m.AskStillThere
	if !c.NoPanel {
		s.OnHold = m.OpenCalibration
	}
	m.Preload()
	m.Welcome()
	return s
}
