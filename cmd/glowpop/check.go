//go:build linux

package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"glowpop/internal/app"
	"glowpop/internal/check"
	"glowpop/internal/cli"
	"glowpop/internal/doctor"
	"glowpop/internal/input"
	"glowpop/internal/launch"
	"glowpop/internal/launch/board"
	"glowpop/internal/platform"
	"glowpop/internal/records"
	"glowpop/internal/shell"
)

func runCheck(args []string) error {
	flags := cli.NewFlags("glowpop check", `Usage: glowpop check [flags]

Guides you through a test of the screen, touch, sound and buttons, on the board itself. It takes about
two minutes, and needs no keyboard. It writes a report, whose touches glowpop touches can replay.`)
	reportPath := flags.String("report", "glowpop-check.txt", "`file` to write the report to")
	game, machine := app.DeclareFlags(flags), board.New(flags)
	if _, err := flags.Parse(args, 0, 0); err != nil {
		return err
	}
	game.Data, game.Unattended, machine.Recorder = cmp.Or(game.Data, app.DataDir()), 0, new(input.Recorder)
	report := check.Report{Touches: machine.Recorder, Paths: makePathsAbsolute(&game.Data, machine.Board)}
	write := func(findings []doctor.Finding) error { return replaceContents(*reportPath, report.Text(findings)) }
	var tested check.Board
	var examining time.Duration
	prepare := func(c app.Config) error {
		file, err := os.OpenFile(*reportPath, os.O_WRONLY|os.O_CREATE, 0o644) // a bad name is found now, and not after two minutes
		if err != nil {
			return fmt.Errorf("%w; name another file with -report", err)
		}
		file.Close()
		tested, examining = examineForTest(machine.Board, c)
		report.Screen, report.Names = c.Framebuffer.Bounds().Max, tested.PersonalNames
		tested.ReportPath, tested.HasPointercalFlag = *reportPath, machine.Pointercal != ""
		tested.HasMarginFlag = c.Overrides.Margin != nil
		tested.WriteReport = func(findings []doctor.Finding) { _ = write(findings) } // it is written again at exit, which reports any error
		return nil
	}
	var test *check.Check
	err := game.RunAfter(prepare, machine, func(c app.Config) launch.Loop {
		tested.Backlight, tested.HasSound = c.Backlight, c.Sound != nil
		if cards := machine.Cards; cards != nil {
			tested.UseOnlyCard, tested.HasSound = cards.UseOnly, len(cards.List()) > 0
		}
		tested.Startup = platform.ProcessAge() - examining
		c.NoAutoCalibration, c.Timings = true, func(t launch.Timing) { test.NoteTiming(t) }
		s := shell.New(c.Config, time.Now())
		test = check.Start(shell.NewControls(s), tested)
		return s.Loop
	})
	if test == nil {
		return err
	}
	if err := cmp.Or(write(test.Findings()), err); err != nil {
		return platform.WithCure(err)
	}
	if !game.TracesToStdout() {
		for _, f := range test.Findings() {
			fmt.Println(f)
		}
		fmt.Println("The report is in", *reportPath)
	}
	if test.Problems() > 0 {
		return fmt.Errorf("problems found: %d; each has its cure beside it, in %s too", test.Problems(), *reportPath)
	}
	return nil
}

// makePathsAbsolute returns the paths that the user may have chosen. Once they are absolute, they can be found in any message.
func makePathsAbsolute(data *string, devices *platform.Board) (paths []string) {
	for _, path := range []*string{data, &devices.Screen.Path, &devices.Touch, &devices.Pointercal, &devices.Audio.Recording,
		new(os.Getenv("TSLIB_CALIBFILE")), new(os.Getenv("TSLIB_TSDEVICE"))} {
		if absolute, err := filepath.Abs(*path); err == nil && *path != "" {
			*path = absolute
			paths = append(paths, absolute)
		}
	}
	return paths
}

// examineForTest does what doctor does, and returns how long that took.
func examineForTest(devices *platform.Board, config app.Config) (tested check.Board, took time.Duration) {
	began := time.Now()
	tested.Mode, tested.Save = config.Framebuffer.Mode(), func() error { return records.TrySaving(config.Store.Folder()) }
	examined := doctor.Board{Version: versionLine(), Devices: *devices, Framebuffer: config.Framebuffer, Data: config.Data, SoundCard: config.Store.Settings().SoundCard}
	tested.Facts = doctor.Examine(examined, func(f doctor.Finding) { tested.Findings = append(tested.Findings, f) })
	return tested, time.Since(began)
}

// replaceContents also waits for the disk.
func replaceContents(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC|os.O_SYNC, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return cmp.Or(err, file.Close())
}
