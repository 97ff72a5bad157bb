package panel

import (
	"time"

	"glowpop/internal/input"
	"glowpop/internal/threads"
)

const (
	// refreshLead is how long before a frame is due the wait begins. Without it, a frame that is due just after a
	// refresh would wait for the next one, and half of the frames would be lost.
	refreshLead = 8 * time.Millisecond
	// A real wait lasts between these two times. The longer is a little more than one frame at 50 Hz.
	shortestRefresh, longestRefresh = time.Millisecond, 22 * time.Millisecond
	// A picture that takes longer than this cannot stay ahead of the scan, so waiting would only slow it down.
	slowPicture = 14 * time.Millisecond
	// maxBadRefreshes is how many waits in a row must fail before the driver is no longer asked.
	maxBadRefreshes = 4
)

// refreshWaiter starts each frame of an animation at the display's vertical blank, so that it can stay ahead of the scan. The
// driver is asked on another goroutine, so input never waits for it. A driver may claim success without waiting, so each wait is timed.
type refreshWaiter struct {
	waitForRefresh func() error
	requests       chan struct{} // nil until the first animation
	answers        chan bool     // whether the driver really waited
	limit          *time.Timer
	badInARow      int
	wasSoon        bool // the last step also wanted another soon
}

// wants is called after each step. It reports whether the next one is a frame that should wait for the refresh.
func (r *refreshWaiter) wants(began, deadline time.Time) bool {
	isSoon := !deadline.IsZero() && deadline.Sub(began) < minIdleTime
	isAnimation := isSoon && r.wasSoon
	r.wasSoon = isSoon
	return isAnimation && r.waitForRefresh != nil && r.badInARow < maxBadRefreshes && time.Since(began) < slowPicture
}

// wait returns nil at the next refresh. If an event comes first, it returns that.
func (r *refreshWaiter) wait(events <-chan input.Event) input.Event {
	if r.requests == nil {
		r.start()
	}
	if len(r.answers) > 0 { // it came too late for an earlier frame
		<-r.answers
	}
	select {
	case r.requests <- struct{}{}:
	default: // the driver has not answered the earlier requests
	}
	r.limit.Reset(longestRefresh)
	defer r.limit.Stop()
	waited := false
	select {
	case event := <-events:
		return event
	case waited = <-r.answers:
	case <-r.limit.C:
	}
	r.badInARow++
	if waited {
		r.badInARow = 0
	}
	return nil
}

func (r *refreshWaiter) start() {
	threads.AllowTwo()
	r.requests, r.answers, r.limit = make(chan struct{}, 1), make(chan bool, 1), time.NewTimer(longestRefresh)
	go func() {
		for range r.requests {
			began := time.Now()
			err := r.waitForRefresh()
			select {
			case r.answers <- err == nil && time.Since(began) >= shortestRefresh:
			default:
			}
		}
	}()
}

func (r *refreshWaiter) close() {
	if r.requests != nil {
		close(r.requests)
	}
}
