//go:build linux

package main

import (
	"cmp"
	"os"
	"path/filepath"
	"time"

	"glowpop/internal/app"
	"glowpop/internal/cli"
	"glowpop/internal/platform"
	"glowpop/internal/shell"
	"glowpop/internal/store"
)

func calibrate(args []string) error {
	return play(cli.NewFlags("glowpop calibrate", "Usage: glowpop calibrate [flags]\n\nShows five targets, and writes pointercal in the data folder."), args, true)
}

// board is the flags that name a board's devices.
type board struct {
	fb         *platform.Screen
	touch      string
	pointercal string
}

func boardFlags(flags cli.Flags) *board {
	b := &board{fb: flags.FramebufferFlags(platform.DefaultFramebuffer())}
	flags.StringVar(&b.touch, "touch", "", "event `device`, or evemu text in a file or FIFO (default: $TSLIB_TSDEVICE, else every touchscreen)")
	flags.StringVar(&b.pointercal, "pointercal", "", "calibration `file` (default: the data folder's, $TSLIB_CALIBFILE, /etc/pointercal)")
	return b
}

func (b *board) calibration(data string, warn func(error)) (platform.Pointercal, error) {
	if b.pointercal != "" {
		return platform.ReadPointercal(b.pointercal)
	}
	return platform.FindPointercal(warn, filepath.Join(data, store.CalibrationFile), os.Getenv("TSLIB_CALIBFILE"), "/etc/pointercal"), nil
}

func play(flags cli.Flags, args []string, calibrateOnly bool) error {
	b, game := boardFlags(flags), flags.GameFlags(store.DefaultDir())
	sound := audioFlag(flags)
	if _, err := flags.Parse(args, 0, 0); err != nil {
		return err
	}
	if err := game.Check(); err != nil {
		return err
	}
	if mode := b.fb.Mode; mode != nil {
		if err := shell.CheckSize(*mode); err != nil {
			return cli.Usage("-fb-mode: %w", err)
		}
	}
	limitMemory()
	fb, err := b.fb.Open(os.O_RDWR)
	if err != nil {
		return err
	}
	defer fb.Close()
	if err := shell.CheckSize(fb.Mode()); err != nil {
		return err
	}
	pointercal, err := b.calibration(game.Data, program.Warn)
	if err != nil {
		return err
	}
	config, done, err := game.Open(program, fb.Bounds().Max, pointercal)
	if err != nil {
		return err
	}
	defer done()
	config.Framebuffer, config.CalibrateOnly = fb, calibrateOnly
	config.Timings = openTimings()
	player, closeSound, err := platform.OpenSound(*sound, b.fb, program.Warn)
	if err != nil {
		return err
	}
	defer closeSound()
	config.Sound = player

	ctx, stop := cli.UntilSignal()
	defer stop()
	devices, err := platform.Attach(ctx, fb, platform.Options{Touch: b.touch, KeepTerminal: config.Unattended != 0}, program.Warn)
	if err != nil {
		return err
	}
	defer devices.Detach() // which runs on a panic too
	fb.Blank(false)
	if light := platform.OpenBacklight(fb); light != nil {
		defer light.Close()
		config.Backlight = light
	}
	err = app.New(config, time.Now()).Run(devices.Context(), devices.Events())
	return cmp.Or(err, devices.Failure())
}
