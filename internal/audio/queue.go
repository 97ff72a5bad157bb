package audio

import (
	"sync/atomic"
	"time"
)

// Request is a sound that was asked for.
type Request struct {
	Sound  Sound
	Volume int
	At     time.Time
}

// Queue is a [Player] that hands its sounds to another goroutine. If that one falls behind, sounds
// are left out, and the game goes on.
type Queue struct {
	requests chan Request
	volume   atomic.Int32
}

// NewQueue returns a queue at full volume.
func NewQueue() *Queue {
	q := &Queue{requests: make(chan Request, 32)}
	q.SetVolume(100)
	return q
}

// Play queues a sound, unless it would not be heard.
func (q *Queue) Play(s Sound) {
	volume := int(q.volume.Load())
	if volume != 0 && s != (Sound{}) {
		q.send(Request{s, volume, time.Now()})
	}
}

func (q *Queue) send(r Request) {
	select {
	case q.requests <- r:
	default:
	}
}

// SetVolume takes a percentage, where 0 is off.
func (q *Queue) SetVolume(percent int) { q.volume.Store(int32(min(max(percent, 0), 100))) }

// IsOff reports whether the volume is 0.
func (q *Queue) IsOff() bool { return q.volume.Load() == 0 }

// Requests returns the other end of the queue.
func (q *Queue) Requests() <-chan Request { return q.requests }

// worker is a queue, and the goroutine at its other end.
type worker struct {
	*Queue
	closing, closed chan struct{}
}

func newWorker() worker { return worker{NewQueue(), make(chan struct{}), make(chan struct{})} }

// await sleeps until there is a request. It returns false when there will be no more.
func (w worker) await() (Request, bool) {
	select {
	case r := <-w.requests:
		return r, true
	case <-w.closing:
		return w.poll()
	}
}

// poll returns a request, if one is waiting.
func (w worker) poll() (Request, bool) {
	select {
	case r := <-w.requests:
		return r, true
	default:
		return Request{}, false
	}
}

// Close ends the goroutine. It does not wait long for a device or a disk that hangs.
func (w worker) Close() {
	close(w.closing)
	select {
	case <-w.closed:
	case <-time.After(time.Second):
	}
}
