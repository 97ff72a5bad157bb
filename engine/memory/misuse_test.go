package memory_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"glowpop/engine/memory"
)

func TestNumbersOutOfRangeAreHarmless(t *testing.T) {
	for level, want := range map[int]int{math.MinInt: 0, -3: 0, 0: 2, 9: 11, 24: 25, math.MaxInt: 25} {
		if got := memory.Textbook.Ask(level, rand.New(rand.NewPCG(1, 2))); len(got) != want {
			t.Errorf("level %d asks for %v", level, got)
		}
	}
	if memory.Textbook.Interval(-1) != memory.Textbook.Interval(0) || memory.Textbook.Interval(99) != memory.Textbook.Interval(25) {
		t.Errorf("intervals of %v and %v", memory.Textbook.Interval(-1), memory.Textbook.Interval(99))
	}
	if v := memory.Judge(memory.Lamps{99}, memory.Lamps{-1}, false); !slices.Equal(v.Missed, []int{99}) || !slices.Equal(v.Wrong, []int{-1}) {
		t.Errorf("vertices off the board give %+v", v)
	}
}

func TestAskNamesWhatItLacks(t *testing.T) {
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, "Ask needs a source of randomness") {
			t.Errorf("got %s", got)
		}
	}()
	memory.Textbook.Ask(1, nil)
}
