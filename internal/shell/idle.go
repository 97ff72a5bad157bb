package shell

import (
	"time"

	"glowpop/internal/ui"
)

// idleTimer measures how long nobody has played. That decides when an unattended visit ends, and
// when the display sleeps. A timeout of 0 means never.
type idleTimer struct {
	since     time.Time
	visiting  bool // there has been input since the last visit ended
	keepAwake bool // the player was watching the last picture, so this time does not count as idle
}

func newIdleTimer(now time.Time) idleTimer { return idleTimer{since: now, visiting: true} }

func (t *idleTimer) restart(now time.Time) { t.since = now }

func (t *idleTimer) noteInput(now time.Time) { t.since, t.visiting = now, true }

func (t *idleTimer) passTime(now time.Time) {
	if t.keepAwake && t.visiting {
		t.since = now
	}
}

// after returns when a timeout ends.
func (t *idleTimer) after(timeout time.Duration) time.Time {
	if timeout == 0 {
		return time.Time{}
	}
	return t.since.Add(timeout)
}

// deadline returns the end of the first timeout that is running.
func (t *idleTimer) deadline(visitTimeout, sleepTimeout time.Duration) time.Time {
	switch {
	case t.keepAwake:
		return time.Time{}
	case t.visiting:
		return Sooner(t.after(visitTimeout), t.after(sleepTimeout))
	}
	return t.after(sleepTimeout)
}

// checkIdle ends the visit, and puts the display to sleep, when those are due.
func (s *Shell) checkIdle() {
	if s.output.hidden {
		return
	}
	if s.idle.visiting && isDue(s.idle.after(s.config.Unattended), s.now) {
		s.idle.visiting = false
		s.OnIdle()
		s.advanceScreen()
	}
	if isDue(s.idle.after(s.sleepAfter()), s.now) && !s.isWatched(s.describeAgain()) {
		s.sleep()
	}
}

// isWatched reports whether the player is waiting for the screen, for the disk or for a hold.
func (s *Shell) isWatched(screen *ui.Description) bool {
	return screen.Busy || screen.KeepAwake || s.saver.waiting() || !s.presses.holdDeadline(s.now).IsZero()
}

// sleepAfter returns the timeout for sleep, which is 0 if the display is asleep already.
func (s *Shell) sleepAfter() time.Duration {
	if s.output.asleep {
		return 0
	}
	return s.settings.get().SleepAfter
}

func (s *Shell) sleep() {
	s.screens.delayResume()
	s.output.sleep(s.settings.get().SleepBlack)
	s.screenChanged()
}

func (s *Shell) wake() {
	if s.output.asleep {
		s.output.wake()
		s.screenChanged()
	}
}
