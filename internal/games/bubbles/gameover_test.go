package bubbles

import (
	"testing"

	"glowpop/engine/bubbles"
	"glowpop/engine/solver"
	"glowpop/internal/locale"
	"glowpop/internal/rules/par"
	"glowpop/internal/ui"
)

func TestTheAdviceGivesTheMarginToParOrTheScoreForTheNextStar(t *testing.T) {
	game, _ := bubbles.NewGame(bubbles.Deal{Size: 10, Number: 1})
	for game.Score() < 100 {
		game.Pop(solver.Solve(t.Context(), game.Board(), solver.Options{}).Moves[0])
	}
	f, score := &ui.Frame{Words: locale.NewCatalog().Words("en")}, game.Score()
	two, _ := par.Thresholds(10 * score)
	_, three := par.Thresholds(score * 3 / 2)
	for target, want := range map[int]string{
		score - 7:     f.Say("par.beaten", 7),
		score:         f.Say("par.met"),
		score + 3:     f.Say("par.short", 3),
		score * 3 / 2: f.Say("par.three", three),
		score * 10:    f.Say("par.two", two),
	} {
		s := &gameOver{deal: &dealGame{game: game, par: &dealPar{Solution: solver.Solution{Score: target}}}}
		if got, _ := s.advice(f); got != want {
			t.Errorf("%d against %d: got %q, want %q", score, target, got, want)
		}
	}
}
