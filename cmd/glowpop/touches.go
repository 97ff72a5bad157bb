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

	"glowpop/internal/cli"
	"glowpop/internal/input"
	"glowpop/internal/platform"
	"glowpop/internal/store"
	"glowpop/touch"
)

func touches(args []string) error {
	flags := cli.NewFlags("glowpop touches", `Usage: glowpop touches [flags] [PATH]

Prints each contact, in unrotated screen pixels. PATH is an event device, or evemu text in a
file or FIFO; without it, every touchscreen is read. Text is calibrated only by -pointercal.`)
	b, data, size := boardFlags(flags), "", image.Point{}
	flags.DataFlag(&data, store.DefaultDir())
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
		pointercal, err = b.Calibration(store.CalibrationPath(data), program.Warn)
		if err != nil {
			return err
		}
	}
	if size == (image.Point{}) {
		size = image.Pt(800, 480)
		if fb, err := b.Screen.Open(os.O_RDONLY); err == nil {
			size = fb.Bounds().Max
			fb.Close()
		}
	}
	p := &contactPrinter{out: bufio.NewWriter(os.Stdout), size: size, calibration: pointercal.Calibration, ids: map[[2]int]int{}}
	if choice.Text != "" {
		return p.printText(choice.Text)
	}
	return p.printDevices(choice)
}

type contactPrinter struct {
	out         *bufio.Writer
	size        image.Point
	calibration *touch.Calibration
	ids         map[[2]int]int // of the contacts that are down, since each device counts its own from 0
	count       int
}

func (p *contactPrinter) print(e input.Event) {
	t, ok := e.(input.Touch)
	if !ok || t.Copied { // the calibrated copy is listed in its place
		return
	}
	key := [2]int{t.Device, t.ID}
	if t.Phase == touch.Down {
		p.ids[key] = p.count
		p.count++
	}
	if at := t.Pixel(t.At, p.calibration, p.size); t.Phase == touch.Cancel {
		fmt.Fprintln(p.out, t.Phase, p.ids[key])
	} else {
		fmt.Fprintln(p.out, t.Phase, p.ids[key], at.X, at.Y)
	}
	if t.Phase == touch.Up || t.Phase == touch.Cancel {
		delete(p.ids, key)
	}
}

// flushing reads text, and shows what has been printed before each wait for more.
type flushing struct {
	io.Reader
	out *bufio.Writer
}

func (f flushing) Read(p []byte) (int, error) {
	if err := f.out.Flush(); err != nil {
		return 0, err
	}
	return f.Reader.Read(p)
}

func (p *contactPrinter) printText(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return platform.WithCure(err)
	}
	defer file.Close()
	recording, err := touch.NewRecording(flushing{file, p.out})
	if err == nil && !recording.Info().Touches() {
		err = errors.New("line 1: it describes no touchscreen; record one with evemu-record")
	}
	if err == nil {
		err = input.Reader{Send: p.print, Calibration: p.calibration, Screen: p.size}.Pump(recording)
	}
	if flushErr := p.out.Flush(); err == io.EOF {
		return flushErr
	}
	return fmt.Errorf("%s: %w", path, err)
}

func (p *contactPrinter) printDevices(choice platform.TouchChoice) error {
	events := make(chan input.Event, 16)
	hub := input.Hub{
		Send: func(e input.Event) { events <- e }, Warn: program.Warn, Calibration: p.calibration, Screen: p.size,
		Want: func(d input.Device) input.Use { return input.Use{Touches: choice.Wants(d)} },
	}
	hub.Start()
	if <-events == input.Devices(0) {
		return errors.New("no touchscreen was found; see glowpop doctor, or name an evemu recording")
	}
	for {
		p.print(<-events)
		if err := p.out.Flush(); err != nil {
			return err
		}
	}
}
