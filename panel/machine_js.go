package panel

import (
	"glowpop/internal/cli"
	"glowpop/internal/launch"
	"glowpop/internal/launch/web"
)

func newMachine(flags cli.Flags) launch.Machine { return web.Machine{Title: flags.Name()} }
