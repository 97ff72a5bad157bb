//go:build linux

package e2e

import (
	"slices"
	"strings"
	"syscall"
	"testing"
)

func TestADuelAChangeOfPlayerAndPracticeSurviveKill9(t *testing.T) {
	need(t)
	t.Parallel()
	data := t.TempDir()
	var g *game
	restart := func() {
		if g != nil {
			g.Stop(syscall.SIGKILL)
		}
		g = play(t, glowpop(t, "-data", data, "-lang", "de"), "xrgb8888")
		g.Home()
	}
	restart()
	g.ChangePlayer("Ann")
	g.StartDuel(3)
	g.DuelMove()
	duel := g.State

	restart()
	g.ChangePlayer("Opa")
	restart()
	if g.State.Player != "Opa" {
		t.Fatalf("%s is playing", g.State.Player)
	}
	g.StartPractice()
	g.Answer(g.Watch()...)

	restart()
	g.Tap("memory")
	if asked := g.Watch(); len(asked) != 3 || !g.State.Practice || g.State.Level != 2 {
		t.Fatalf("practice asks for %v, with %+v", asked, g.State)
	}
	g.Go("back", "home")
	g.ChangePlayer("Ann")
	g.Go("duel", "duel/play")
	if !slices.Equal(g.State.Rows, duel.Rows) || !slices.Equal(g.State.Scores, duel.Scores) || g.State.Opponent != 3 {
		t.Fatalf("%+v resumed as %+v", duel, g.State)
	}
	g.FinishRound()
	g.Go("next", "duel/play")
	g.FinishRound()
	g.Stop(syscall.SIGKILL)
	table, _, _ := finish(glowpop(t, "results", "-csv", "-game", "duel", data))
	if lines := strings.Split(strings.TrimSpace(table), "\n"); len(lines) != 2 || !strings.Contains(lines[1], ",Ann,duel,") || !strings.Contains(lines[1], ",no,yes,") {
		t.Errorf("the results are %s", table)
	}
}
