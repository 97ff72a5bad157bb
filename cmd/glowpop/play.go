//go:build linux

package main

import (
	"glowpop/internal/app"
	"glowpop/internal/cli"
	"glowpop/internal/launch"
	"glowpop/internal/launch/board"
)

func play(args []string) error { return playWith(cli.NewFlags("glowpop", help), args, false) }

func calibrate(args []string) error {
	return playWith(cli.NewFlags("glowpop calibrate", "Usage: glowpop calibrate [flags]\n\nShows five targets, and writes pointercal in the data folder."), args, true)
}

func playWith(flags cli.Flags, args []string, calibrateOnly bool) error {
	game, machine := app.DeclareFlags(flags), board.New(flags)
	if _, err := flags.Parse(args, 0, 0); err != nil {
		return err
	}
	return game.Run(machine, func(c app.Config) launch.Loop {
		c.CalibrateOnly = calibrateOnly
		return app.Start(c)
	})
}
