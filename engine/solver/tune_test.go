//go:build tune

package solver

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"glowpop/engine/bubbles"
)

var (
	tuneStandard = flag.Bool("standard", false, "tune for the standard rules")
	tuneFor      = flag.Duration("for", 10*time.Minute, "how long to tune")
	tuneWidth    = flag.Int("width", 200, "beam width")
	tuneBatch    = flag.Int("batch", 100, "games to a step")
	tuneRate     = flag.Float64("rate", 0.5, "size of the first step")
)

const weights = len(stages) * features

// TestTune improves the weights in tunings.go, and prints them. It searches random boards, and
// then, with hindsight, moves the weights towards those under which each position on the winning
// line stands out from its level: a softmax regression, by Newton's method.
//
//	go test -tags tune -run Tune -timeout 0 -v ./engine/solver -standard -for 20m
func TestTune(t *testing.T) {
	rules, colours, sizes := Classic, 4, []int{10, 10, 12, 15, 20, 20}
	if *tuneStandard {
		rules, colours, sizes = Standard, 5, []int{15}
	}
	random := rand.New(rand.NewPCG(uint64(*tuneWidth), uint64(*tuneFor)))
	b := newBeam(rules, *tuneWidth)
	for start := time.Now(); time.Since(start) < *tuneFor; {
		var l lesson
		total := 0
		for i := range *tuneBatch {
			size := sizes[i%len(sizes)]
			board := randomBoard(random, size, size, colours)
			total += l.learn(b, &board, random)
		}
		rate := *tuneRate * max(0.1, 1-float64(time.Since(start))/float64(*tuneFor))
		for i, change := range l.solve() {
			b.tuning[i/features][i%features] += int32(math.Round(256 * rate * change))
		}
		t.Logf("%4.0f s: mean score %d", time.Since(start).Seconds(), total / *tuneBatch)
	}
	for _, stage := range b.tuning {
		fmt.Println(strings.NewReplacer("[", "{", " ", ", ", "]", "},").Replace(fmt.Sprint(stage)))
	}
}

// lesson is the Hessian of the loss, with the gradient as one more column.
type lesson [weights][weights + 1]float64

func (l *lesson) learn(b *beam, board *bubbles.Board, random *rand.Rand) int {
	var levels [][]position
	line, _ := b.run(board, 0, *tuneWidth, func() bool {
		if depth := len(levels); depth == 0 || levels[depth-1][0] != b.level[0] {
			levels = append(levels, append([]position{}, b.level...))
		}
		return false
	})
	winner := b.bestIndex
	for depth := b.bestDepth; depth > 0 && depth < len(levels); depth-- {
		level := levels[depth]
		rivals := []position{level[winner]}
		for range 15 {
			rivals = append(rivals, level[random.IntN(len(level))])
		}
		l.add(b, levels[depth-1], rivals)
		winner = b.trail[depth-1][winner].parent()
	}
	return line.Score
}

// add learns that the first of the rivals, which were chosen in the light of parents, won.
func (l *lesson) add(b *beam, parents, rivals []position) {
	stage, part, stake := stageOf(parents)
	values, odds, sum := make([][2 * features]float64, len(rivals)), make([]float64, len(rivals)), 0.0
	for f := range features {
		probe, unit := judge{rules: b.rules}, 1.0
		if probe.weight[f] = 1; f < leftSecond {
			unit = float64(stake)
		}
		measure := func(p *position) int32 { return probe.colours(&p.left, p.score) + probe.span(&p.columns, 1, p.width) }
		base := measure(&rivals[0])
		for i := range rivals {
			v := float64(measure(&rivals[i])-base) / unit
			values[i][f], values[i][features+f] = v*float64(256-part)/256, v*float64(part)/256
			odds[i] += (values[i][f]*float64(b.tuning[stage][f]) + values[i][features+f]*float64(b.tuning[stage+1][f])) / 256
		}
	}
	for i := range odds {
		odds[i] = math.Exp(min(odds[i], 30))
		sum += odds[i]
	}
	var mean [2 * features]float64
	for i := range values {
		for f, v := range values[i] {
			mean[f] += v * odds[i] / sum
		}
	}
	for f := range mean {
		row := &l[stage*features+f]
		row[weights] -= mean[f]
		for i := range values {
			// Counting unlikely rivals a little too keeps the steps short where the loss is flat.
			share := (odds[i]/sum + 0.01) * (values[i][f] - mean[f])
			for g, v := range values[i] {
				row[stage*features+g] += share * (v - mean[g])
			}
		}
	}
}

// solve returns the Newton step, damped for weights that the games said little about.
func (l *lesson) solve() (step [weights]float64) {
	for i := range l {
		l[i][i] = l[i][i]*1.001 + 30
	}
	for i := range l {
		for k := range l {
			if factor := l[k][i] / l[i][i]; k != i {
				for j := range l[k] {
					l[k][j] -= factor * l[i][j]
				}
			}
		}
	}
	for i := range l {
		step[i] = l[i][weights] / l[i][i]
	}
	return step
}
