// Command glowpop-sim plays Glowpop on a desktop, in a browser page that stands in for a board's
// display and touch panel. Run glowpop-sim -h for its flags.
package main

import (
	"fmt"
	"os"

	"glowpop/internal/app"
	"glowpop/internal/cli"
	"glowpop/internal/sim"
)

const program cli.Program = "glowpop-sim"

func main() { program.Exit(run(os.Args[1:])) }

func help() string {
	text := `Usage: glowpop-sim [flags]
       glowpop-sim -edit FOLDER [flags]
       glowpop-sim -fb FILE -fb-mode MODE -touch FIFO
       glowpop-sim -fb DEVICE -uinput

The first form plays Glowpop in a browser page that stands in for a board. The second places the stops
of a theme's board there, like glowpop edit. The other two run no game. They are a monitor and a finger for another program.

Boards:
`
	for _, b := range sim.Boards() {
		text += fmt.Sprintf("  %-10s %-22s %s\n", b.Name, b.Mode, b.About)
	}
	return text
}

func run(args []string) error {
	flags := cli.NewFlags("glowpop-sim", help())
	game, named := app.DeclareFlags(flags), flags.FramebufferFlags("")
	machine := sim.New(flags)
	flags.Lookup("fb").Usage = "with -touch or -uinput, the `file` or framebuffer device to show"
	toEdit := flags.String("edit", "", "place the stops of the board of the theme in this `folder`")
	uinput := flags.Bool("uinput", false, "run no game: show -fb, and be a kernel touchscreen and keyboard for glowpop")
	fifo := flags.String("touch", "", "run no game: show -fb, and write touches as evemu text to this `FIFO`")
	if _, err := flags.Parse(args, 0, 0); err != nil {
		return err
	}
	hasScreen, hasFIFO := named.Path != "", *fifo != ""
	switch {
	case *toEdit != "" && (hasScreen || hasFIFO || *uinput):
		return cli.Usage("-edit runs here; leave out -fb, -touch and -uinput")
	case *toEdit != "":
		return game.Edit(machine, *toEdit)
	case hasScreen && *uinput && !hasFIFO:
		return showWithUinput(machine, named)
	case hasScreen && hasFIFO && !*uinput && named.Mode != nil:
		return showWithFIFO(machine, named, *fifo)
	case hasScreen || hasFIFO || *uinput:
		return cli.Usage("use -fb FILE -fb-mode 800x480:xrgb8888 -touch FIFO, or -fb /dev/fb1 -uinput; leave them all out to play here")
	}
	return game.Run(machine, app.Start)
}
