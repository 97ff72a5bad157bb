//go:build tune

package solver

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

var (
	tuneStandard = flag.Bool("standard", false, "tune for the standard rules")
	tuneFor      = flag.Duration("for", 10*time.Minute, "how long to tune")
	tuneWidth    = flag.Int("width", 12, "width of the searches that put a value on a position")
)

const (
	weights = len(stages) * features
	rounds  = 16
)

// TestTune improves the weights in tunings.go, and prints them. It takes rival positions from
// searches of random boards, plays each out with a narrow search, and fits the differences in
// their final scores to the differences in their features, by least squares. Since new weights
// lead to new positions, it does that in rounds.
//
//	go test -tags tune -run Tune -timeout 0 -v ./engine/solver -standard -for 20m
func TestTune(t *testing.T) {
	rules, colours, sizes := Classic, 4, []int{10, 10, 10, 14, 20, 20}
	if *tuneStandard {
		rules, colours, sizes = Standard, 5, []int{15}
	}
	random := rand.New(rand.NewPCG(uint64(*tuneWidth), uint64(*tuneFor)))
	wide, narrow := newBeam(rules, 100), newBeam(rules, *tuneWidth)
	var sums normalEquations
	for round := range rounds {
		total, games := 0, 0
		for start := time.Now(); time.Since(start) < *tuneFor/rounds || games%len(sizes) != 0; games++ {
			size := sizes[games%len(sizes)]
			board := randomBoard(random, size, size, colours)
			var levels [][]position
			line, _ := wide.run(&board, 0, wide.widest, func() bool {
				if random.IntN(10) == 0 && len(wide.level) > 8 {
					levels = append(levels, slices.Clone(wide.level))
				}
				return false
			})
			total += line.Score
			for _, level := range levels {
				random.Shuffle(len(level), func(i, j int) { level[i], level[j] = level[j], level[i] })
				sums.add(narrow, level[:8])
			}
		}
		for i, w := range sums.solve(wide.tuning) {
			wide.tuning[i/features][i%features] = int32(math.Round(w))
		}
		sums.fade(0.5 + 0.4*float64(round)/rounds)
		t.Logf("round %d: %d games, mean score %d", round+1, games, total/games)
	}
	for _, stage := range wide.tuning {
		fmt.Println(strings.NewReplacer("[", "{", " ", ", ", "]", "},").Replace(fmt.Sprint(stage)))
	}
}

// normalEquations has the right-hand side as one more column.
type normalEquations [weights][weights + 1]float64

func (e *normalEquations) add(narrow *beam, rivals []position) {
	if slices.ContainsFunc(rivals, func(p position) bool { return p.width == 0 }) {
		return // a cleared board is not judged by its features
	}
	const both = 2 * features // the weights of the stages on either side, and then the outcome
	stage, part, stake := stageOf(rivals)
	rows := make([][both + 1]float64, len(rivals))
	var mean [both + 1]float64
	for i, p := range rivals {
		groups := narrow.finder.all(&p)
		for f := range features {
			probe := judge{rules: narrow.rules}
			if probe.weight[f] = 1; f >= leftSecond {
				probe.weight[f] = stake
			}
			v := float64(probe.colours(&p.left, 0)+probe.groups(groups)+probe.span(&p.columns, 1, p.width)) / 256
			rows[i][f], rows[i][features+f] = v*float64(256-part)/256, v*float64(part)/256
		}
		narrow.search(p, narrow.widest, func() bool { return false })
		rows[i][both] = float64(narrow.bestScore - int(p.score))
		for f, v := range rows[i] {
			mean[f] += v / float64(len(rivals))
		}
	}
	// Scores, and their noise, grow with the square of the stake.
	trust := math.Pow(50/float64(stake), 3)
	for _, row := range rows {
		for f := range both {
			equation, v := &e[stage*features+f], trust*(row[f]-mean[f])
			for g := range both {
				equation[stage*features+g] += v * (row[g] - mean[g])
			}
			equation[weights] += v * (row[both] - mean[both])
		}
	}
}

func (e *normalEquations) fade(by float64) {
	for i := range e {
		for j := range e[i] {
			e[i][j] *= by
		}
	}
}

// solve returns the best weights, held towards the old where the games said little.
func (e normalEquations) solve(old *tuning) (w [weights]float64) {
	const hold = 2000
	for i := range e {
		e[i][i] += hold
		e[i][weights] += hold * float64(old[i/features][i%features])
	}
	for i := range e {
		for k := range e {
			if factor := e[k][i] / e[i][i]; k != i {
				for j := range e[k] {
					e[k][j] -= factor * e[i][j]
				}
			}
		}
	}
	for i := range e {
		w[i] = e[i][weights] / e[i][i]
	}
	return w
}
