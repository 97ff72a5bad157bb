// Package journey holds the rules of Journey: a route along the rails is shown and tapped back,
// and grows by a stop each round.
package journey

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// What a game starts with.
const (
	FirstLength = 2
	Lives       = 3
)

// Game is a plain value: no method changes its receiver. Call [Game.Check] on one that was loaded.
type Game struct {
	Route []int `json:"route"`
	Lives int   `json:"lives"`
	// Replayed says that the game's one free replay of a show has been used.
	Replayed bool `json:"replayed,omitempty"`
	// Shown and Tapped count the stops of this round that have been shown, and tapped back. A resumed
	// game continues from there, so a player gains nothing by leaving.
	Shown  int `json:"shown,omitempty"`
	Tapped int `json:"tapped,omitempty"`
}

// Outcome is what a tap led to.
type Outcome int

// The outcomes.
const (
	Right Outcome = iota // and there are more stops to tap
	Grown                // the round is done, and the route has one stop more
	Wrong                // a life is lost, and the round starts again
	Lost                 // no life is left
)

// New starts a game, on a graph that [Graph.HasRails].
func New(graph Graph, random *rand.Rand) Game {
	g := Game{Route: []int{pick(graph.largestPart(), random)}, Lives: Lives}
	for len(g.Route) < FirstLength {
		g = g.grow(graph, random)
	}
	return g
}

// Check says why a game cannot have been played on a graph, as when the board has been changed.
func (g Game) Check(graph Graph) error {
	if g.Lives < 0 || g.Lives > Lives {
		return fmt.Errorf("%d lives is not from 0 to %d", g.Lives, Lives)
	}
	if len(g.Route) < FirstLength {
		return fmt.Errorf("the route has fewer than %d stops", FirstLength)
	}
	if min(g.Shown, g.Tapped) < 0 || g.Shown > len(g.Route) || g.Tapped >= len(g.Route) {
		return fmt.Errorf("more stops are shown or tapped than the %d of the route", len(g.Route))
	}
	for i := 1; i < len(g.Route); i++ {
		if !slices.Contains(graph.onward(g.Route[:i]), g.Route[i]) {
			return fmt.Errorf("stop %d, at vertex %d, does not follow on this board", i+1, g.Route[i])
		}
	}
	return nil
}

// Next returns the stop that should be tapped now.
func (g Game) Next() int { return g.Route[g.Tapped] }

// Over reports whether no life is left.
func (g Game) Over() bool { return g.Lives == 0 }

// Score returns the length of the longest route that was tapped back, or 0 if none was.
func (g Game) Score() int {
	if len(g.Route) <= FirstLength {
		return 0
	}
	return len(g.Route) - 1
}

// Untouched reports whether the game is as it started.
func (g Game) Untouched() bool { return len(g.Route) <= FirstLength && g.Lives == Lives }

// Tap returns the game after a tap on vertex v. A game that is over stays as it is.
func (g Game) Tap(v int, graph Graph, random *rand.Rand) (Game, Outcome) {
	switch {
	case v != g.Next() && g.Lives > 1:
		g.Lives--
		return g.newRound(), Wrong
	case v != g.Next() || g.Over():
		g.Lives = 0
		return g.newRound(), Lost
	case g.Tapped == len(g.Route)-1:
		return g.grow(graph, random), Grown
	}
	g.Tapped++
	return g, Right
}

func (g Game) grow(graph Graph, random *rand.Rand) Game {
	stop := pick(graph.onward(g.Route), random)
	g.Route = append(slices.Clip(g.Route), stop)
	return g.newRound()
}

// Replay returns the game with its round to be shown again. Only one replay is allowed in a game.
func (g Game) Replay() Game {
	g.Replayed = true
	return g.newRound()
}

func (g Game) newRound() Game {
	g.Shown, g.Tapped = 0, 0
	return g
}

func pick(vertices []int, random *rand.Rand) int { return vertices[random.IntN(len(vertices))] }
