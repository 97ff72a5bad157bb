package duel_test

import (
	"slices"
	"testing"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/results"
	"glowpop/internal/rules/tactics"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
	"glowpop/internal/testrig/ramdisk"
	"glowpop/internal/ui/bubblegrid"
)

func restart(t *testing.T, g *apptest.Game) *apptest.Game {
	return apptest.Start(t, shell.Config{Store: pilot.Open(g.Files())})
}

func TestADuelOfTwoPeopleResumesAndIsAResultForEach(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.ChangePlayer("Ann")
	g.Go("duel", "duel/setup")
	g.Go("name", "name")
	g.TypeName("Ann", "name") // nobody can play against themselves
	g.Pause(time.Second)
	g.Go("back", "duel/setup")
	g.Go("name", "name")
	g.TypeName("Bo", "duel/setup")
	g.Go("start", "duel/play")
	deal := g.State.Rows
	g.TapAt(g.Cell(g.Find(func(_ bubbles.Cell, group *bubbles.Group) bool { return group.Size() == 0 })))
	g.Until("a refusal", func() bool { return g.State.NoPop && !g.Busy })
	g.DuelMove()
	before := g.State

	g = restart(t, g)
	g.Go("duel", "duel/play")
	if g.State.Turn != 1 || !slices.Equal(g.State.Scores, before.Scores) || !slices.Equal(g.State.Rows, before.Rows) || before.Scores[0] == 0 {
		t.Fatalf("%+v resumed as %+v", before, g.State)
	}
	g.FinishRound()
	g = restart(t, g)
	g.Go("duel", "duel/over")
	g.Go("next", "duel/play")
	g = restart(t, g)
	g.Go("duel", "duel/play")
	if g.State.Round != 2 || g.State.Turn != 1 || !slices.Equal(g.State.Rows, deal) {
		t.Fatalf("the second round starts with %+v", g.State)
	}
	c := g.Find(func(_ bubbles.Cell, group *bubbles.Group) bool { return group.Size() == 2 })
	g.TapAt(g.Cell(c))
	g.Rest()
	g.FinishRound()

	totals := map[string]int{"Ann": g.State.Scores[0], "Bo": g.State.Scores[1]}
	rows := g.Files().Rows(results.Filter{Game: "duel"})
	if len(rows) != 2 || rows[0].Player == rows[1].Player || totals["Ann"] == totals["Bo"] || pilot.GamesIn(g.Files()) != 0 {
		t.Fatalf("the totals are %v, and the results %+v", totals, rows)
	}
	for _, row := range rows {
		if *row.Score != totals[row.Player] || row.Verified != "yes" || row.Size != 10 {
			t.Errorf("got %+v", row)
		}
	}
}

// aimAtMachine makes a move, and returns once the machine shows its own.
func aimAtMachine(g *apptest.Game) {
	c, _ := g.Biggest()
	g.Tap("%s", bubblegrid.ZoneOf(c).String())
	g.Until("the machine's choice", func() bool { return g.State.Choice != nil })
}

func TestTheMachineShowsItsGroupAndNobodyElseCanTakeItsTurn(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.StartDuel(2)
	aimAtMachine(g)
	board, shownAt := g.Board(), g.MS
	biggest, size := g.Biggest()
	if group := board.Group(biggest); !group.Has(bubbles.Cell{Row: g.State.Choice[0], Column: g.State.Choice[1]}) || !g.Busy {
		t.Fatalf("it shows %v, and busy is %v", g.State.Choice, g.Busy)
	}
	other := g.Find(func(_ bubbles.Cell, group *bubbles.Group) bool { return group.Size() > 0 && !group.Has(biggest) })
	g.Pause(400 * time.Millisecond)
	g.TapAt(g.Cell(other))
	g.Pause(350 * time.Millisecond)
	board.Pop(biggest)
	g.Put(0, g.Cell(tactics.Moves(&board)[0].Cell)) // it is still down when the machine pops
	g.Until("its pop", func() bool { return g.State.Turn == 0 })
	poppedAfter := g.MS - shownAt
	g.Pause(time.Second)
	g.Lift(0)
	g.Pause(time.Second)
	g.CatchUp()
	if !slices.Equal(g.State.Rows, board.Rows()) || g.State.Scores[1] != size*size || poppedAfter < 800 {
		t.Errorf("after %d ms, the state is %+v", poppedAfter, g.State)
	}
}

func TestLeavingInTheMachinesTurnLosesNothing(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.StartDuel(3)
	aimAtMachine(g)
	choice := g.State.Choice
	g.Go("back", "home")
	g = restart(t, g)
	g.Tap("duel")
	g.Until("the same choice", func() bool { return slices.Equal(g.State.Choice, choice) })
	g.Await("duel/play")
	g.FinishRound()
	g.Tap("next")
	g.Until("the machine to go first", func() bool { return g.State.Round == 2 && g.State.Choice != nil })
	g.Await("duel/play")
	g.FinishRound()
	if results := g.Files().Results(); g.Files().Played() != "Player:duel" || g.State.Scores[1] <= g.State.Scores[0] {
		t.Errorf("the totals are %v, and the results %+v", g.State.Scores, results)
	}
}

func TestWhoseTurnItIsShowsOnALargePartOfTheScreen(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.StartDuel(0)
	before := g.Picture()
	g.DuelMove()
	after, changed := g.Picture(), 0
	for i := range 320 * 480 {
		x, y := 480+i%320, i/320
		if d := apptest.Luma(before.At(x, y)) - apptest.Luma(after.At(x, y)); max(d, -d) > 120 {
			changed++
		}
	}
	if changed < 800*480/6 {
		t.Errorf("%d pixels beside the grid changed", changed)
	}
}

func TestASavedDuelThatCannotBePlayedIsRefused(t *testing.T) {
	for text, valid := range map[string]bool{
		`{"opponent":1,"deal":5,"round":1,"moves":""}`:   true,
		`{"opponent":4,"deal":5,"round":1,"moves":""}`:   false,
		`{"opponent":0,"deal":5,"round":1,"moves":""}`:   false,
		`{"opponent":1,"deal":0,"round":1,"moves":""}`:   false,
		`{"opponent":1,"deal":5,"round":2,"moves":""}`:   false,
		`{"opponent":1,"deal":5,"round":1,"moves":"zz"}`: false,
	} {
		line := `{"key":"save/1","stamp":1,"value":{"player":"a","game":"duel","state":` + text + `}}`
		if _, err := store.Read(ramdisk.New(pilot.State{"records-1.jsonl": line}), pilot.Parts(), nil); (err == nil) != valid {
			t.Errorf("%s gives %v", text, err)
		}
	}
}
