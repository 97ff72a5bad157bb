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

func edit(args []string) error {
	flags := cli.NewFlags("glowpop edit", `Usage: glowpop edit [flags] FOLDER

Shows the picture in a theme's folder. Tap where the stops of Memory Master go, drag them, join them with rails and name them.
Each change is saved at once, in board.tsv. Then play with glowpop -theme FOLDER.`)
	game, machine := app.DeclareFlags(flags), board.New(flags)
	folders, err := flags.Parse(args, 1, 1)
	if err != nil {
		return err
	}
	return game.Edit(machine, folders[0])
}
