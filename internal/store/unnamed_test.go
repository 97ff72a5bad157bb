package store_test

import (
	"maps"
	"testing"

	"glowpop/internal/store"
	"glowpop/internal/testrig/ramdisk"
)

// Two clones of a card share a player who has no name. Each has a result of its own, and an unfinished game.
func TestMendingAnUnnamedPlayerReachesNoCopyOfTheCard(t *testing.T) {
	for _, c := range []struct {
		name, ranked string
		mend         func(*game)
	}{
		{"rename", "Player3 Ann2 Ann1", func(g *game) { g.Rename(g.Current(), "Ann") }},
		{"join", "Player3 Ann2 Ann1", func(g *game) { g.Join(g.Current(), g.AddPlayer("Ann")) }},
		{"remove", "Player3", func(g *game) { g.Remove(g.Current()) }},
	} {
		master := ramdisk.New(nil)
		g := start(t, master)
		g.Finish(table, store.Part{}, store.Ending{Entry: entry{1}})
		g.SetSettings(store.Settings{Steady: true})
		g.SetOwnValue("lesson", true)
		g.settle()
		var clones [2]*ramdisk.Folder
		for i := range clones {
			clones[i] = ramdisk.New(master.Files())
			g = start(t, clones[i])
			g.Finish(table, store.Part{}, store.Ending{Entry: entry{2 + i}})
			g.SaveGame(games, saved{Moves: 2 + i})
			g.home()
		}
		backup := clones[0].Files()
		g = start(t, clones[0])
		c.mend(g)
		g.settle()
		clones[0].CopyIn(backup)
		g = start(t, clones[0])
		if c.name != "remove" && (len(g.Recent()) != 1 || g.Current().Name != "Ann" || g.savedGame().Moves != 2 || !g.Settings().Steady || g.OwnValue("lesson") == nil) {
			t.Errorf("%s: %v is playing, of %v, with %v and %+v", c.name, g.Current(), g.Recent(), g.savedGame(), g.Settings())
		}

		both := clones[0].Files()
		maps.Copy(both, clones[1].Files())
		importInto(t, clones[1], clones[0].Files())
		imported, copied := start(t, clones[1]), start(t, ramdisk.New(both))
		for _, p := range copied.Recent() {
			if p.Name == "" {
				copied.Choose(p)
			}
		}
		copied.home()
		for _, g := range []*game{imported, copied} {
			if g.ranked() != c.ranked || g.Current().Name != "" || g.savedGame().Moves != 3 || !g.Settings().Steady {
				t.Errorf("%s: it ranks %s, and %v is playing with %v", c.name, g.ranked(), g.Current(), g.savedGame())
			}
		}
	}
}
