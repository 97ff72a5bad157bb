package memory_test

import (
	"slices"
	"testing"
	"time"

	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

func TestTheLampsSetThePaceOfTheShow(t *testing.T) {
	for _, lit := range []int{0, 7, 25} {
		g := apptest.Start(t, shell.Config{})
		g.Go("memory", "memory/menu")
		for v := range lit {
			g.Toggle(v)
		}
		interval, lamp := 1200-40*lit, g.Centre("vertex/3")
		if g.State.IntervalMS != interval {
			t.Fatalf("%d lit gives %d ms", lit, g.State.IntervalMS)
		}
		g.Tap("start")
		g.Until("the show", func() bool { return g.Screen == "memory/show" })
		g.TapAt(lamp)
		var counts, onsets []int
		g.Until("the answer", func() bool {
			counts = append(counts, len(g.State.Lit))
			if len(g.State.Lit) == 1 {
				onsets = append(onsets, g.MS)
			}
			return g.Screen == "memory/answer"
		})
		if !slices.Equal(counts, []int{0, 1, 0, 1, 0, 1, 0, 0}) || onsets[1]-onsets[0] != interval || onsets[2]-onsets[1] != interval {
			t.Errorf("%d lit: the show had %v lit, with onsets at %v", lit, counts, onsets)
		}
	}
}

func TestAStallSkipsNoFlash(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("memory", "memory/menu")
	g.Tap("start")
	g.App.Now = g.App.Now.Add(time.Minute)
	if asked := g.Watch(); len(asked) != 3 || g.MS < 63_000 {
		t.Errorf("saw %v, ending at %d ms", asked, g.MS)
	}
}

func TestPassingLevelEightWins(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("memory", "memory/menu")
	g.Tap("start")
	for level := 1; level <= 8; level++ {
		asked := g.Watch()
		if g.State.Level != level || len(asked) != level+2 || len(g.State.Lit) != 0 {
			t.Fatalf("level %d asked %v, and then showed %+v", level, asked, g.State)
		}
		slices.Reverse(asked)
		stray := pilot.Unasked(asked)
		g.Answer(append(asked, stray, stray)...)
	}
	want := []pilot.MemoryScore{{Name: "Player", Levels: 8, IntervalMS: 1200}}
	if saved := g.Stored(); !g.State.Passed || !slices.Equal(saved.Scores.Memory, want) || saved.Games.Memory != nil {
		t.Fatalf("the result is %+v, with %+v saved", g.State, saved)
	}
	g.Go("next", "name")
	g.Tap("key/z")
	g.Go("next", "scores")
	want[0].Name = "Z"
	if g.State.Verdict != "first" || !slices.Equal(g.Stored().Scores.Memory, want) {
		t.Errorf("the verdict is %s, with %+v saved", g.State.Verdict, g.Stored().Scores)
	}
	g.Go("again", "memory/menu")
}

func TestAWrongAnswerStaysOnShowAndCanBeReplayed(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("memory", "memory/menu")
	g.Tap("start")
	asked := g.Watch()
	g.Answer(asked[0], pilot.Unasked(asked))
	if !g.App.Deadline.IsZero() || len(g.State.Wrong) != 1 || len(g.State.Missed) != 2 {
		t.Fatalf("the result is %+v, until %v", g.State, g.App.Deadline)
	}
	g.Tap("replay")
	if again := g.Watch(); !slices.Equal(again, asked) || g.Screen != "memory/result" {
		t.Errorf("showed %v and then %s, after asking %v", again, g.Screen, asked)
	}
	// With no level passed there is no record, so no name is asked.
	g.Go("next", "scores")
	if g.State.Verdict != "not-this-time" || g.State.Entries != 0 {
		t.Errorf("got %+v", g.State)
	}
}

func TestInOrderMode(t *testing.T) {
	g := apptest.Start(t, shell.Config{Store: pilot.Open(apptest.FullTables())})
	g.Go("memory", "memory/menu")
	g.Tap("order")
	g.Tap("start")
	g.Answer(g.Watch()...)
	asked := g.Watch()
	g.Answer(asked[1], asked[0], asked[2], asked[3])
	if g.State.Passed || !slices.Equal(g.State.Misplaced, slices.Sorted(slices.Values(asked[:2]))) {
		t.Errorf("got %+v", g.State)
	}
	if tables := g.Stored().Scores.Memory; len(tables) != 11 || !tables[10].InOrder {
		t.Errorf("the tables are %+v", tables)
	}
}

func TestMemoryResumesAtItsLevelWithANewQuestion(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("memory", "memory/menu")
	g.Toggle(1, 2)
	g.Tap("start")
	g.Answer(g.Watch()...)
	first := g.Watch()
	g.Go("back", "home")
	for _, g := range []*apptest.Game{g, apptest.Start(t, shell.Config{Store: pilot.Open(g.Files())})} {
		g.Tap("memory")
		if asked := g.Watch(); g.State.Level != 2 || len(asked) != 4 || slices.Equal(asked, first) {
			t.Errorf("resumed level %d with %v, after %v", g.State.Level, asked, first)
		}
	}
	g.Go("new", "question")
	g.Go("next", "memory/answer")
	g.Go("new", "question")
	g.Go("yes", "memory/menu")
	if saved := *g.Stored().Games.Memory; saved != (pilot.MemoryGame{Level: 2, IntervalMS: 1120}) {
		t.Errorf("before the next Start, %+v is saved", saved)
	}
}

func TestEachRecordGetsItsOwnPlayersName(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("memory", "memory/menu")
	for _, key := range "ab" {
		g.Tap("start")
		g.Answer(g.Watch()...)
		asked := g.Watch()
		g.Toggle(asked...)
		g.Tap("clear")
		g.CatchUp()
		g.Toggle(append(asked[1:], pilot.Unasked(asked))...)
		// A double tap on Submit must not get past the result.
		submit := g.Centre("submit")
		g.TapAt(submit)
		g.TapAt(submit)
		g.Pause(time.Minute)
		g.CatchUp()
		if g.Screen != "memory/result" || len(g.State.Missed) != 1 {
			t.Fatalf("the screen is %s, with %+v", g.Screen, g.State)
		}
		g.Go("next", "name")
		g.Tap("key/%c", key)
		g.Go("next", "scores")
		g.Go("again", "memory/menu")
	}
	if list := g.Stored().Scores.Memory; list[0].Name+list[1].Name != "AB" {
		t.Errorf("the table is %+v", list)
	}
}

func TestEqualLevelsRankByTheFasterPace(t *testing.T) {
	var stored pilot.Stored
	stored.Scores.Memory = []pilot.MemoryScore{{Name: "more", Levels: 2, IntervalMS: 1200}, {Name: "faster", Levels: 1, IntervalMS: 400},
		{Name: "same", Levels: 1, IntervalMS: 800}, {Name: "slower", Levels: 1, IntervalMS: 840}}
	stored.Games.Memory = &pilot.MemoryGame{Level: 2, IntervalMS: 800}
	g := resumed(t, shell.Config{Store: pilot.Open(stored.State())})
	g.Watch()
	g.Answer()
	g.Go("next", "name")
	g.Go("next", "scores")
	if g.State.Place != 4 {
		t.Errorf("it ranked %d among %+v", g.State.Place, g.Stored().Scores.Memory)
	}
}
