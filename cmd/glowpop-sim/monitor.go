package main

import (
	"fmt"
	"image"
	"os"

	"glowpop/internal/cli"
	"glowpop/internal/page"
	"glowpop/internal/platform"
	"glowpop/internal/sim"
	"glowpop/internal/sim/fake"
)

// showWithFIFO is a monitor and a finger for any program that draws in a file and reads evemu text.
func showWithFIFO(machine *sim.Machine, named *platform.Screen, fifo string) error {
	touchscreen := fake.NewTouchscreen(machine.Board.Model, image.Pt(named.Mode.Width, named.Mode.Height))
	device, err := sim.OpenFIFO(fifo, touchscreen.Info(), program.Warn)
	if err != nil {
		return fmt.Errorf("-touch: %w", err)
	}
	// The other program has not started yet. Opening the file for writing makes it, if it is missing.
	fb, err := named.Open(os.O_RDWR)
	if err != nil {
		return fmt.Errorf("-fb: %w", err)
	}
	return show(machine, &sim.Server{About: named.Path + " and " + fifo, Framebuffer: fb, Controls: page.NewControls(touchscreen, device, nil)})
}

// show serves the page until the program is asked to end. The framebuffer is never closed, because
// a page may be reading it.
func show(machine *sim.Machine, s *sim.Server) error {
	ctx, stop := cli.UntilSignal()
	defer stop()
	if _, err := machine.Serve(ctx, s, program.Warn); err != nil {
		return err
	}
	<-ctx.Done()
	return nil
}
