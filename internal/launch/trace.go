package launch

import (
	"cmp"
	"errors"
	"io"
	"os"
	"slices"
	"sync"

	"glowpop/internal/cli"
)

// openTrace opens what -trace names.
func openTrace(path string, warn func(error)) (*lineQueue, error) {
	if path == "-" {
		return newLineQueue(os.Stdout, warn), nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o644)
	if err != nil {
		return nil, err
	}
	return newLineQueue(file, warn), nil
}

// maxQueued is how many bytes of lines may wait for a slow reader.
const maxQueued = 2 << 20

// lineQueue writes lines on a goroutine of its own, so that a reader that stalls stalls nothing
// else. When too many are waiting, the oldest are dropped, so the reader still learns the present.
type lineQueue struct {
	out     io.Writer
	warn    func(error)
	waiting chan struct{} // holds a token while there may be lines
	ended   chan struct{}

	mu      sync.Mutex
	lines   [][]byte
	queued  int
	dropped bool
	err     error
}

func newLineQueue(out io.Writer, warn func(error)) *lineQueue {
	q := &lineQueue{out: out, warn: warn, waiting: make(chan struct{}, 1), ended: make(chan struct{})}
	go q.run()
	return q
}

// Write takes one whole line. Its error is that of an earlier one.
func (q *lineQueue) Write(line []byte) (int, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.lines, q.queued = append(q.lines, slices.Clone(line)), q.queued+len(line)
	if q.queued > maxQueued && !q.dropped {
		q.dropped = true
		go q.warn(errors.New("the trace is not being read, so its oldest lines are dropped; read it as it comes, or send it to a file"))
	}
	for q.queued > maxQueued {
		q.takeOldest()
	}
	select {
	case q.waiting <- struct{}{}:
	default:
	}
	return len(line), q.err
}

func (q *lineQueue) takeOldest() (line []byte) {
	if len(q.lines) > 0 {
		line = q.lines[0]
		q.lines, q.queued = slices.Delete(q.lines, 0, 1), q.queued-len(line)
	}
	return line
}

func (q *lineQueue) run() {
	defer close(q.ended)
	for range q.waiting {
		q.flush()
	}
}

func (q *lineQueue) flush() {
	var err error
	for {
		q.mu.Lock()
		q.err = cmp.Or(q.err, err)
		line := q.takeOldest()
		q.mu.Unlock()
		if line == nil {
			return
		}
		_, err = q.out.Write(line)
	}
}

// close gives the reader a moment to take the last lines.
func (q *lineQueue) close() {
	close(q.waiting)
	cli.WaitBriefly(q.ended)
}
