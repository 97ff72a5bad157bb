//go:build linux && !sim

package panel

import (
	"glowpop/internal/cli"
	"glowpop/internal/launch"
	"glowpop/internal/launch/board"
)

func newMachine(flags cli.Flags) launch.Machine { return board.New(flags) }
