package journey

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"
)

// islands is a pair, a lone vertex, and a triangle with a tail that ends at 6.
var islands = Graph{{1}, {0}, {}, {4, 5}, {3, 5}, {3, 4, 6}, {5}}

func TestARouteGrowsAlongTheRailsAndTurnsBackOnlyAtADeadEnd(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		g := New(islands, random)
		for length := 2; length < 40; length++ {
			route := g.Route
			for i, stop := range route {
				var outcome Outcome
				g, outcome = g.Tap(stop, islands, random)
				if last := i == length-1; last && outcome != Grown || !last && outcome != Right {
					t.Fatalf("stop %d of %v gives outcome %d", i, route, outcome)
				}
			}
			if !slices.Equal(g.Route[:len(g.Route)-1], route) || g.Score() != length || g.Lives != 3 || g.Check(islands) != nil {
				t.Fatalf("%v grew to %+v", route, g)
			}
		}
		for i, stop := range g.Route[2:] {
			before, from := g.Route[i], g.Route[i+1]
			if stop < 3 || !slices.Contains(islands[from], stop) || (stop == before) != (from == 6) {
				t.Fatalf("%d, %d, %d in %v", before, from, stop, g.Route)
			}
		}
	}
}

func TestAWrongTapCostsALifeAndStartsTheRoundAgain(t *testing.T) {
	g := Game{Route: []int{3, 4}, Lives: Lives}
	for lost, want := range []Outcome{Wrong, Wrong, Lost} {
		g, _ = g.Tap(3, islands, nil)
		after, outcome := g.Tap(5, islands, nil)
		if outcome != want || after.Lives != 2-lost || after.Next() != 3 || len(after.Route) != 2 {
			t.Fatalf("got %+v, outcome %d", after, outcome)
		}
		g = after
	}
	if after, outcome := g.Tap(3, islands, nil); outcome != Lost || !after.Over() || after.Score() != 0 {
		t.Errorf("a finished game went on to %+v", after)
	}
}

func TestOddGraphs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, graph := range []Graph{nil, {{}, {}}, {{0, 9, -1}}} {
		if graph.HasRails() {
			t.Errorf("%v has rails", graph)
		}
	}
	oneWay := Graph{{1, 1, 0, 7}, {}}
	g := New(oneWay, random)
	for range 2 + 3 {
		g, _ = g.Tap(g.Next(), oneWay, random)
	}
	if route := g.Route; !slices.Equal(route, []int{0, 1, 0, 1}) && !slices.Equal(route, []int{1, 0, 1, 0}) {
		t.Errorf("got %v", route)
	}
}

func TestALoadedGameIsChecked(t *testing.T) {
	for text, good := range map[string]bool{
		`{"route":[5,6,5],"lives":1}`: true,
		`{"route":[3,4,3],"lives":1}`: false,
		`{"route":[3,6],"lives":1}`:   false,
		`{"route":[99,3],"lives":1}`:  false,
		`{"route":[3,-1],"lives":1}`:  false,
		`{"route":[3,4],"lives":4}`:   false,
		`{"route":[3,4],"lives":-1}`:  false,
		`{}`:                          false,
	} {
		var g Game
		if err := json.Unmarshal([]byte(text), &g); err != nil {
			t.Fatal(err)
		}
		if err := g.Check(islands); (err == nil) != good {
			t.Errorf("%s: %v", text, err)
		}
	}
}
