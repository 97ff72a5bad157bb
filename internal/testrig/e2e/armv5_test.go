//go:build linux

package e2e

import (
	"flag"
	"fmt"
	"image"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"glowpop/internal/testrig/pilot"
	"glowpop/internal/testrig/vm"
)

const armv5 = "GOOS=linux GOARCH=arm GOARM=5"

var (
	megabytes    = flag.Int("megabytes", 24, "the RAM of the board in TestABigGameOnASmallBoard")
	kitMegabytes = flag.Int("kit-megabytes", 16, "the RAM of the board in TestTheThermostatOnTheSmallestBoard")
)

func TestOnTheARMv5Board(t *testing.T) {
	needMachine(t, vm.ARMv5)
	t.Parallel()
	runGuestTests(t, "Versatile", armv5, vm.Boot{Machine: vm.ARMv5, Files: vm.Files{
		"usr/bin/glowpop":    read(t, build(t, armv5, "cmd/glowpop")),
		"usr/bin/thermostat": read(t, filepath.Join(thermostat(t), "armv5")),
	}})
}

// playOverSerialLine runs a program on a board with little RAM. A test program would take that memory.
// So the test stays outside, and the serial line carries the touches and the trace.
func playOverSerialLine(t *testing.T, binary string, megabytes int) *pilot.Pilot {
	// BusyBox's cat would not do: it keeps the pipe locked while it waits for the serial line.
	console, _ := boot(t, vm.Boot{Machine: vm.ARMv5, Megabytes: megabytes, Files: vm.Files{
		"usr/bin/program":   read(t, binary),
		"etc/init.d/S50run": "#!/bin/sh\nstty raw -echo\ngrep MemAvailable /proc/meminfo\ntee | program -seed 1 -touch /proc/self/fd/0 -trace -\n",
	}})
	for console.Scan() && !strings.HasPrefix(console.Text(), "MemAvailable") {
		t.Log(console.Text())
	}
	t.Log(console.Text())
	fromBoard, toPilot := io.Pipe()
	go func() {
		defer toPilot.Close()
		for console.Scan() {
			fmt.Fprintln(toPilot, console.Text()) // the pilot fails on anything but the trace, such as "Out of memory"
		}
	}()
	devices, err := pilot.NewTextDevices(console, image.Pt(800, 600))
	if err != nil {
		t.Fatal(err)
	}
	return &pilot.Pilot{T: t, Rig: struct {
		*pilot.Trace
		*pilot.Devices
	}{pilot.NewTrace(fromBoard), &devices}}
}

func TestABigGameOnASmallBoard(t *testing.T) {
	needMachine(t, vm.ARMv5)
	t.Parallel()
	p := playOverSerialLine(t, build(t, armv5, "cmd/glowpop"), *megabytes)
	p.Home()
	p.Deal(20)
	p.PopBiggest()
	p.Await("bubbles/play")
	p.Tap("hint")
	p.Until("a hint", func() bool { return p.State.Hint != nil && !p.Busy })
	p.Finish()
	if p.State.Rank != 1 {
		t.Errorf("the game ranked %d", p.State.Rank)
	}
}
