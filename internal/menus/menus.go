// Package menus has the screens around the games: welcome, home, the name, questions, the high
// scores, the settings and the calibration. It knows the games only as a list of [shell.Game].
package menus

import (
	"glowpop/internal/shell"
)

// Menus implements [shell.Menus].
type Menus struct {
	host  *shell.Controls
	games []hostedGame
	kiosk bool // Quit and Settings are hidden

	nameGiven    bool // the player has given a name since the program started
	homePage     int  // from 0; kept so that a player returns to the page of the last game
	calibrations int  // how many have been started
}

// hostedGame is a game together with its host.
type hostedGame struct {
	*shell.Game
	host *shell.Host
}

// New returns the menus for some games.
func New(host *shell.Controls, games []*shell.Game, kiosk bool) *Menus {
	m := &Menus{host: host, kiosk: kiosk}
	for _, game := range games {
		m.games = append(m.games, hostedGame{game, host.NewHost(game, m)})
	}
	return m
}

// Preload asks the shell to make the sprites of the menus and the games while it is idle. The
// screens that a player reaches first come first.
func (m *Menus) Preload() {
	m.host.Preload(func() []shell.View { return []shell.View{m.newHome().View} })
	for _, game := range m.games {
		if game.Preload != nil {
			m.host.Preload(func() []shell.View { return game.Preload(game.host) })
		}
	}
	m.host.Preload(func() []shell.View {
		pinyin := m.newNameEntry()
		pinyin.togglePinyin()
		return []shell.View{m.newNameEntry().View, pinyin.View, (&settings{m}).View}
	})
}
