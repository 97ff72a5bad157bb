//go:build unix

package sim

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync"
	"time"

	"golang.org/x/sys/unix"

	"glowpop/internal/input"
	"glowpop/internal/sim/fake"
	"glowpop/touch"
	"glowpop/touch/ev"
)

// fifo is a touchscreen that writes evemu text to each program that opens a FIFO, one after another.
type fifo struct {
	start time.Time

	mu   sync.Mutex
	file *os.File // nil while no program is reading
}

// OpenFIFO makes the FIFO if it is missing. It serves readers until the program ends.
func OpenFIFO(path string, info touch.Info, warn func(error)) (fake.Device, error) {
	err := unix.Mkfifo(path, 0o600)
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("cannot make the FIFO %s: %w; choose a path in a writable folder, such as /tmp", path, err)
	}
	if existing, err := os.Stat(path); err != nil || existing.Mode().Type() != fs.ModeNamedPipe {
		return nil, fmt.Errorf("%s is not a FIFO, and is left alone; name one that does not exist yet", path)
	}
	f := &fifo{start: time.Now()}
	go func() {
		var err error
		for err == nil {
			err = f.serveOneReader(path, info)
		}
		warn(fmt.Errorf("touches are no longer sent: %w; start the simulator again", err))
	}()
	return f, nil
}

func (f *fifo) serveOneReader(path string, info touch.Info) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0) // this waits for a reader
	if err != nil {
		return err
	}
	defer file.Close()
	// A reader knows that the description has ended only when an event comes.
	greeting := input.AppendEvemu(input.EvemuHeader(info), touch.Event{Time: time.Since(f.start), Type: ev.Syn, Code: ev.SynReport})
	_, _ = file.Write(greeting) // if the reader has gone, the wait below ends at once
	f.setFile(file)
	defer f.setFile(nil)
	// The next reader needs the description too, so it must not find this end still open.
	readerLeft := []unix.PollFd{{Fd: int32(file.Fd()), Events: unix.POLLHUP}}
	for err = unix.EINTR; err == unix.EINTR; {
		_, err = unix.Poll(readerLeft, -1)
	}
	return err
}

func (f *fifo) setFile(file *os.File) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.file = file
}

// Write fails while no program is reading.
func (f *fifo) Write(events ...touch.Event) error {
	var text []byte
	now := time.Since(f.start)
	for _, e := range events {
		e.Time = now
		text = input.AppendEvemu(text, e)
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	_, err := f.file.Write(text)
	return err
}
