//go:build linux

package main

import (
	"glowpop/internal/cli"
	"glowpop/internal/platform"
	"glowpop/internal/shell"
	"glowpop/internal/store"
)

func boardFlags(flags cli.Flags) *platform.Board {
	b := &platform.Board{Screen: flags.FramebufferFlags(platform.DefaultFramebuffer())}
	flags.StringVar(&b.Touch, "touch", "", "event `device`, or evemu text in a file or FIFO (default: $TSLIB_TSDEVICE, else every touchscreen)")
	flags.StringVar(&b.Pointercal, "pointercal", "", "calibration `file` (default: the data folder's, $TSLIB_CALIBFILE, /etc/pointercal)")
	return b
}

func audioFlags(flags cli.Flags, a *platform.Audio) {
	flags.Func("audio", "sound `output`: auto, none, a card's id, a device such as /dev/snd/pcmC0D0p, or a .wav file to record into (default auto)", a.Set)
	flags.Func("mixer", "`auto` opens a silent mixer while the game runs, and off leaves it alone (default auto)", a.SetMixer)
}

// playFlags is the flags of the commands that use the screen.
type playFlags struct {
	board *platform.Board
	game  *cli.Game
}

func parsePlayFlags(flags cli.Flags, args []string) (playFlags, error) {
	p := playFlags{boardFlags(flags), flags.GameFlags(store.DefaultDir())}
	audioFlags(flags, &p.board.Audio)
	if _, err := flags.Parse(args, 0, 0); err != nil {
		return p, err
	}
	if err := p.game.Check(); err != nil {
		return p, err
	}
	if mode := p.board.Screen.Mode; mode != nil {
		if err := shell.CheckSize(*mode); err != nil {
			return p, cli.Usage("-fb-mode: %w", err)
		}
	}
	return p, nil
}
