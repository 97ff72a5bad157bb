//go:build !js && (sim || !linux)

package panel

import (
	"glowpop/internal/cli"
	"glowpop/internal/launch"
	"glowpop/internal/sim"
)

// Only Linux has the devices of a board, so any other system gets the simulator without the tag.
func newMachine(flags cli.Flags) launch.Machine { return sim.New(flags) }
