package shell

import (
	"time"

	"glowpop/internal/store"
)

// Controls is everything that the menus may ask of the shell. It is more than a game may ask.
type Controls struct {
	screenHost
	Store      *store.Store
	Calibrator *Calibrator
}

// NewControls returns the controls of a shell.
func NewControls(s *Shell) *Controls { return &Controls{screenHost{s}, s.config.Store, s.calibrator} }

// NewHost returns the host for one game.
func (c *Controls) NewHost(game *Game, menus Menus) *Host {
	return &Host{c.screenHost, menus, gameData{game, c.Store, c.Words}}
}

// Reads counts how often the data folder has been read. A screen that has copied some data can tell from it when to copy again.
func (c *Controls) Reads() int { return c.shell.saver.reads }

// OpenDialog shows a screen above the current one, until close is called. If a screen is waiting
// for the disk by then, the dialog stays until that wait is over.
//
// A dialog has its own clock, which it gets only through [Timed]. Now is the main screen's clock.
func (c *Controls) OpenDialog(dialog Screen) (close func()) {
	s := c.shell
	opened := s.screens.open(dialog)
	s.screenChanged()
	return func() {
		s.saver.afterWaiters(func() {
			onTop := s.screens.close(opened)
			if onTop {
				s.screenChanged()
			}
		})
	}
}

// TopScreen returns the newest dialog or, if there is none, the main screen.
func (c *Controls) TopScreen() Screen { return c.shell.screens.top().screen }

// Preload adds a list of views whose sprites are made while the program is idle. See [Game.Preload].
func (c *Controls) Preload(list func() []View) {
	c.shell.preloader.lists = append(c.shell.preloader.lists, list)
}

// ChangeSettings is the only way to change a setting. The change takes effect at once, and is saved.
func (c *Controls) ChangeSettings(settings Settings) {
	c.shell.settings.set(settings)
	c.shell.applySettings()
}

// SoundCards returns the ids of the cards to choose from. The first is the one in use.
func (c *Controls) SoundCards() []string {
	if c.shell.config.SoundCards == nil {
		return nil
	}
	return c.shell.config.SoundCards.List()
}

// Repaint makes the next picture write every pixel.
func (c *Controls) Repaint() { c.shell.output.screen.Invalidate() }

// Rankings returns a game's top tens.
func (c *Controls) Rankings(game *Game) []Ranking { return game.RankingsIn(c.Store, c.Words()) }

// Quit ends the program. The error is nil unless something has failed.
func (c *Controls) Quit(err error) { c.shell.stop(err) }

// Asleep reports whether the display is asleep.
func (c *Controls) Asleep() bool { return c.shell.output.asleep }

// Unattended returns how long a visit lasts after its last input, or 0 if the game is not unattended.
func (c *Controls) Unattended() time.Duration { return c.shell.config.Unattended }

// ResetVisitor removes what the visitor of an unattended game has left in the shell: background work,
// open dialogs, the language and any calibration.
func (c *Controls) ResetVisitor() {
	s := c.shell
	s.jobs.cancelAll()
	s.screens.closeDialogs()
	s.calibrator.Revert()
	s.focus.hide()
	s.mouse.shown = false
	s.settings.visitorsLanguage = ""
	s.applySettings()
}
