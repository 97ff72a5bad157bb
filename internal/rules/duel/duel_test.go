package duel

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"glowpop/engine/bubbles"
	"glowpop/internal/rules/tactics"
)

var matches = flag.Int("matches", 20, "how many matches each pair of players plays in TestStrengths")

func always() bool { return true }

type player func(Match) bubbles.Cell

func machine(s Strength) player { return func(m Match) bubbles.Cell { return s.Move(m, always) } }

// lookAhead takes the move that gains most after the biggest reply.
func lookAhead(m Match) (best bubbles.Cell) {
	most := -infinity
	for _, move := range tactics.Moves(&m.Board) {
		next, gain := m.Board, bubbles.Points(move.Size)
		next.Pop(move.Cell)
		if !next.Over() {
			gain -= bubbles.Points(tactics.Biggest(tactics.Moves(&next))[0].Size)
		}
		if gain > most {
			best, most = move.Cell, gain
		}
	}
	return best
}

// anyBubble taps bubbles at random until one pops, as a small child does.
func anyBubble(m Match) bubbles.Cell {
	random := rand.New(rand.NewPCG(uint64(m.Deal), uint64(len(m.Moves))+1000))
	for {
		c := bubbles.Cell{Row: 1 + random.IntN(Size), Column: 1 + random.IntN(Size)}
		if group := m.Board.Group(c); group.Size() > 0 {
			return c
		}
	}
}

func play(deal int, players ...player) Match {
	m, _ := New(deal)
	for !m.Over() {
		m = m.NextRound()
		m, _ = m.Pop(players[m.Turn](m))
	}
	return m
}

func TestTurnsRoundsAndTotals(t *testing.T) {
	m, _ := New(7)
	start, want, turn := m.Board, [2]int{}, 0
	if same, popped := m.Pop(bubbles.Cell{}); popped != 0 || same.Turn != 0 || m.NextRound().Round != 1 {
		t.Fatalf("a tap on nothing used the turn, or the round ended early")
	}
	for round := 1; round <= Rounds; round++ {
		if m.Round != round || m.Board != start || m.Turn != round-1 {
			t.Fatalf("round %d starts as round %d, with player %d", round, m.Round, m.Turn)
		}
		for turn = round - 1; !m.Board.Over(); turn = 1 - turn {
			var popped int
			m, popped = m.Pop(anyBubble(m))
			want[turn] += popped * popped
			if again, err := Resume(7, m.Moves); err != nil || again.Board != m.Board || again.Turn != 1-turn || again.Points != m.Points {
				t.Fatalf("after %d moves, Resume gives %+v and %v", len(m.Moves), again, err)
			}
		}
		if m.Over() != (round == Rounds) {
			t.Fatalf("after round %d, Over is %v", round, m.Over())
		}
		m = m.NextRound()
	}
	if leader, ok := m.Leader(); [2]int{m.Total(0), m.Total(1)} != want || !ok || want[leader] < want[1-leader] {
		t.Errorf("the points are %v and the leader is %d, but the totals should be %v", m.Points, leader, want)
	}
	if _, err := Resume(7, append(m.Moves, m.Moves[0])); err == nil {
		t.Error("a third round was played")
	}
}

func TestEqualPlayersDraw(t *testing.T) {
	m := play(3, machine(Medium), machine(Medium))
	if _, ok := m.Leader(); ok {
		t.Errorf("the points are %v", m.Points)
	}
}

func TestAPositionAgreesWithTheEngine(t *testing.T) {
	for deal := 1; deal <= 30; deal++ {
		for m, _ := New(deal); !m.Board.Over(); m, _ = m.Pop(anyBubble(m)) {
			p := positionOf(&m.Board)
			groups := p.groups(new([maxGroups]group))
			if len(groups) != len(tactics.Moves(&m.Board)) || !slices.IsSortedFunc(groups, func(a, b group) int { return int(b.size) - int(a.size) }) {
				t.Fatalf("deal %d has the groups %v", deal, groups)
			}
			for _, g := range groups {
				board := m.Board
				popped := board.Pop(g.onBoard())
				if popped != int(g.size) || p.after(g) != positionOf(&board) {
					t.Fatalf("deal %d differs after %v", deal, g.onBoard())
				}
			}
		}
	}
}

func TestTheMachinePlaysTheSameEverywhere(t *testing.T) {
	if got, want := play(2027, machine(Hard), machine(Easy)).Points, [2][2]int{{274, 82}, {249, 161}}; got != want {
		t.Errorf("the points are %v, want %v", got, want)
	}
}

func TestASearchAsksOftenAndStopsAtOnce(t *testing.T) {
	m, _ := New(1)
	calls := 0
	Hard.Move(m, func() bool { calls++; return true })
	if calls < effort/checkEvery {
		t.Errorf("it asked %d times", calls)
	}
	calls = 0
	_, popped := m.Pop(Hard.Move(m, func() bool { calls++; return false }))
	if calls != 1 || popped == 0 {
		t.Errorf("it asked %d times, and its move popped %d", calls, popped)
	}
}

// With -matches 200 -v, this prints the table of docs/playing.md.
func TestStrengths(t *testing.T) {
	players := map[string]player{"Easy": machine(Easy), "Medium": machine(Medium), "Hard": machine(Hard), "look-ahead": lookAhead, "any bubble": anyBubble}
	for _, c := range []struct {
		winner, loser string
		percent       int
	}{
		{"any bubble", "Easy", 70}, {"look-ahead", "Easy", 95}, {"Medium", "Easy", 95}, {"Hard", "Easy", 95},
		{"Medium", "any bubble", 80}, {"look-ahead", "Medium", 55}, {"Hard", "Medium", 95},
		{"Hard", "any bubble", 95}, {"Hard", "look-ahead", 75},
	} {
		t.Run(c.winner+" against "+c.loser, func(t *testing.T) {
			t.Parallel()
			won, drawn := 0, 0
			for deal := 1; deal <= *matches; deal++ {
				m := play(deal, players[c.winner], players[c.loser])
				switch leader, ok := m.Leader(); {
				case !ok:
					drawn++
				case leader == 0:
					won++
				}
			}
			t.Logf("won %d, drew %d, lost %d", won, drawn, *matches-won-drawn)
			if won*100 < c.percent**matches {
				t.Errorf("that is less than %d%%", c.percent)
			}
		})
	}
}
