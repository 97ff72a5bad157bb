package input

import (
	"context"
	"fmt"
	"io"
	"os"
	"time"

	"glowpop/touch"
	"glowpop/touch/ev"
)

// Replay plays evemu text as a touchscreen: a regular file at its recorded pace, and anything
// else, such as a FIFO, as it arrives. It returns when the text ends. The recorder may be nil.
func Replay(ctx context.Context, path string, recorder *Recorder, send func(Event)) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	defer context.AfterFunc(ctx, func() { file.Close() })()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	recording, err := touch.NewRecording(file)
	if err == nil {
		source := &live{Recording: recording, ctx: ctx, paced: info.Mode().IsRegular()}
		err = Reader{Recorder: recorder, Send: func(e Event) {
			if t, ok := e.(Touch); ok {
				t.Untimed = source.untimed
				e = t
			}
			send(e)
		}}.Pump(source)
	}
	if err == io.EOF || ctx.Err() != nil {
		return nil
	}
	return fmt.Errorf("%s: %w", path, err)
}

// live ties a recording to the clock.
type live struct {
	*touch.Recording
	ctx     context.Context
	paced   bool
	zero    time.Time // when the recording's clock read 0
	first   time.Duration
	untimed bool // the last event was given its time here
}

func (l *live) Read() (touch.Event, error) {
	e, err := l.Recording.Read()
	if err != nil {
		return e, err
	}
	if l.zero.IsZero() {
		l.zero, l.first = time.Now().Add(-e.Time), e.Time
	}
	if !l.paced {
		// Scripts often give every event the same time, which would make each second tap a bounce.
		// A touch takes its time from the end of its report. A key has its own, which stays as it is.
		l.untimed = e.Time == l.first
		if l.untimed && e.Type == ev.Syn {
			e.Time = time.Since(l.zero)
		}
		return e, nil
	}
	select {
	case <-time.After(time.Until(l.zero.Add(e.Time))):
		return e, nil
	case <-l.ctx.Done():
		return e, l.ctx.Err()
	}
}
