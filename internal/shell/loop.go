package shell

import (
	"context"
	"time"

	"glowpop/internal/heap"
	"glowpop/internal/input"
	"glowpop/touch"
)

// Timing says how long one step took. The trace cannot give that, because it leaves out the frames
// of an animation.
type Timing struct {
	Began, Took time.Duration // Began counts from New
	Cause       string        // "input", "job" or "timer"
	Screen      string
}

// Run plays until the player quits or ctx ends, and returns when everything is saved. There is no
// fixed tick: it sleeps until an event, the end of a background job, or the next deadline.
func (s *Shell) Run(ctx context.Context, events <-chan input.Event) error {
	defer s.Close()
	timer := time.NewTimer(0)
	var event input.Event
	began, cause := time.Now(), "timer"
	for {
		deadline := s.lockedStep(event)
		if s.config.Timings != nil {
			s.config.Timings(Timing{began.Sub(s.started), time.Since(began), cause, Inspect(s).ScreenName()})
		}
		if s.quit {
			return s.err
		}
		s.workWhileIdle(ctx, deadline, events)
		timer.Stop()
		if !deadline.IsZero() {
			timer.Reset(time.Until(deadline))
		}
		event = nil
		select {
		case <-ctx.Done():
			return nil
		case event = <-events:
			began, cause = time.Now(), "input"
			event = s.catchUp(event, events)
		case finish := <-s.jobs.finished:
			began, cause = time.Now(), "job"
			s.setTime(began)
			finish()
		case <-timer.C:
			began, cause = time.Now(), "timer"
		}
	}
}

// lockedStep makes a step while the background jobs wait.
func (s *Shell) lockedStep(event input.Event) (deadline time.Time) {
	s.jobs.stepLock.Lock()
	defer s.jobs.stepLock.Unlock()
	began := time.Now()
	deadline = s.Step(began, event)
	s.strays.noteDrawn(began, time.Now())
	return deadline
}

// minIdleTime is how far away the next deadline must be for preloading to continue. It is longer
// than a frame of any animation.
const minIdleTime = 40 * time.Millisecond

// workWhileIdle makes sprites and then collects garbage. It returns as soon as there is something else to do.
func (s *Shell) workWhileIdle(ctx context.Context, deadline time.Time, events <-chan input.Event) {
	slice := timeSlice{pause: s.config.Pause}
	for more := true; more; {
		slice.yield()
		dueSoon := !deadline.IsZero() && time.Until(deadline) < minIdleTime
		if dueSoon || len(events) > 0 || len(s.jobs.finished) > 0 || len(s.presses.down) > 0 || s.output.hidden || ctx.Err() != nil {
			return
		}
		more = s.preloader.next(s.frame)
	}
	heap.CollectEarly()
}

// catchUp handles the moves that are waiting without drawing them, because a finger can report
// faster than a slow board draws. It returns the first event that needs a picture.
func (s *Shell) catchUp(event input.Event, events <-chan input.Event) input.Event {
	for s.isOnlyAMove(event) && len(events) > 0 {
		s.setTime(time.Now())
		s.handle(event)
		event = <-events
	}
	return event
}

func (s *Shell) isOnlyAMove(event input.Event) bool {
	switch e := event.(type) {
	case input.Touch:
		return e.Phase == touch.Move
	case input.Mouse:
		return e.Down == s.mouse.down
	}
	return false
}

// Close cancels the screens' jobs, finishes saving, and leaves the display switched on.
func (s *Shell) Close() {
	s.jobs.cancelAll()
	s.saver.close(func() {
		if !s.output.hidden {
			s.draw() // with the notice that the game is saving
		}
	})
	s.wake()
}
