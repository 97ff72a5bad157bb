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
	"glowpop/internal/platform"
	"glowpop/internal/shell"
	"glowpop/internal/store"
)

func runCheck(args []string) error {
	flags := cli.NewFlags("glowpop check", `Usage: glowpop check [flags]

Guides you through a test of the screen, touch, sound and buttons, on the board itself. It takes about
two minutes, and needs no keyboard. It writes a report, whose touches glowpop touches can replay.`)
	reportPath := flags.String("report", "glowpop-check.txt", "`file` to write the report to")
	p, err := parsePlayFlags(flags, args)
	if err != nil {
		return err
	}
	report := check.Report{Touches: new(input.Recorder), Paths: p.makePathsAbsolute()}
	config, done, err := p.open()
	if err != nil {
		return err
	}
	defer done()
	file, err := os.OpenFile(*reportPath, os.O_WRONLY|os.O_CREATE, 0o644) // a bad name is found now, and not after two minutes
	if err != nil {
		return fmt.Errorf("%w; name another file with -report", err)
	}
	file.Close()

	board, examining := examineForTest(p, config)
	report.Screen, report.Names = config.Framebuffer.Bounds().Max, board.PersonalNames
	write := func(findings []doctor.Finding) error { return replaceContents(*reportPath, report.Text(findings)) }
	board.ReportPath, board.HasPointercalFlag = *reportPath, p.board.Pointercal != ""
	board.WriteReport = func(findings []doctor.Finding) { _ = write(findings) } // it is written again at exit, which reports any error
	var test *check.Check
	config.Unattended, config.Timings = 0, func(t shell.Timing) { test.NoteTiming(t) }
	err = p.run(config, report.Touches, func(c app.Config, cards *platform.Cards) *shell.Shell {
		board.Backlight, board.HasSound = c.Backlight, c.Sound != nil
		if cards != nil {
			board.UseOnlyCard, board.HasSound = cards.UseOnly, len(cards.List()) > 0
		}
		board.Startup = platform.ProcessAge() - examining
		s := shell.New(c.Config, time.Now())
		test = check.Start(shell.NewControls(s), board)
		return s
	})
	if test == nil {
		return err
	}
	if err := cmp.Or(write(test.Findings()), err); err != nil {
		return platform.WithCure(err)
	}
	if !p.game.TracesToStdout() {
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
func (p playFlags) makePathsAbsolute() (paths []string) {
	for _, path := range []*string{&p.game.Data, &p.board.Screen.Path, &p.board.Touch, &p.board.Pointercal, &p.board.Audio.Recording,
		new(os.Getenv("TSLIB_CALIBFILE")), new(os.Getenv("TSLIB_TSDEVICE"))} {
		if absolute, err := filepath.Abs(*path); err == nil && *path != "" {
			*path = absolute
			paths = append(paths, absolute)
		}
	}
	return paths
}

// examineForTest does what doctor does, and returns how long that took.
func examineForTest(p playFlags, config app.Config) (board check.Board, took time.Duration) {
	began := time.Now()
	board.Mode, board.Save = config.Framebuffer.Mode(), func() error { return store.TrySaving(config.Store.Folder()) }
	examined := doctor.Board{Version: versionLine(), Devices: *p.board, Framebuffer: config.Framebuffer, Data: p.game.Data, SoundCard: config.Store.Settings().SoundCard}
	board.Facts = doctor.Examine(examined, func(f doctor.Finding) { board.Findings = append(board.Findings, f) })
	return board, time.Since(began)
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
