//go:build linux

package main

import (
	"fmt"

	"glowpop/internal/app"
	"glowpop/internal/cli"
	"glowpop/internal/doctor"
	"glowpop/internal/launch/board"
	"glowpop/internal/platform"
)

func runDoctor(args []string) error {
	flags := cli.NewFlags("glowpop doctor", "Usage: glowpop doctor [flags]\n\nChecks what the game needs, and gives a cure for each problem. It changes nothing.")
	devices, examined := board.DeviceFlags(flags), doctor.Board{Version: versionLine()}
	flags.DataFlag(&examined.Data, app.DataDir())
	board.AudioFlags(flags, &devices.Audio)
	reset := flags.Bool("reset-console", false, "only put the console back in text mode and silence any buzzer, as after a kill -9")
	if _, err := flags.Parse(args, 0, 0); err != nil {
		return err
	}
	if *reset {
		platform.SilenceBuzzers(platform.Buzzers())
		return resetConsole()
	}
	examined.Devices = *devices
	examined.Contents, examined.SoundCard = readContents(examined.Data)
	problems := 0
	doctor.Examine(examined, func(f doctor.Finding) {
		fmt.Println(f)
		if f.Verdict == doctor.Problem {
			problems++
		}
	})
	if problems > 0 {
		return fmt.Errorf("problems found: %d; each has its cure beside it", problems)
	}
	return nil
}

func readContents(dir string) (contents *doctor.Contents, soundCard string) {
	contents = &doctor.Contents{}
	addFault := func(err error) { contents.Faults = append(contents.Faults, err) }
	kept, tables, err := readScores(dir, app.Parts(app.RealGames()), addFault)
	if err != nil {
		addFault(err)
		return contents, ""
	}
	for _, table := range tables {
		contents.Scores += len(table)
	}
	return contents, kept.Settings().SoundCard
}

func resetConsole() error {
	console, err := platform.OpenConsole()
	if err == nil {
		defer console.Close()
		err = console.Reset()
	}
	if err != nil {
		return fmt.Errorf("cannot reset the console: %w; run this as root, on a board that has virtual terminals", err)
	}
	return nil
}
