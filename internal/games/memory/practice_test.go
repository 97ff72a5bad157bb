package memory_test

import (
	"slices"
	"testing"

	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

func TestPracticeFollowsThePlayerForTenRounds(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.StartPractice()
	var lamps []int
	for round, right := range "--+++-++--" {
		asked := g.Watch()
		lamps = append(lamps, len(asked))
		if right == '+' {
			g.Answer(asked...)
			continue
		}
		g.Answer(pilot.Unasked(asked))
		if !slices.Equal(g.State.Missed, slices.Sorted(slices.Values(asked))) || g.State.Level != round+1 {
			t.Fatalf("%v was asked, and the result is %+v", asked, g.State)
		}
		if round < 9 { // it survives a restart after each mistake
			g = apptest.Start(t, shell.Config{Store: pilot.Open(g.Files())})
			g.Tap("memory")
		}
	}
	results := g.Files().Results()
	if !slices.Equal(lamps, []int{2, 1, 1, 2, 3, 4, 3, 4, 5, 4}) || g.State.Score != 4 || len(results) != 1 || results[0].Entry.RankingScore() != 4 {
		t.Errorf("it asked for %v, and gave %d and %+v", lamps, g.State.Score, results)
	}
	g.Go("next", "home")
	g.Go("scores", "scores")
	g.Go("memory", "scores")
	if g.State.Entries != 0 || pilot.GamesIn(g.Files()) != 0 {
		t.Errorf("%d entries are ranked", g.State.Entries)
	}
}

func TestPracticeFlashesTwoSecondsApartAtAnyPace(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("memory", "memory/menu")
	g.Toggle(1, 2, 3)
	g.Go("practice", "memory/menu")
	g.Tap("start")
	var onsets [2]int
	for i := range onsets {
		g.Until("the dark", func() bool { return g.Screen == "memory/show" && len(g.State.Lit) == 0 })
		g.Until("a flash", func() bool { return len(g.State.Lit) == 1 })
		onsets[i] = g.MS
	}
	if onsets[1]-onsets[0] != 2000 {
		t.Errorf("the flashes came at %v", onsets)
	}
}

func TestPracticeAndARankedGameAreBothKept(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("memory", "memory/menu")
	g.Tap("start")
	g.Answer(g.Watch()...)
	g.Watch()
	g.Go("new", "question")
	g.Go("yes", "memory/menu")
	g.Tap("practice")
	g.Rest()
	g.Tap("start")
	g.Answer(g.Watch()...)
	g.Watch()
	g.Go("new", "memory/menu")
	g.Tap("practice")
	g.Rest()
	g.Go("back", "home")
	g.Tap("memory")
	if asked := g.Watch(); len(asked) != 4 || g.State.Practice {
		t.Fatalf("the ranked game asks for %v", asked)
	}
	g.Go("new", "question")
	g.Go("yes", "memory/menu")
	g.Tap("practice")
	g.Rest()
	g.Tap("resume")
	if asked := g.Watch(); len(asked) != 3 || g.State.Level != 2 || !g.State.Practice {
		t.Errorf("practice asks for %v in round %d", asked, g.State.Level)
	}
}
