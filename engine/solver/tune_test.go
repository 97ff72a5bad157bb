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
	tuneWidth    = flag.Int("width", 24, "beam width")
	tuneNoise    = flag.Float64("noise", 8, "size of a trial change to a weight")
	tuneRate     = flag.Float64("rate", 12, "step size")
)

// TestTune improves the weights in tunings.go by an evolution strategy, and prints them. Each
// trial plays one fresh random board with a random change to the weights, and with its opposite.
//
//	go test -tags tune -run Tune -timeout 0 -v ./engine/solver -standard -for 20m
func TestTune(t *testing.T) {
	rules, colours, sizes := Classic, 4, []int{10, 13, 16, 20, 20}
	if *tuneStandard {
		rules, colours, sizes = Standard, 5, []int{15}
	}
	random := rand.New(rand.NewPCG(uint64(*tuneWidth), uint64(*tuneFor)))
	weights := make([]float64, 3*features)
	for i := range weights {
		weights[i] = float64(tunings[rules][i/features][i%features])
	}
	round := func(change []float64, by float64) *tuning {
		var r tuning
		for i, w := range weights {
			r[i/features][i%features] = int32(math.Round(w + by*change[i]))
		}
		return &r
	}
	b := newBeam(rules, *tuneWidth)
	change := make([]float64, len(weights))
	var scores []float64
	for start := time.Now(); time.Since(start) < *tuneFor; {
		size := sizes[random.IntN(len(sizes))]
		board := randomBoard(random, size, size, colours)
		for i := range change {
			change[i] = random.NormFloat64()
		}
		play := func(by float64) float64 {
			b.tuning = round(change, by)
			line, _ := b.run(&board, 0, *tuneWidth, func() bool { return false })
			return float64(line.Score) / float64(rules.points(int(slices.Max(new(count(&board))[:]))))
		}
		with, against := play(*tuneNoise), play(-*tuneNoise)
		cooling := 1 - float64(time.Since(start))/float64(*tuneFor)
		for i := range weights {
			weights[i] += *tuneRate * cooling * (with - against) / 2 * change[i] / *tuneNoise
		}
		if scores = append(scores, (with+against)/2); len(scores) == 2000 {
			mean := 0.0
			for _, s := range scores {
				mean += s / float64(len(scores))
			}
			t.Logf("%4.0f s: %.3f times the commonest colour popped whole", time.Since(start).Seconds(), mean)
			scores = nil
		}
	}
	for _, stage := range round(change, 0) {
		fmt.Println(strings.NewReplacer("[", "{", " ", ", ", "]", "},").Replace(fmt.Sprint(stage)))
	}
}
