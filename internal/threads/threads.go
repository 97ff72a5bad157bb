// Package threads lets a goroutine wait in a system call without holding up the others.
package threads

import "runtime"

// AllowTwo matters on a board with one core. There Go runs one goroutine at a time, and one that waits in a
// system call blocks the others for up to 10 ms. A program that often waits for its sound card or its display would lose half
// of its time. The kernel shares the core better.
func AllowTwo() {
	if runtime.GOMAXPROCS(0) == 1 {
		runtime.GOMAXPROCS(2)
	}
}
