//go:build linux

package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/engine/solver"
	"glowpop/internal/rules/par"
)

func measureSolver(standard string, think time.Duration) error {
	solve := func(name string, rules solver.Rules, boards []bubbles.Board) error {
		total := 0
		for _, board := range boards {
			best := solver.Solve(context.Background(), board, solver.Options{Rules: rules, Time: think, Now: time.Now})
			if score, err := rules.Replay(board, best.Moves); err != nil || score != best.Score {
				return fmt.Errorf("a line that claims %d replays to %d (%v)", best.Score, score, err)
			}
			total += best.Score
		}
		row(name, "total %d, mean %d, at %v a board", total, total/len(boards), think)
		return nil
	}
	for _, size := range []int{20, 10} {
		boards, totalPar := make([]bubbles.Board, 30), 0
		for i := range boards {
			deal := bubbles.Deal{Size: size, Number: 1 + i}
			boards[i], _ = deal.Board()
			found, _ := par.Find(context.Background(), deal, func() {})
			totalPar += found.Score
		}
		if err := solve(fmt.Sprintf("deals 1 to 30 of %dx%[1]d, classic", size), solver.Classic, boards); err != nil {
			return err
		}
		row("their par", "mean %d", totalPar/len(boards))
	}
	if standard == "" {
		return nil
	}
	text, err := os.ReadFile(standard)
	if err != nil {
		return err
	}
	boards, err := bubbles.Parse(string(text))
	if err != nil {
		return fmt.Errorf("%s: %w", standard, err)
	}
	return solve("the standard positions", solver.Standard, boards)
}
