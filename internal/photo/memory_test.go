package photo

import "testing"

func TestFreeMemoryLeavesOutTheSlabCachesThatMayBeInUse(t *testing.T) {
	if got := freeMemoryIn("MemAvailable: 15360 kB\nSReclaimable: 6144 kB\n"); got != 8<<20 {
		t.Errorf("with small caches, got %d", got)
	}
	if got := freeMemoryIn("MemAvailable: 102400 kB\nSReclaimable: 98304 kB\n"); got != 91<<20 {
		t.Errorf("with large caches, got %d", got)
	}
}

func TestFreeMemoryOnOldAndNewKernels(t *testing.T) {
	const old = "MemTotal: 30000 kB\nMemFree:  2048 kB\nInactive(file): 1024 kB\n"
	if got := []int64{freeMemoryIn(old), freeMemoryIn(old + "MemAvailable: 5120 kB\n")}; got[0] != 2<<20 || got[1] != 4<<20 {
		t.Errorf("got %v", got)
	}
}
