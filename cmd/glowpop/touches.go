//go:build linux

package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"time"

	"glowpop/display"
	"glowpop/internal/app"
	"glowpop/internal/cli"
	"glowpop/internal/input"
	"glowpop/internal/launch"
	"glowpop/internal/launch/board"
	"glowpop/internal/platform"
	"glowpop/touch"
)

func touches(args []string) error {
	flags := cli.NewFlags("glowpop touches", `Usage: glowpop touches [flags] [PATH]

Prints each contact as the game sees it, in unrotated screen pixels. PATH is an event device, or evemu
text in a file or FIFO; without it, every touchscreen is read. Text is calibrated only by -pointercal.`)
	b, data, size := board.DeviceFlags(flags), "", image.Point{}
	flags.DataFlag(&data, app.DataDir())
	flags.SizeFlag("size", &size, "`WxH` of the screen (default: the framebuffer's, else 800x480)")
	operands, err := flags.Parse(args, 0, 1)
	if err != nil {
		return err
	}
	choice, err := platform.ChooseTouch(cmp.Or(append(operands, b.Touch)...), program.Warn)
	if err != nil {
		return err
	}
	var pointercal platform.Pointercal
	// A recording is of some other panel than the one that this machine's calibration is for.
	if choice.Text == "" || b.Pointercal != "" {
		pointercal, err = b.Calibration(launch.CalibrationPath(data), program.Warn)
		if err != nil {
			return err
		}
	}
	var mounting display.Rotation
	if size == (image.Point{}) {
		size = image.Pt(800, 480)
		if fb, err := b.Screen.Open(os.O_RDONLY); err == nil {
			size, mounting = fb.Bounds().Max, fb.Mounting()
			fb.Close()
		}
	}
	p := &fingerPrinter{out: bufio.NewWriter(os.Stdout), fingers: input.Fingers{Screen: size, Mounting: mounting, Calibration: pointercal.Calibration}, ids: map[int]int{}}
	if choice.Text != "" {
		return p.printText(choice.Text)
	}
	return p.printDevices(choice)
}

type fingerPrinter struct {
	out        *bufio.Writer
	fingers    input.Fingers
	recordedAt time.Time   // the time of a recording's last touch
	ids        map[int]int // numbers the contacts that are down, from 0
	count      int
}

// print shows every contact, so that a panel's chatter can be seen. Only one contact of a press ends with "up".
func (p *fingerPrinter) print(changes []input.Finger) {
	for _, f := range changes {
		switch {
		case f.FoundAgain:
			p.printLine(f, touch.Cancel)
			p.printLine(f, touch.Down)
		case f.AlreadyTapped && f.Phase == touch.Up:
			p.printLine(f, touch.Cancel)
		default:
			p.printLine(f, f.Phase)
		}
	}
}

func (p *fingerPrinter) printLine(f input.Finger, phase touch.Phase) {
	if phase == touch.Down {
		p.ids[f.ID] = p.count
		p.count++
	}
	if phase == touch.Cancel {
		fmt.Fprintln(p.out, phase, p.ids[f.ID])
	} else {
		fmt.Fprintln(p.out, phase, p.ids[f.ID], f.At.X, f.At.Y)
	}
	if phase == touch.Up || phase == touch.Cancel {
		delete(p.ids, f.ID)
	}
}

// advance prints the changes that are due, and returns when the next one is.
func (p *fingerPrinter) advance(now time.Time) time.Time {
	changes, next := p.fingers.Advance(now)
	p.print(changes)
	return next
}

// addRecorded goes by the recording's own clock, so the result does not depend on how quickly it is read.
func (p *fingerPrinter) addRecorded(e input.Event) {
	if t, ok := e.(input.Touch); ok {
		p.recordedAt = time.Unix(0, 0).Add(t.Time)
		p.advance(p.recordedAt)
		p.print(p.fingers.Add(p.recordedAt, t))
	}
}

// flushing reads text, and shows what has been printed before each wait for more.
type flushing struct {
	io.Reader
	printer *fingerPrinter
}

// silence is how long a FIFO must be quiet before a lift that is waiting for the next touch is printed.
const silence = 500 * time.Millisecond

func (f flushing) Read(p []byte) (int, error) {
	if err := f.printer.out.Flush(); err != nil {
		return 0, err
	}
	printed := make(chan error)
	timer := time.AfterFunc(silence, func() { printed <- f.printer.finish() })
	n, err := f.Reader.Read(p)
	isLate := !timer.Stop()
	if isLate {
		err = cmp.Or(<-printed, err)
	}
	return n, err
}

// finish prints whatever is only waiting for time to pass.
func (p *fingerPrinter) finish() error {
	p.advance(p.recordedAt.Add(time.Hour))
	return p.out.Flush()
}

func (p *fingerPrinter) printText(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return platform.WithCure(err)
	}
	defer file.Close()
	recording, err := touch.NewRecording(flushing{file, p})
	if err == nil && !recording.Info().Touches() {
		err = errors.New("line 1: it describes no touchscreen; record one with evemu-record")
	}
	if err == nil {
		err = input.Pump(recording, 0, p.addRecorded)
	}
	if flushErr := p.finish(); err == io.EOF {
		return flushErr
	}
	return fmt.Errorf("%s: %w", path, err)
}

func (p *fingerPrinter) printDevices(choice platform.TouchChoice) error {
	events := make(chan input.Event, 16)
	hub := input.Hub{
		Send: func(e input.Event) { events <- e }, Warn: program.Warn,
		Want: func(d input.Device) input.Use {
			wanted := choice.Wants(d)
			if wanted && input.IsGrabbed(d.Path) {
				program.Warn(fmt.Errorf("another program, such as the game, has grabbed %s; stop it, or no touches will show", d.Path))
			}
			return input.Use{Touches: wanted}
		},
	}
	hub.Start()
	if <-events == input.Devices(0) {
		return errors.New("no touchscreen was found; see glowpop doctor, or name an evemu recording")
	}
	for {
		var due <-chan time.Time
		if deadline := p.advance(time.Now()); !deadline.IsZero() {
			due = time.After(time.Until(deadline))
		}
		if err := p.out.Flush(); err != nil {
			return err
		}
		select {
		case <-due:
		case e := <-events:
			if t, ok := e.(input.Touch); ok {
				p.print(p.fingers.Add(time.Now(), t))
			}
		}
	}
}
