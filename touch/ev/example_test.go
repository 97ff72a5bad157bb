package ev_test

import (
	"fmt"

	"glowpop/touch"
	"glowpop/touch/ev"
)

func Example() {
	panel := touch.Info{
		Keys: []uint16{ev.BtnTouch},
		Axes: map[uint16]touch.Axis{ev.AbsX: {Max: 1024}, ev.AbsY: {Max: 600}},
	}
	fmt.Println(panel.IsTouchscreen())
	// Output: true
}
