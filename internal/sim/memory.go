package sim

import (
	"sync"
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
