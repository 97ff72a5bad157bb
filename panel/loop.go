package panel

import (
	"context"
	"time"

	"glowpop/internal/heap"
	"glowpop/internal/input"
	"glowpop/internal/launch"
	"glowpop/touch"
)

// Run has no fixed tick. It sleeps until an event, a post, the end of a background job, or the next deadline.
func (l *loop) Run(ctx context.Context, events <-chan input.Event) error {
	defer l.Close()
	timer := time.NewTimer(0)
	refresh := refreshWaiter{waitForRefresh: l.config.WaitForRefresh}
	defer refresh.close()
	var event input.Event
	began, cause := time.Now(), "timer"
	for {
		deadline := l.lockedStep(event)
		call(l.config.OnStarted)
		l.config.OnStarted = nil
		if l.config.Timings != nil {
			l.config.Timings(launch.Timing{Began: began.Sub(l.started), Took: time.Since(began), Cause: cause, Screen: l.Inspector().ScreenName()})
		}
		if l.config.OnStatus != nil {
			l.config.OnStatus(l.status())
		}
		if l.quit {
			return l.err
		}
		l.workWhileIdle(ctx, deadline, events)
		onRefresh := refresh.wants(began, deadline)
		if onRefresh {
			deadline = deadline.Add(-refreshLead)
		}
		timer.Stop()
		if !deadline.IsZero() {
			timer.Reset(time.Until(deadline))
		}
		event = nil
		select {
		case <-ctx.Done():
			return nil
		case event = <-events:
		case finish := <-l.jobs.finished:
			began, cause = time.Now(), "job"
			l.setTime(began)
			finish()
		case <-l.posts.ready:
			began, cause = time.Now(), "job"
		case <-timer.C:
			if onRefresh {
				event = refresh.wait(events)
			}
			began, cause = time.Now(), "timer"
		}
		if event != nil {
			began, cause = time.Now(), "input"
			event = l.catchUp(event, events)
		}
	}
}

func (l *loop) status() (s launch.Status) {
	l.hasHome = l.hasHome || l.frame.Home
	s.CanGoBack = l.hasHome && !l.frame.Home || l.HasDialog() || l.frame.Zones.index(Named("back")) >= 0
	if l.saver.isFailing() {
		s.NotSaved = l.failureNotice().long
	}
	return s
}

// lockedStep makes a step while the background jobs wait.
func (l *loop) lockedStep(event input.Event) (deadline time.Time) {
	l.jobs.stepLock.Lock()
	defer l.jobs.stepLock.Unlock()
	began := time.Now()
	deadline = l.Step(began, event)
	l.strays.noteDrawn(began, time.Now())
	return deadline
}

// minIdleTime is how far away the next deadline must be for preloading to continue. It is longer
// than a frame of any animation.
const minIdleTime = 40 * time.Millisecond

// workWhileIdle makes sprites and then collects garbage. It returns as soon as there is something else to do.
func (l *loop) workWhileIdle(ctx context.Context, deadline time.Time, events <-chan input.Event) {
	slice := timeSlice{pause: l.config.Pause}
	for more := true; more; {
		slice.yield()
		dueSoon := !deadline.IsZero() && time.Until(deadline) < minIdleTime
		if dueSoon || len(events) > 0 || len(l.jobs.finished) > 0 || len(l.posts.ready) > 0 || len(l.presses.down) > 0 || l.output.hidden || ctx.Err() != nil {
			return
		}
		more = l.preloadNext()
	}
	heap.CollectEarly()
}

// catchUp handles the moves that are waiting without drawing them, because a finger can report
// faster than a slow board draws. It returns the first event that needs a picture.
func (l *loop) catchUp(event input.Event, events <-chan input.Event) input.Event {
	for l.isOnlyAMove(event) && len(events) > 0 {
		l.setTime(time.Now())
		l.handle(event)
		event = <-events
	}
	return event
}

func (l *loop) isOnlyAMove(event input.Event) bool {
	switch e := event.(type) {
	case input.Touch:
		return e.Phase == touch.Move
	case input.Mouse:
		return e.Down == l.mouse.down
	}
	return false
}

func (l *loop) Close() {
	l.jobs.cancelAll()
	l.saver.close(func() {
		if !l.output.hidden {
			l.draw() // with the notice that the program is saving
		}
	})
	l.wake()
}
