package platform

import (
	"os"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// ProcessAge returns the time since the kernel started this program, to a hundredth of a second.
// Unlike a clock that the program starts, it includes loading the program from the disk.
func ProcessAge() time.Duration {
	stat, _ := os.ReadFile("/proc/self/stat")
	const startField = 19 // after the name, which may have spaces in it
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	var now unix.Timespec
	if len(fields) <= startField || unix.ClockGettime(unix.CLOCK_BOOTTIME, &now) != nil {
		return 0
	}
	ticks, _ := strconv.ParseInt(fields[startField], 10, 64)
	return time.Duration(now.Nano()) - time.Duration(ticks)*10*time.Millisecond
}
