package pilot

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"time"

	"glowpop/internal/input"
	"glowpop/internal/sim/fake"
	"glowpop/touch"
)

// lineTimeout is how long a real program may take over its next line, even under emulation.
const lineTimeout = 90 * time.Second

// Trace reads a real program's trace. It is the half of a rig that watches.
type Trace struct{ lines chan []byte }

// NewTrace reads lines from r until it ends.
func NewTrace(r io.Reader) *Trace {
	t := &Trace{make(chan []byte, 4096)}
	go func() {
		defer close(t.lines)
		for lines := bufio.NewReader(r); ; {
			line, err := lines.ReadBytes('\n')
			if err != nil {
				return
			}
			t.lines <- line
		}
	}()
	return t
}

func (t *Trace) Next(wait bool) ([]byte, error) {
	if !wait && len(t.lines) == 0 {
		return nil, ErrNoLine
	}
	select {
	case line, ok := <-t.lines:
		if !ok {
			return nil, io.EOF
		}
		return line, nil
	case <-time.After(lineTimeout):
		return nil, ErrNoLine
	}
}

// Process is a program whose standard output is its trace.
type Process struct {
	*exec.Cmd
	*Trace
	errors bytes.Buffer
}

// Start starts a program.
func Start(command *exec.Cmd) (*Process, error) {
	r, w, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer w.Close()
	p := &Process{Cmd: command, Trace: NewTrace(r)}
	command.Stdout, command.Stderr = w, &p.errors
	return p, command.Start()
}

// Stop sends a signal, unless it is nil, and waits for the end. It returns the exit status and
// the standard error.
func (p *Process) Stop(signal os.Signal) (status int, stderr string) {
	if signal != nil {
		_ = p.Process.Signal(signal) // it may have ended already
	}
	defer time.AfterFunc(lineTimeout, func() { p.Process.Kill() }).Stop()
	_ = p.Wait() // the status says it all
	return p.ProcessState.ExitCode(), p.errors.String()
}

// Devices is the half of a rig that touches, through real devices.
type Devices struct {
	Touchscreen     *fake.Touchscreen
	Touch, Keyboard fake.Device
}

// A write that fails shows as a trace line that never comes.

func (h *Devices) Put(finger int, at image.Point) {
	_ = h.Touch.Write(h.Touchscreen.Put(finger, at)...)
}
func (h *Devices) Lift(finger int)            { _ = h.Touch.Write(h.Touchscreen.Lift(finger)...) }
func (h *Devices) Key(name string, down bool) { _ = h.Keyboard.Write(fake.Key(name, down)...) }

// Pause waits, unless the touchscreen keeps a clock of its own.
func (h *Devices) Pause(length time.Duration) {
	if e, ok := h.Touch.(*evemu); ok {
		e.now += length
	} else {
		time.Sleep(length)
	}
}

// evemu is a GEC6818's touchscreen as text.
type evemu struct {
	io.Writer
	now time.Duration
}

const evemuHeader = `N: gslX680
B: 01 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
B: 01 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 04
A: 00 0 1024
A: 01 0 600
`

func (e *evemu) Write(events ...touch.Event) error {
	var text []byte
	for _, event := range events {
		event.Time = e.now
		text = input.AppendEvemu(text, event)
	}
	_, err := e.Writer.Write(text)
	return err
}

// Headless is the real glowpop, with a file for its framebuffer and a pipe for its touchscreen.
type Headless struct {
	*Process
	Devices
	Pipe io.Closer
}

// StartHeadless adds the flags for those, and for the trace, to a command.
func StartHeadless(command *exec.Cmd, framebuffer string, size image.Point, format string) (*Headless, error) {
	command.Args = append(command.Args, "-fb", framebuffer, "-fb-mode", fmt.Sprintf("%dx%d:%s", size.X, size.Y, format),
		"-touch", "/dev/stdin", "-trace", "-")
	pipe, err := command.StdinPipe()
	if err != nil {
		return nil, err
	}
	process, err := Start(command)
	devices, failed := NewTextDevices(pipe, size)
	return &Headless{process, devices, pipe}, errors.Join(err, failed)
}

// NewTextDevices returns a touchscreen that writes evemu text, for a screen of some size.
func NewTextDevices(text io.Writer, size image.Point) (Devices, error) {
	_, err := io.WriteString(text, evemuHeader)
	return Devices{Touchscreen: fake.NewTouchscreen(fake.GEC6818, size), Touch: &evemu{text, time.Second}}, err
}
