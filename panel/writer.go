package panel

import (
	"context"
	"errors"
	"sync/atomic"
	"time"
)

const (
	// The pause before a failed write is tried again doubles from minRetryPause up to maxRetryPause.
	minRetryPause, maxRetryPause = time.Second, 16 * time.Second
	// saveTimeout is how long a write may take before it counts as failed.
	saveTimeout = 20 * time.Second
)

var errTimeout = errors.New("the disk does not answer")

// writer runs one write at a time in the background, and asks for another after a failure.
type writer struct {
	wanted  bool // a write should start as soon as none is running
	running bool
	// aliveAt is when the write started, or was last seen to be reading. A long read is not a disk that hangs.
	aliveAt time.Time
	isAlive *atomic.Bool
	// returned is true once the running write has returned its result.
	returned bool
	result   error

	err        error // of the last write
	retryAt    time.Time
	retryPause time.Duration
}

// start gives write a function to call often during long work.
func (w *writer) start(jobs *jobs, now time.Time, write func(yield func()) error) {
	isAlive, job := new(atomic.Bool), jobs.newJob(context.Background())
	w.wanted, w.running, w.aliveAt, w.isAlive, w.retryAt = false, true, now, isAlive, time.Time{}
	var err error
	jobs.start(func() {
		err = write(func() {
			isAlive.Store(true)
			job.Yield()
		})
	}, func() { w.returned, w.result = true, err })
}

// advance handles a write that has returned or timed out, and a retry that is due.
func (w *writer) advance(now time.Time) {
	if w.running && w.isAlive.Swap(false) {
		w.aliveAt = now
	}
	switch {
	case w.returned && w.result == nil:
		*w = writer{wanted: w.wanted}
	case w.returned:
		pause := min(max(2*w.retryPause, minRetryPause), maxRetryPause)
		*w = writer{wanted: w.wanted, err: w.result, retryAt: now.Add(pause), retryPause: pause}
	case w.timedOut(now) && w.err == nil:
		w.err = errTimeout
	case isDue(w.retryAt, now):
		w.wanted = true
	}
}

func (w *writer) timedOut(now time.Time) bool {
	return w.running && now.Sub(w.aliveAt) >= saveTimeout
}

// finished reports whether there is nothing to wait for: no write is needed, or it has timed out.
func (w *writer) finished(now time.Time) bool { return !w.wanted && !w.running || w.timedOut(now) }

// deadline returns when the writer will time out or retry.
func (w *writer) deadline(now time.Time) time.Time {
	if w.running && !w.timedOut(now) {
		return w.aliveAt.Add(saveTimeout)
	}
	return w.retryAt
}
