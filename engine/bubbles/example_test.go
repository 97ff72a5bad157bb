package bubbles_test

import (
	"fmt"

	"glowpop/engine/bubbles"
)

func Example() {
	boards, _ := bubbles.Parse("R.G.\nRYGB\nBYGR")
	board := boards[0]
	popped := board.Pop(bubbles.Cell{Row: 3, Column: 3})
	fmt.Println(bubbles.Points(popped), board.Rows())
	// Output: 9 [.R.. .RYB .BYR]
}
