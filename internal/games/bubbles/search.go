package bubbles

import (
	"time"

	"glowpop/engine/bubbles"
	"glowpop/engine/solver"
	"glowpop/internal/rules/par"
	"glowpop/panel"
)

// solverMemory keeps the whole program below 18 MiB on an ARM board.
const solverMemory = 2 << 20

// search runs in the background, and calls found unless it is cancelled first.
func (s session) search(find func(*panel.Job) solver.Solution, found func(solver.Solution)) (cancel func()) {
	var best solver.Solution
	return s.host.Background(func(job *panel.Job) { best = find(job) }, func() { found(best) })
}

// improve looks for a better line than a known one, which may be nil.
func improve(job *panel.Job, board bubbles.Board, known []bubbles.Cell, limit time.Duration) solver.Solution {
	now := func() time.Time {
		job.Yield()
		return time.Now()
	}
	return solver.Solve(job, board, solver.Options{Time: limit, Now: now, Memory: solverMemory, Known: known})
}

// findPar returns a deal's par and its line.
func (s session) findPar(job *panel.Job, deal bubbles.Deal) solver.Solution {
	if s.options.HintTime == 0 {
		board, _ := deal.Board() // it is being played
		return improve(job, board, nil, 0)
	}
	found, _ := par.Find(job, deal, job.Yield) // it fails only when cancelled, and then the result is not used
	return found
}

// dealPar is a deal's par, which is computed while the deal is played.
type dealPar struct {
	solver.Solution        // its score is 0 until known; its moves are not saved
	cancel          func() // stops the search
}

// startPar starts to compute a par, unless its score is already known.
func (s session) startPar(deal bubbles.Deal, score int) *dealPar {
	p := &dealPar{solver.Solution{Score: max(score, 0)}, func() {}}
	if !p.known() {
		find := func(job *panel.Job) solver.Solution { return s.findPar(job, deal) }
		p.cancel = s.search(find, func(found solver.Solution) { p.Solution = found })
	}
	return p
}

func (p *dealPar) known() bool { return p.Score > 0 }
