//go:build linux

package main

import (
	"fmt"
	"io"
	"os"
	"strconv"

	"golang.org/x/sys/unix"

	"glowpop/internal/heap"
)

// limitMemory gives up some speed to use less memory.
func limitMemory() {
	heap.LimitGrowth()
	if strconv.IntSize == 64 {
		// One huge page would be a sixth of the whole program. If this fails, the kernel has no huge pages.
		_ = unix.Prctl(unix.PR_SET_THP_DISABLE, 1, 0, 0, 0)
	}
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
