package panel

import (
	"errors"
	"runtime"
	"slices"
	"testing"
	"time"
)

func TestRetriesSlowDownAndStartAgainAfterASuccess(t *testing.T) {
	w, jobs, now, failure := &writer{}, newJobs(runtime.Gosched), epoch, errors.New("full")
	var pauses []time.Duration
	for _, result := range []error{failure, failure, failure, failure, failure, failure, nil, failure} {
		w.start(jobs, now, func(func()) error { return result })
		jobs.waitForAll()
		w.advance(now)
		if result != nil {
			pauses = append(pauses, w.deadline(now).Sub(now)/time.Second)
			now = w.deadline(now)
			w.advance(now)
		}
		if w.wanted != (result != nil) || w.err != result {
			t.Fatalf("after %v, the writer is %+v", result, w)
		}
	}
	if !slices.Equal(pauses, []time.Duration{1, 2, 4, 8, 16, 16, 1}) {
		t.Errorf("the pauses were %d", pauses)
	}
}

func TestAChangeDuringAWriteIsNotFinishedByIt(t *testing.T) {
	w, jobs := &writer{}, newJobs(runtime.Gosched)
	w.start(jobs, epoch, func(func()) error { return nil })
	w.wanted = true
	jobs.waitForAll()
	w.advance(epoch)
	if w.finished(epoch) {
		t.Error("the change was never written")
	}
}

func TestALongReadIsNotADiskThatHangs(t *testing.T) {
	w, jobs, now := &writer{}, newJobs(runtime.Gosched), epoch
	read, hasRead := make(chan struct{}), make(chan struct{})
	w.start(jobs, now, func(yield func()) error {
		for range read {
			yield()
			hasRead <- struct{}{}
		}
		return nil
	})
	for range 3 {
		read <- struct{}{}
		<-hasRead
		now = w.deadline(now)
		w.advance(now)
		if w.finished(now) {
			t.Fatalf("it gave up after %v", now.Sub(epoch))
		}
	}
	now = w.deadline(now)
	w.advance(now)
	if w.err != errTimeout {
		t.Errorf("after it stopped reading, the error is %v", w.err)
	}
	close(read)
	jobs.waitForAll()
}
