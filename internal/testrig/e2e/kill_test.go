//go:build linux

package e2e

import (
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/testrig/pilot"
)

// doomed is a game that is killed a moment after one of its taps.
type doomed struct {
	*pilot.Headless
	taps   int
	moment time.Duration
	t      *testing.T
}

func (d *doomed) Lift(finger int) {
	d.Headless.Lift(finger)
	d.taps--
	if d.taps == 0 {
		time.Sleep(d.moment)
		d.Process.Process.Kill()
	}
}

func (d *doomed) Helper() {}

// Fatalf ends the pilot's goroutine, which is as expected once the game is dead.
func (d *doomed) Fatalf(format string, args ...any) {
	if d.taps > 0 {
		d.t.Errorf(format, args...)
	}
	runtime.Goexit()
}

func TestKillingTheGameLosesAndDoublesNothing(t *testing.T) {
	need(t)
	t.Parallel()
	// A round is mostly waiting for screens, so several folders are played at once.
	var folders sync.WaitGroup
	for seed := range uint64(4) {
		folders.Go(func() { t.Run(fmt.Sprint(seed), func(t *testing.T) { killAgainAndAgain(t, seed) }) })
	}
	folders.Wait()
}

func killAgainAndAgain(t *testing.T, seed uint64) {
	data, random := "", rand.New(rand.NewPCG(seed, 1))
	before, finished := pilot.Stored{}, 0
	for round := range 25 {
		if round == 0 || len(before.Scores.Bubbles) > 6 { // a full table would drop entries of its own accord
			before, data = pilot.Stored{}, filepath.Dir(write(t, "glowpop.json", `{"version":2,"settings":{"no_animation":true}}`))
		}
		headless, err := pilot.StartHeadless(glowpop(t, "-data", data, "-seed", fmt.Sprint(100*int(seed)+round)), filepath.Join(data, "fb"), image.Pt(320, 240), "rgb565")
		if err != nil {
			t.Fatal(err)
		}
		d := &doomed{headless, 1 + random.IntN(30), time.Duration(random.IntN(4000)) * time.Microsecond, t}
		ranked, dealt, last := playUntilDead(d, before.Games.Bubbles != nil, round%2 == 0)
		headless.Stop(os.Kill)

		after := pilot.StoredIn(pilot.StateIn(data))
		if game := before.Games.Bubbles; game != nil {
			dealt = append(dealt, game.Deal)
		}
		checkRound(t, round, before, after, ranked, dealt)
		checkLastMove(t, round, last, after)
		finished += len(after.Scores.Bubbles) - len(before.Scores.Bubbles)
		before = after
	}
	if finished < 2 {
		t.Errorf("only %d games were finished", finished)
	}
}

// playUntilDead returns the deals whose rank was shown, all that were seen, and the last line of
// the trace. If atEnd, the kill is brought forward to the last move of a game, where the most is
// at stake.
func playUntilDead(d *doomed, resume, atEnd bool) (ranked, dealt []int, last pilot.Line) {
	p, done := &pilot.Pilot{Rig: d, T: d}, make(chan struct{})
	go func() {
		defer close(done)
		p.Home()
		if resume {
			p.Go("bubbles", "bubbles/play")
		} else {
			p.Deal(10)
		}
		for {
			dealt = append(dealt, p.State.Deal)
			for c, size := p.Biggest(); size > 0; c, size = p.Biggest() {
				board := p.Board()
				board.Pop(c)
				if board.Over() && atEnd && d.taps > 0 {
					d.taps = 1
				}
				p.Pop(c)
			}
			p.Await("bubbles/over")
			ranked = append(ranked, p.State.Deal)
			p.Go("next", "scores")
			p.Go("again", "bubbles/setup")
			p.Go("start", "bubbles/play")
		}
	}()
	<-done
	return ranked, dealt, p.Line
}

// checkLastMove sees that the disk has the game at least as far as the trace had it.
func checkLastMove(t *testing.T, round int, last pilot.Line, after pilot.Stored) {
	t.Helper()
	seen := last.State
	isFinished := slices.ContainsFunc(after.Scores.Bubbles, func(s pilot.BubblesScore) bool { return s.Deal == seen.Deal })
	if last.Screen != "bubbles/play" || seen.Score == 0 || isFinished {
		return
	}
	saved := after.Games.Bubbles
	if saved == nil || saved.Deal != seen.Deal {
		t.Fatalf("round %d: deal %d was seen, and %+v is saved", round, seen.Deal, saved)
	}
	var moves []bubbles.Cell
	for _, move := range saved.Moves {
		moves = append(moves, bubbles.Cell{Row: move[0], Column: move[1]})
	}
	game, err := bubbles.Resume(bubbles.Deal{Size: saved.Size, Number: saved.Deal}, moves, saved.Played)
	if err != nil || game.Score() < seen.Score {
		t.Fatalf("round %d: a score of %d was seen, and %+v is saved (%v)", round, seen.Score, saved, err)
	}
}

func checkRound(t *testing.T, round int, before, after pilot.Stored, ranked, dealt []int) {
	t.Helper()
	places := map[int]int{} // how many times each deal is on the disk, finished or not
	for _, entry := range after.Scores.Bubbles {
		places[entry.Deal]++
		if !slices.Contains(before.Scores.Bubbles, entry) && !slices.Contains(dealt, entry.Deal) {
			t.Fatalf("round %d: %+v came from nowhere", round, entry)
		}
	}
	for _, entry := range before.Scores.Bubbles {
		ranked = append(ranked, entry.Deal)
	}
	for _, deal := range ranked {
		if places[deal] != 1 {
			t.Fatalf("round %d: deal %d was ranked, and has %d entries", round, deal, places[deal])
		}
	}
	if game := after.Games.Bubbles; game != nil {
		places[game.Deal]++
	}
	for deal, n := range places {
		if n > 1 {
			t.Fatalf("round %d: deal %d is on the disk %d times", round, deal, n)
		}
	}
	if old := before.Games.Bubbles; old != nil {
		if now := after.Games.Bubbles; places[old.Deal] != 1 || now != nil && now.Deal == old.Deal && now.Played < old.Played {
			t.Fatalf("round %d: the saved game went from %+v to %+v", round, old, now)
		}
	}
}
