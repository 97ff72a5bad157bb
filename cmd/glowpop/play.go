//go:build linux

package main

import (
	"cmp"
	"os"
	"time"

	"glowpop/internal/app"
	"glowpop/internal/cli"
	"glowpop/internal/input"
	"glowpop/internal/platform"
	"glowpop/internal/shell"
	"glowpop/internal/store"
)

func play(args []string) error { return playWith(cli.NewFlags("glowpop", help), args, false) }

func calibrate(args []string) error {
	return playWith(cli.NewFlags("glowpop calibrate", "Usage: glowpop calibrate [flags]\n\nShows five targets, and writes pointercal in the data folder."), args, true)
}

func playWith(flags cli.Flags, args []string, calibrateOnly bool) error {
	p, err := parsePlayFlags(flags, args)
	if err != nil {
		return err
	}
	config, done, err := p.open()
	if err != nil {
		return err
	}
	defer done()
	config.CalibrateOnly = calibrateOnly
	return p.run(config, nil, func(c app.Config, _ *platform.Cards) *shell.Shell { return app.New(c, time.Now()) })
}

// open opens the screen and the data folder, until done is called.
func (p playFlags) open() (config app.Config, done func(), err error) {
	limitMemory()
	fb, err := p.board.Screen.Open(os.O_RDWR)
	if err != nil {
		return config, nil, err
	}
	defer func() {
		if err != nil {
			fb.Close()
		}
	}()
	if err := shell.CheckSize(fb.Mode()); err != nil {
		return config, nil, err
	}
	pointercal, err := p.board.Calibration(store.CalibrationPath(p.game.Data), program.Warn)
	if err != nil {
		return config, nil, err
	}
	config, closeGame, err := p.game.Open(program, fb, pointercal)
	if err != nil {
		return config, nil, err
	}
	config.Timings = openTimings()
	return config, func() {
		closeGame()
		fb.Close()
	}, nil
}

// run takes the other devices, runs the shell that newShell makes, and gives the devices back.
// The recorder may be nil, and so may the cards that newShell gets.
func (p playFlags) run(config app.Config, recorder *input.Recorder, newShell func(app.Config, *platform.Cards) *shell.Shell) error {
	ctx, stop := cli.UntilSignal()
	defer stop()
	sound, err := platform.OpenSound(p.board.Audio, p.board.Screen, program.Warn)
	if err != nil {
		return err
	}
	defer sound.Close()
	config.Sound = sound.Player
	if sound.Cards != nil {
		config.SoundCards = sound.Cards
	}

	fb, options := config.Framebuffer, platform.Options{Touch: p.board.Touch, KeepTerminal: config.Unattended != 0, Recorder: recorder}
	devices, err := platform.Attach(ctx, p.board.Screen, fb, options, program.Warn)
	if err != nil {
		return err
	}
	defer devices.Detach() // which runs on a panic too
	fb.Blank(false)
	if light := platform.OpenBacklight(fb); light != nil {
		defer light.Close()
		config.Backlight = light
	}
	s := newShell(config, sound.Cards)
	if sound.Cards != nil {
		go sound.Cards.Prepare() // the shell has now set the volume and the preferred card
	}
	err = s.Run(devices.Context(), devices.Events())
	return cmp.Or(err, devices.Failure())
}
