package panel

import (
	"time"
)

// idleTimer measures how long nobody has used the program. That decides when an unattended visit ends, and
// when the display sleeps. A timeout of 0 means never.
type idleTimer struct {
	since     time.Time
	visiting  bool // there has been input since the last visit ended
	keepAwake bool // the user was watching the last picture, so this time does not count as idle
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
func (l *loop) checkIdle() {
	if l.output.hidden {
		return
	}
	if l.idle.visiting && isDue(l.idle.after(l.config.Unattended), l.now) {
		l.idle.visiting = false
		call(l.hooks.OnIdle)
		l.advanceScreen()
	}
	if isDue(l.idle.after(l.sleepAfter()), l.now) && !l.isWatched(l.describeAgain()) {
		l.sleep()
	}
}

// isWatched reports whether the user is waiting for the screen, for the disk or for a hold.
func (l *loop) isWatched(screen *Frame) bool {
	return screen.Busy || screen.KeepAwake || l.saver.waiting() || !l.presses.hold().since.IsZero()
}

// sleepAfter returns the timeout for sleep, which is 0 if the display is asleep already.
func (l *loop) sleepAfter() time.Duration {
	if l.output.asleep {
		return 0
	}
	return l.settings.SleepAfter
}

func (l *loop) sleep() {
	l.screens.delayResume()
	l.output.sleep(l.settings.SleepBlack)
	l.screenChanged()
}

func (l *loop) wake() {
	if l.output.asleep {
		l.output.wake()
		l.screenChanged()
	}
}
