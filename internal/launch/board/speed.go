//go:build linux

package board

import (
	"fmt"
	"os"
	"strconv"

	"golang.org/x/sys/unix"

	"glowpop/internal/launch"
)

// refuseHugePages gives up some speed to use less memory.
func refuseHugePages() {
	if strconv.IntSize == 64 {
		// One huge page would be a sixth of the whole program. If this fails, the kernel has no huge pages.
		_ = unix.Prctl(unix.PR_SET_THP_DISABLE, 1, 0, 0, 0)
	}
}

// openTimings returns a function that writes how long each picture takes, or nil. Its file stays open until exit.
func openTimings(warn func(error)) func(launch.Timing) {
	path := os.Getenv("GLOWPOP_TIMINGS")
	if path == "" {
		return nil
	}
	file, err := os.Create(path)
	if err != nil {
		warn(fmt.Errorf("GLOWPOP_TIMINGS: %w; name a file that can be written", err))
		return nil
	}
	return func(t launch.Timing) { fmt.Fprintf(file, "%d %d %s %s\n", t.Began, t.Took, t.Cause, t.Screen) }
}
