package page

import (
	"context"
	"time"

	"glowpop/touch"
)

// wire is an input device without a kernel: a [touch.Source] of whatever is written to it.
type wire struct {
	ctx    context.Context
	info   touch.Info
	start  time.Time
	events chan touch.Event
}

// newWire returns a device that lasts as long as ctx.
func newWire(ctx context.Context, info touch.Info) *wire {
	return &wire{ctx, info, time.Now(), make(chan touch.Event, 256)}
}

func (w *wire) Info() touch.Info     { return w.info }
func (w *wire) State() []touch.Event { return nil }

func (w *wire) Read() (touch.Event, error) {
	select {
	case e := <-w.events:
		return e, nil
	case <-w.ctx.Done():
		return touch.Event{}, w.ctx.Err()
	}
}

// Write gives the events their time, as the kernel would, and queues them.
func (w *wire) Write(events ...touch.Event) error {
	now := time.Since(w.start)
	for _, e := range events {
		e.Time = now
		select {
		case w.events <- e:
		case <-w.ctx.Done():
			return w.ctx.Err()
		}
	}
	return nil
}
