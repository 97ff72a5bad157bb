// Package shell makes an arcade of package panel. It adds players, their saved games and results, and settings
// that are saved. It does not know any particular screen or game.
//
// Games see it through a [Host], and the menus through [Controls].
package shell

import (
	"slices"
	"time"

	"glowpop/internal/launch"
	"glowpop/internal/store"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// Config has the devices, the data and the options that an arcade starts with.
type Config struct {
	launch.Config
	Store *store.Store
	Theme *ui.Theme
	Date  time.Time // if not zero, it is used as today's date
}

// Shell is the running arcade.
type Shell struct {
	panel.Runtime
	// OnIdle is called when the visitor of an unattended game has stopped playing.
	OnIdle func()

	config    Config
	settings  settings
	showsGame bool // a game has shown the main screen
	reads     int  // how often the data folder has been read
}

// New returns a shell with an empty screen.
func New(c Config, now time.Time) *Shell {
	s := &Shell{Runtime: panel.NewRuntime(c.Theme.Theme, c.Store, c.Config, now), OnIdle: func() {}, config: c, settings: settings{config: c}}
	c.Store.Now = s.Loop.Time
	useBoard(c.Store, c.Theme.Board)
	s.Loop.SetHooks(launch.Hooks{
		OnIdle: func() { s.OnIdle() },
		OnRead: func() {
			s.reads++
			s.applySettings()
		},
		Trace: func(add func(name, text string)) {
			if player := s.shownPlayer(); player.Name != "" {
				add("player", player.Name)
			}
		},
		Shared:  &ui.Shared{Theme: c.Theme, Player: s.shownPlayer},
		Preload: picturesToPreload(c.Theme),
	})
	s.applySettings()
	return s
}

// picturesToPreload leaves out the large pictures, which are not kept decoded, and one that only some boards need.
func picturesToPreload(theme *ui.Theme) []string {
	return slices.DeleteFunc(theme.Pictures.Names(), func(name string) bool {
		return name == "background" || name == ui.BoardPicture || name == "lamp-frame" && !theme.Board.HasPicture
	})
}

func (s *Shell) applySettings() {
	s.settings.refresh()
	s.Loop.Apply(s.settings.forLoop())
}

// shownPlayer returns whose game the screen shows. It is zero in the menus.
func (s *Shell) shownPlayer() ui.Badge {
	if !s.showsGame || s.Loop.HasDialog() {
		return ui.Badge{}
	}
	return s.screenHost().Badge(s.config.Store.Current())
}

func (s *Shell) screenHost() screenHost { return screenHost{s.Host, s} }
