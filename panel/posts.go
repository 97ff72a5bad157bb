package panel

import "sync"

// posts are the functions that other goroutines have given to the loop.
type posts struct {
	mu      sync.Mutex
	waiting []func()
	ready   chan struct{} // has a value if any may be waiting
}

func (p *posts) add(f func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.waiting = append(p.waiting, f)
	select {
	case p.ready <- struct{}{}:
	default:
	}
}

// callAll leaves the functions that are added meanwhile for the next call, so a quick sender cannot stop the drawing.
func (p *posts) callAll() {
	p.mu.Lock()
	waiting := p.waiting
	p.waiting = nil
	p.mu.Unlock()
	for _, f := range waiting {
		f()
	}
}
