package memory_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"glowpop/engine/memory"
)

func Example() {
	asked := memory.Lamps{4, 11, 20}
	lit := memory.Lamps{}.Toggle(20).Toggle(7).Toggle(4)
	verdict := memory.Judge(asked, lit, false)
	fmt.Println(verdict.Passed(), verdict.Wrong, verdict.Missed)
	// Output: false [7] [11]
}

func TestPace(t *testing.T) {
	for lit, ms := range map[int]time.Duration{0: 1200, 1: 1160, 25: 200} {
		interval := memory.Textbook.Interval(lit)
		on, off := memory.Flash(2, interval)
		next, _ := memory.Flash(3, interval)
		if interval != ms*time.Millisecond || next-on != interval || off <= on || off >= next {
			t.Errorf("%d lit: interval %v, on %v, off %v, next %v", lit, interval, on, off, next)
		}
	}
}

func TestQuestionsAreDistinctAndReachEveryVertex(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	seen := map[int]bool{}
	for i := range 80 {
		level := 1 + i%memory.Textbook.Levels()
		asked := memory.Textbook.Ask(level, random)
		if distinct := slices.Compact(slices.Sorted(slices.Values(asked))); len(distinct) != level+2 || len(asked) != level+2 {
			t.Fatalf("level %d asks %v", level, asked)
		}
		for _, v := range asked {
			seen[v] = true
		}
	}
	if len(seen) != 25 || !seen[0] || !seen[24] {
		t.Errorf("asked %v", seen)
	}
}

func TestJudge(t *testing.T) {
	for _, c := range []struct {
		lit     memory.Lamps
		inOrder bool
		want    string
	}{
		{memory.Lamps{1, 5, 9}, false, "true {[] [] []}"},
		{memory.Lamps{9, 1, 5}, true, "true {[] [] []}"},
		{memory.Lamps{9, 5, 1}, true, "false {[] [] [1 5]}"},
		{memory.Lamps{9, 2, 1, 5}, true, "false {[2] [] []}"},
		{memory.Lamps{9, 1, 5}.Toggle(1), false, "false {[] [1] []}"},
		{nil, false, "false {[] [1 5 9] []}"},
	} {
		v := memory.Judge(memory.Lamps{9, 1, 5}, c.lit, c.inOrder)
		if got := fmt.Sprint(v.Passed(), v); got != c.want {
			t.Errorf("%v: got %s, want %s", c.lit, got, c.want)
		}
	}
}
