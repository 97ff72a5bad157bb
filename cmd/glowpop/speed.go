//go:build linux

package main

import (
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strconv"
	"time"

	"golang.org/x/sys/unix"

	"glowpop/internal/shell"
)

// heapGrowth is how much the heap may grow between collections, in percent. Go's default of 100
// would double the memory that the game needs. Most of the heap is pixels, which are quick to collect.
const heapGrowth = 25

// setHeapGrowth tunes the collector, unless the user has set GOGC. With -1, it never runs.
func setHeapGrowth(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}

// limitMemory gives up some speed to use less memory.
func limitMemory() {
	setHeapGrowth(heapGrowth)
	if strconv.IntSize == 64 {
		// One huge page would be a sixth of the whole program. If this fails, the kernel has no huge pages.
		_ = unix.Prctl(unix.PR_SET_THP_DISABLE, 1, 0, 0, 0)
	}
}

// drawFirstPicture stops the collector, which would otherwise run several times as the heap grows.
func drawFirstPicture(game *shell.Shell) {
	setHeapGrowth(-1)
	game.Step(time.Now(), nil)
	setHeapGrowth(heapGrowth)
}

// openTimings returns where to write how long each picture takes, or nil. It stays open until exit.
func openTimings() io.Writer {
	path := os.Getenv("GLOWPOP_TIMINGS")
	if path == "" {
		return nil
	}
	file, err := os.Create(path)
	if err != nil {
		program.Warn(fmt.Errorf("GLOWPOP_TIMINGS: %w; name a file that can be written", err))
		return nil
	}
	return file
}
