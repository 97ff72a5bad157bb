package bubbles

import (
	"slices"
	"testing"
)

func TestOnlyTheBestLinesOfTheLatestDealsAreKept(t *testing.T) {
	own := lineList{{Deal: 1, Score: 5}, {Deal: 2, Score: 5}, {Deal: 3, Score: 5}, {Deal: 4, Score: 5}}
	got := own.Merge(lineList{{Deal: 1, Score: 9}, {Deal: 3, Score: 1}, {Deal: 5, Score: 1}})
	if want := (lineList{{Deal: 3, Score: 5}, {Deal: 4, Score: 5}, {Deal: 1, Score: 9}, {Deal: 5, Score: 1}}); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
