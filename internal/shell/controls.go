package shell

import (
	"time"

	"glowpop/internal/launch"
	"glowpop/internal/store"
)

// Controls is everything that the menus may ask of the shell. It is more than a game may ask.
type Controls struct {
	screenHost
	Store *store.Store
	Loop  launch.Loop
}

// NewControls returns the controls of a shell.
func NewControls(s *Shell) *Controls { return &Controls{s.screenHost(), s.config.Store, s.Loop} }

// NewHost returns the host for one game.
func (c *Controls) NewHost(game *Game, menus Menus) *Host {
	return &Host{c.screenHost, menus, gameData{game, c.Store, c.Words}}
}

// Reads counts how often the data folder has been read. A screen that has copied some data can tell from it when to copy again.
func (c *Controls) Reads() int { return c.shell.reads }

// ChangeSettings is the only way to change a setting. The change takes effect at once, and is saved.
func (c *Controls) ChangeSettings(settings Settings) {
	c.shell.settings.set(settings)
	c.shell.applySettings()
}

// HasMarginSetting reports whether a margin can be saved for this screen. Otherwise only the flag gives one.
func (c *Controls) HasMarginSetting() bool { return c.shell.settings.mayBeTelevision() }

// TryMargin uses a margin without saving it. With 0, the usual margin returns.
func (c *Controls) TryMargin(percent int) {
	c.shell.settings.trialMargin = percent
	c.shell.applySettings()
}

// SoundCards returns the ids of the cards to choose from. The first is the one in use.
func (c *Controls) SoundCards() []string {
	if c.shell.config.SoundCards == nil {
		return nil
	}
	return c.shell.config.SoundCards.List()
}

// Rankings returns a game's top tens.
func (c *Controls) Rankings(game *Game) []Ranking { return game.RankingsIn(c.Store, c.Words()) }

// NoPanel reports whether the game is in a web page, where the browser does the calibration, the rotation and the power saving.
func (c *Controls) NoPanel() bool { return c.shell.config.NoPanel }

// Unattended returns how long a visit lasts after its last input, or 0 if the game is not unattended.
func (c *Controls) Unattended() time.Duration { return c.shell.config.Unattended }

// ResetVisitor removes what the visitor of an unattended game has left in the shell: background work,
// open dialogs, the language and any calibration.
func (c *Controls) ResetVisitor() {
	c.Loop.Reset()
	c.shell.settings.visitorsLanguage = ""
	c.shell.applySettings()
}
