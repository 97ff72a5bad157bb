package memory

import (
	"glowpop/engine/memory"
	"glowpop/internal/rules/practice"
	"glowpop/internal/shell"
)

// preload returns an example of each screen, with every kind of lamp.
func preload(host *shell.Host) []shell.View {
	s := newSession(host)
	game := ranked{s, savedGame{Level: 1, IntervalMS: intervalMS(nil), InOrder: true}}
	mistaken := &answer{session: s, mode: game, asked: memory.Lamps{0, 1, 2}, lit: memory.Lamps{1, 0, 3}}
	views := []shell.View{
		(&menu{session: s, lit: mistaken.lit}).View,
		s.newShow(game, mistaken.asked, mistaken).View,
		mistaken.View,
		game.judge(mistaken).View,
		game.judge(&answer{session: s, mode: game, asked: mistaken.lit, lit: mistaken.lit}).View,
		(&menu{session: s}).View,
		(&answer{session: s, mode: practising{s, practice.New().After(true)}}).View,
	}
	for i := range helpPages {
		views = append(views, (&help{session: s, page: i + 1}).View)
	}
	return views
}
