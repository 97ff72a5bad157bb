package memory_test

import (
	"slices"
	"strings"
	"testing"

	"glowpop/assets"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

func TestSubmitAsksUnlessAsManyLampsAreLitAsWereShown(t *testing.T) {
	for lit, want := range map[int]string{0: "question", 1: "question", 7: "memory/result", 8: "question"} {
		g := resumed(t, shell.Config{Store: pilot.Open(savedAtLevel(5))})
		asked := g.Watch()
		g.Toggle(append(asked, pilot.Unasked(asked))[:lit]...)
		g.Go("submit", want)
		if want != "question" {
			continue
		}
		g.Go("next", "memory/answer")
		if len(g.State.Lit) != lit || g.Stored().Games.Memory == nil {
			t.Errorf("with %d lamps, No left %v lit, and the game %v", lit, g.State.Lit, g.Stored().Games.Memory)
		}
	}
}

func TestTheMenuOffersToResumeAndStartAsks(t *testing.T) {
	g := resumed(t, shell.Config{Store: pilot.Open(savedAtLevel(4))})
	g.Go("new", "question")
	g.Go("yes", "memory/menu")
	g.Go("start", "question")
	g.Go("next", "memory/menu")
	g.Tap("resume")
	if asked := g.Watch(); len(asked) != 6 || len(g.Stored().Scores.Memory) > 0 {
		t.Errorf("it asks for %v, and has ranked %v", asked, g.Stored().Scores.Memory)
	}

	g = apptest.Start(t, shell.Config{})
	g.Go("memory", "memory/menu")
	if _, offered := g.Zones["resume"]; offered {
		t.Error("with no saved game, there is Resume")
	}
}

func TestANewPracticeAsksBeforeItReplacesTheSavedOne(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.StartPractice()
	g.Answer(g.Watch()...)
	g.Watch()
	g.Go("new", "memory/menu")
	g.Go("start", "question")
	g.Tap("yes")
	if asked := g.Watch(); len(asked) != 2 || g.State.Level != 1 {
		t.Errorf("it asks for %v in round %d", asked, g.State.Level)
	}
}

func TestTheHelpTellsOfPractice(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("memory", "memory/menu")
	g.Go("help", "memory/help")
	for g.Screen == "memory/help" && !g.Shows("Practice") {
		g.Tap("next")
		g.Rest()
	}
	if g.Screen != "memory/help" {
		t.Error("no page does")
	}
}

func TestNoLabelOrTickCoversTheNameOfACity(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	check := func() {
		drawn, names := g.App.Drawn(), 0
		for i, name := range drawn {
			if !slices.ContainsFunc(assets.Cities("en"), func(c assets.City) bool { return c.Name == name.Text }) {
				continue
			}
			names++
			for _, later := range drawn[i+1:] {
				if !strings.HasPrefix(later.Sprite, "lamp-") && later.Rect.Overlaps(name.Rect) {
					t.Errorf("on %s, %+v covers %s", g.Screen, later, name.Text)
				}
			}
		}
		if names < 15 {
			t.Errorf("%s has only %d names", g.Screen, names)
		}
	}
	g.Go("memory", "memory/menu")
	check()
	g.Tap("start")
	asked := g.Watch()
	g.Answer(asked[0], asked[1], pilot.Unasked(asked))
	check()
}
