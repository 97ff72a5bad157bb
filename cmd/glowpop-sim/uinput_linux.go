package main

import (
	"fmt"
	"os"

	"glowpop/internal/page"
	"glowpop/internal/platform"
	"glowpop/internal/sim"
	"glowpop/internal/sim/fake"
	"glowpop/touch"
)

// showWithUinput is a monitor, a touchscreen and a keyboard for a glowpop in another process.
func showWithUinput(machine *sim.Machine, named *platform.Screen) error {
	fb, err := named.Open(os.O_RDONLY)
	if err != nil {
		return err
	}
	model := fake.NewTouchscreen(machine.Board.Model, fb.Bounds().Max)
	var devices [2]*touch.Uinput
	for i, info := range []touch.Info{model.Info(), fake.Keyboard()} {
		devices[i], err = touch.NewUinput(info)
		if err != nil {
			return fmt.Errorf("%w; run sudo modprobe uinput, and run this as root", err)
		}
		defer devices[i].Close()
	}
	controls := page.NewControls(model, devices[0], page.USKeyboard{Device: devices[1]})
	return show(machine, &sim.Server{About: named.Path + " and uinput", Framebuffer: fb, Controls: controls})
}
