package photo

import (
	"fmt"
	"math"
	"os"
	"strings"
)

// FreeMemory returns how many bytes Linux can spare, less what the program needs to go on
// running. Elsewhere there is no limit.
func FreeMemory() int64 {
	text, err := os.ReadFile("/proc/meminfo")
	if err != nil {
		return math.MaxInt64
	}
	return min(freeMemoryIn(string(text)), math.MaxInt) // a 32-bit program cannot use all of a large memory
}

func freeMemoryIn(meminfo string) int64 {
	const reserve = 1 << 20
	kib := map[string]int64{}
	for line := range strings.Lines(meminfo) {
		var name string
		var value int64
		_, _ = fmt.Sscan(line, &name, &value) // a line of another form is not one that matters
		kib[name] = value
	}
	available, ok := kib["MemAvailable:"]
	if !ok { // it came with Linux 3.14
		return (kib["MemFree:"]+kib["Inactive(file):"])<<10 - reserve
	}
	// MemAvailable includes most of the kernel's slab caches. Several MiB of them are in use and
	// cannot be freed, and Linux does not say how many.
	const maxSlabInUse = 8 << 20
	return available<<10 - min(kib["SReclaimable:"]<<10, maxSlabInUse) - reserve
}
