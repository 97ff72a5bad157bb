// Package heap is the only place that controls Go's garbage collector. Small boards have little RAM,
// and on a slow processor one collection takes as long as a tap.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
)

// growth is how much the heap may grow between collections, in percent. Go's default of 100 would
// double the memory that the game needs.
const growth = 20

// LimitGrowth makes the collector run more often, unless the user has set GOGC.
func LimitGrowth() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(growth)
	}
}

// CollectEarly should be called when the game is idle. Go starts a collection when something
// allocates, and that is usually a tap. So if one will be due soon, this starts it now.
func CollectEarly() {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	// A collection leaves the heap at about 83% of its next limit.
	if stats.HeapAlloc > stats.NextGC*87/100 {
		go Release()
	}
}

// Release collects, returns all unused memory to the kernel, and waits for that. Call it after
// dropping something very large, such as a decoded photo, if the next one needs the same memory.
func Release() { debug.FreeOSMemory() }
