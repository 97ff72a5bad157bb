// Package menus has the screens around the games: welcome, home, the players, the name, questions,
// the high scores, progress, the settings and the calibration. It knows the games only as a list of [shell.Game].
package menus

import (
	"cmp"

	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/ui"
)

// Menus implements [shell.Menus].
type Menus struct {
	host    *shell.Controls
	games   []hostedGame
	options Options
	quit    *Action

	nameGiven    bool // the player has given a name since the program started
	homePage     int  // from 0; kept so that a player returns to the page of the last game
	calibrations int  // how many have been started
}

// Options change the menus.
type Options struct {
	Kiosk bool // hides Quit, Settings, and everything that renames, joins or removes
	// InPlaceOfQuit, if not nil, replaces the Quit button. A web page cannot be quit.
	InPlaceOfQuit *Action
	// NoPanel hides the calibration, the rotation and the power saving. A browser does those itself.
	NoPanel bool
}

// Action is a button in the bottom row of the home screen.
type Action struct {
	Zone  string
	Label locale.Key
	Icon  ui.SpriteName
	Tap   func(words *locale.Words)
}

// hostedGame is a game together with its host.
type hostedGame struct {
	*shell.Game
	host *shell.Host
}

// New returns the menus for some games.
func New(host *shell.Controls, games []*shell.Game, options Options) *Menus {
	m := &Menus{host: host, options: options}
	m.quit = cmp.Or(options.InPlaceOfQuit, &Action{Zone: "quit", Label: "quit", Icon: "icon-power", Tap: func(*locale.Words) { m.showFarewell() }})
	for _, game := range games {
		m.games = append(m.games, hostedGame{game, host.NewHost(game, m)})
	}
	return m
}

// Preload asks the shell to make the sprites of the menus and the games while it is idle. The
// screens that a player reaches first come first.
func (m *Menus) Preload() {
	m.host.Preload(func() []shell.View { return []shell.View{(&home{menus: m, tiles: m.tiles()}).View} })
	for _, game := range m.games {
		if game.Preload != nil {
			m.host.Preload(func() []shell.View { return game.Preload(game.host) })
		}
	}
	m.host.Preload(func() []shell.View {
		recent := m.host.RecentPlayers()
		letters, pinyin := m.newNameEntry("name.title", m.host.Player(), recent), m.newNameEntry("name.title", store.Player{}, nil)
		pinyin.togglePinyin()
		return []shell.View{letters.View, pinyin.View, m.newPlayers(recent).View, exampleProgress(m).View, (&settings{menus: m}).View, (&calibration{calibrator: m.host.Calibrator}).View}
	})
}
