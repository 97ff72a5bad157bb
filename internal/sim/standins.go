package sim

import (
	"context"
	"sync"
	"time"

	"glowpop/touch"
)

// VideoMemory is the RAM of a simulated display, which the game writes while pages read it.
type VideoMemory struct {
	mu     sync.Mutex
	pixels []byte
	writes uint64
}

// NewVideoMemory returns so many bytes of it.
func NewVideoMemory(size int) *VideoMemory { return &VideoMemory{pixels: make([]byte, size)} }

func (m *VideoMemory) ReadAt(p []byte, at int64) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return copy(p, m.pixels[at:]), nil
}

func (m *VideoMemory) WriteAt(p []byte, at int64) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.writes++
	return copy(m.pixels[at:], p), nil
}

// Writes counts the writes so far.
func (m *VideoMemory) Writes() uint64 {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.writes
}

// Wire is an input device without a kernel: a [touch.Source] of whatever is written to it.
type Wire struct {
	ctx    context.Context
	info   touch.Info
	start  time.Time
	events chan touch.Event
}

// NewWire returns a device that lasts as long as ctx.
func NewWire(ctx context.Context, info touch.Info) *Wire {
	return &Wire{ctx, info, time.Now(), make(chan touch.Event, 256)}
}

func (w *Wire) Info() touch.Info     { return w.info }
func (w *Wire) State() []touch.Event { return nil }

func (w *Wire) Read() (touch.Event, error) {
	select {
	case e := <-w.events:
		return e, nil
	case <-w.ctx.Done():
		return touch.Event{}, w.ctx.Err()
	}
}

// Write gives the events their time, as the kernel would, and queues them.
func (w *Wire) Write(events ...touch.Event) error {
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
