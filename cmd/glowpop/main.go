//go:build linux

// Some vendors' kernels mishandle the prctl with which Go names its mappings.
//go:debug decoratemappings=0

// Command glowpop plays Memory Master and Colour Bubbles on a Linux framebuffer and touchscreen.
// Run glowpop -h for its flags and subcommands.
package main

import (
	"os"
	"strings"

	"glowpop/internal/cli"
)

const program cli.Program = "glowpop"

const help = `Usage: glowpop [flags]          play Memory Master, Colour Bubbles and more
       glowpop COMMAND [flags]  see glowpop COMMAND -h

Commands:
  calibrate   match the touchscreen to the picture
  doctor      check the display, input, sound and the data folder
  check       test the board with your eyes, ears and fingers, and write a report
  touches     print each contact, live or from a recording
  screenshot  save what the framebuffer shows as a PNG
  scores      print the high scores
  results     list every finished game of some data folders, also as CSV
  import      merge other data folders, or backups, into this one
  players     list, rename, join or remove players
  solve       search for the best line on boards in a file
  edit        place the stops of a board of your own, by touch
  theme       write the built-in theme to a folder, to edit for -theme, or shrink its photos
  sprites     write only its sprites, to edit for -sprites
  bench       time the renderer on this machine
  version     print the version`

func main() { program.Exit(run(os.Args[1:])) }

func run(args []string) error {
	if len(args) == 0 || strings.HasPrefix(args[0], "-") {
		return play(args)
	}
	command, ok := map[string]func([]string) error{
		"calibrate":  calibrate,
		"doctor":     runDoctor,
		"check":      runCheck,
		"touches":    touches,
		"screenshot": screenshot,
		"scores":     scores,
		"results":    listResults,
		"import":     importFolders,
		"players":    managePlayers,
		"solve":      solve,
		"edit":       edit,
		"theme":      writeTheme,
		"sprites":    sprites,
		"bench":      benchmark,
		"version":    printVersion,
		"help":       func([]string) error { return run([]string{"-h"}) },
	}[args[0]]
	if !ok {
		return cli.Usage("unknown command %q; see glowpop -h", args[0])
	}
	return command(args[1:])
}
