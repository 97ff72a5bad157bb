//go:build linux

// Command tour plays glowpop inside the counting machine, and prints what each move cost. It is
// run by armbench:
//
//	tour BUILD LANGUAGE PART,PART... [GAME FLAG...]
package main

import (
	"fmt"
	"image"
	"os"
	"runtime/debug"
	"strings"
	"time"

	"glowpop/internal/sim/fake"
	"glowpop/internal/testrig/pilot"
	"glowpop/touch"
)

// The targets for ARMv7, in millions of instructions.
const (
	startTarget = 40
	kitTarget   = 15
	tapTarget   = 15
	popTarget   = 50
	frameTarget = 4
	moveTarget  = 300
	noTarget    = 0
)

type tour struct {
	build, language string
	flags           []string
	fingers         *pilot.Devices
}

func main() {
	debug.SetGCPercent(-1) // it collects between taps, where that counts against nothing
	touchscreen := fake.NewTouchscreen(fake.GEC6818, image.Pt(800, 480))
	t := &tour{os.Args[1], os.Args[2], os.Args[4:], &pilot.Devices{Touchscreen: touchscreen, Touch: must(touch.NewUinput(touchscreen.Info()))}}
	time.Sleep(5 * time.Second) // for the USB sound card
	for name := range strings.SplitSeq(os.Args[3], ",") {
		t.play(name)
	}
}

// play goes on to the next part if this one fails.
func (t *tour) play(name string) {
	defer func() {
		if cause := recover(); cause != nil {
			fmt.Printf("failed %s %s %s: %.300s\n", t.build, t.language, name, fmt.Sprint(cause))
		}
	}()
	part, ok := parts[name]
	if !ok {
		panic("there is no such part")
	}
	part(t)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// count reports a time, in which each nanosecond is an instruction.
func (t *tour) count(name string, took time.Duration, target int) {
	t.report(name, took.Seconds()*1000, target)
}

func (t *tour) report(name string, value float64, target int) {
	fmt.Printf("result %q %q %.2f %d\n", t.build+" "+t.language, name, value, target)
}
