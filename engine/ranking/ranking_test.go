package ranking_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"glowpop/engine/ranking"
)

type result struct {
	name        string
	score, size int
}

func (r result) Beats(other result) bool { return r.score > other.score }
func (r result) Class() int              { return r.size }

func Example() {
	var list ranking.List[result]
	list, _ = list.Add(result{"early", 900, 10})
	list, place := list.Add(result{"late", 900, 12})
	fmt.Printf("%v %+v\n", list.Top(), place)
	// Output: [{early 900 10} {late 900 12}] {Overall:2 InClass:1}
}

func TestTablesEqualAStableSortOfAllGames(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var list ranking.List[result]
	var all []result
	for i := range 400 {
		r := result{fmt.Sprint(i), random.IntN(60), random.IntN(3)}
		all = append(all, r)
		slices.SortStableFunc(all, func(a, b result) int { return b.score - a.score })
		class := slices.DeleteFunc(slices.Clone(all), func(o result) bool { return o.size != r.size })
		top, class := all[:min(10, len(all))], class[:min(10, len(class))]

		var place ranking.Place
		list, place = list.Add(r)
		want := ranking.Place{Overall: slices.Index(top, r) + 1, InClass: slices.Index(class, r) + 1}
		if place != want || !slices.Equal(list.Top(), top) || !slices.Equal(list.Class(r.size), class) || len(list) > 30 {
			t.Fatalf("after %v: place %v, want %v; list %v", r, place, want, list)
		}
	}
}
