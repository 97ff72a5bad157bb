package panel

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"
)

// Job is given to a function that works in the background.
type Job struct {
	context.Context // is cancelled when the result is no longer wanted
	timeSlice       timeSlice
	stepLock        *sync.RWMutex
}

// Yield lets the program answer a tap first. Long work should call it about once a millisecond.
func (j *Job) Yield() {
	j.timeSlice.yield()
	// The work may have its own thread, and would then share a single core with the drawing.
	j.stepLock.RLock()
	defer j.stepLock.RUnlock()
}

// GoOn yields, and reports whether the result is still wanted.
func (j *Job) GoOn() bool {
	j.Yield()
	return j.Err() == nil
}

// jobs runs work on other goroutines, and hands the results to the loop's goroutine.
type jobs struct {
	running  int
	finished chan func()  // the loop's goroutine must call each of these
	stepLock sync.RWMutex // Run holds it during each step
	pause    func()       // see launch.Config.Pause
	// ctx is the parent of the screens' jobs.
	ctx    context.Context
	cancel context.CancelFunc
}

func newJobs(pause func()) *jobs {
	j := &jobs{finished: make(chan func(), 4), pause: pause}
	j.ctx, j.cancel = context.WithCancel(context.Background())
	return j
}

// start calls work on another goroutine, and then finish on the loop's goroutine.
func (j *jobs) start(work, finish func()) {
	j.running++
	go func() {
		defer func() {
			// The console is restored only if the loop's own goroutine panics, so pass a panic on.
			if cause := recover(); cause != nil {
				stack := debug.Stack()
				finish = func() { panic(fmt.Sprintf("%v\n%s", cause, stack)) }
			}
			j.finished <- func() {
				j.running--
				finish()
			}
		}()
		work()
	}()
}

func (j *jobs) newJob(ctx context.Context) *Job {
	return &Job{Context: ctx, timeSlice: timeSlice{pause: j.pause}, stepLock: &j.stepLock}
}

// startCancellable is like start, but done is not called once the job has been cancelled.
func (j *jobs) startCancellable(work func(*Job), done func()) (cancel func()) {
	ctx, cancel := context.WithCancel(j.ctx)
	job := j.newJob(ctx)
	j.start(func() {
		job.Yield() // the picture that answers the tap comes first
		work(job)
	}, func() {
		defer cancel()
		if ctx.Err() == nil {
			done()
		}
	})
	return cancel
}

// cancelAll cancels every cancellable job that has been started so far.
func (j *jobs) cancelAll() {
	j.cancel()
	j.ctx, j.cancel = context.WithCancel(context.Background())
}

// waitForAll also waits for any jobs that the first ones start. It reports whether there were any.
func (j *jobs) waitForAll() bool {
	wereAny := j.running > 0
	for j.running > 0 {
		finish := <-j.finished
		finish()
	}
	return wereAny
}

// timeSliceLength is how long low-priority work may delay a tap.
const timeSliceLength = 2 * time.Millisecond

// timeSlice makes long work share the processor. Several goroutines may use the same one.
type timeSlice struct {
	pause func()
	began atomic.Pointer[time.Time]
}

// yield lets other goroutines run. That is not enough for input: while every core is busy, Go
// checks the devices only every 10 or 20 ms, and in a browser never. So each slice ends with a pause.
func (t *timeSlice) yield() {
	began := t.began.Load()
	switch {
	case began == nil:
		runtime.Gosched()
	case time.Since(*began) < timeSliceLength:
		runtime.Gosched()
		return
	default:
		t.pause()
	}
	t.began.Store(new(time.Now()))
}
