package solver_test

import (
	"context"
	"fmt"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/engine/solver"
)

func Example() {
	boards, _ := bubbles.Parse("RRGGRR")
	best := solver.Solve(context.Background(), boards[0], solver.Options{Time: time.Second, Now: time.Now})
	fmt.Println(best.Score, best.Moves)
	// Output: 20 [{1 4} {1 6}]
}
