package panel

import (
	"testing"
	"time"
)

func TestWhenTheIdleTimerIsNextDue(t *testing.T) {
	for _, c := range []struct {
		visiting, wasWatched bool
		visit, sleep, want   time.Duration
	}{{true, false, 20, 30, 20}, {true, false, 40, 30, 30}, {true, false, 0, 30, 30}, {false, false, 20, 30, 30}, {true, true, 20, 30, 25}, {false, true, 20, 30, 30}} {
		timer := idleTimer{since: epoch, visiting: c.visiting, keepAwake: c.wasWatched}
		timer.passTime(epoch.Add(5))
		whileWatched := timer.deadline(c.visit, c.sleep)
		timer.keepAwake = false
		if got := timer.deadline(c.visit, c.sleep).Sub(epoch); got != c.want || whileWatched.IsZero() != c.wasWatched {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}
