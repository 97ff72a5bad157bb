package heap

import (
	"runtime"
	"runtime/debug"
	"testing"
	"time"
)

var kept []byte

func TestCollectEarlyCollectsOnlyWhenTheLimitIsNear(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(growth))
	live := make([]byte, 32<<20)
	for _, c := range []struct {
		garbage int
		wait    time.Duration
		want    uint32
	}{{0, 100 * time.Millisecond, 0}, {3 << 20, time.Minute, 1}} {
		runtime.GC()
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		kept = make([]byte, c.garbage)
		CollectEarly()
		for end := time.Now().Add(c.wait); time.Now().Before(end) && after.NumForcedGC <= before.NumForcedGC; {
			time.Sleep(time.Millisecond)
			runtime.ReadMemStats(&after)
		}
		if got := after.NumForcedGC - before.NumForcedGC; got != c.want {
			t.Errorf("with %d bytes more, there were %d collections", c.garbage, got)
		}
	}
	runtime.KeepAlive(live)
}
