// Command glowpop-sim plays Glowpop on a desktop, in a browser page that stands in for a board's
// display and touch panel. Run glowpop-sim -h for its flags.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"glowpop/display"
	"glowpop/internal/app"
	"glowpop/internal/cli"
	"glowpop/internal/input"
	"glowpop/internal/page"
	"glowpop/internal/platform"
	"glowpop/internal/sim"
	"glowpop/internal/sim/fake"
	"glowpop/internal/store"
)

const program cli.Program = "glowpop-sim"

func main() { program.Exit(run(os.Args[1:])) }

func help() string {
	text := `Usage: glowpop-sim [flags]
       glowpop-sim -fb FILE -fb-mode MODE -touch FIFO
       glowpop-sim -fb DEVICE -uinput

The first form plays Glowpop in a browser page that stands in for a board. The other two run no game.
They are a monitor and a finger for another program.

Boards:
`
	for _, b := range sim.Boards() {
		text += fmt.Sprintf("  %-10s %-22s %s\n", b.Name, b.Mode, b.About)
	}
	return text
}

func run(args []string) error {
	flags := cli.NewFlags("glowpop-sim", help())
	game, named := flags.GameFlags(""), flags.FramebufferFlags("")
	flags.Lookup("data").Usage += " (default: one for each board, inside glowpop's)"
	flags.Lookup("fb").Usage = "with -touch or -uinput, the `file` or framebuffer device to show"
	board := sim.Boards()[0]
	flags.Func("board", "display and touch `profile` (default "+board.Name+")", func(name string) error {
		i := slices.IndexFunc(sim.Boards(), func(b sim.Board) bool { return strings.EqualFold(b.Name, name) })
		if i < 0 {
			return errors.New("use gec6818, pi, resistive, portrait or 1080p")
		}
		board = sim.Boards()[i]
		return nil
	})
	var where pageOptions
	flags.StringVar(&where.address, "listen", "", "loopback `address` of the page; port 0 is any free one (default "+usualAddress+", if that is free)")
	flags.BoolVar(&where.noOpen, "no-open", false, "leave the browser closed")
	uinput := flags.Bool("uinput", false, "run no game: show -fb, and be a kernel touchscreen and keyboard for glowpop")
	fifo := flags.String("touch", "", "run no game: show -fb, and write touches as evemu text to this `FIFO`")
	if _, err := flags.Parse(args, 0, 0); err != nil {
		return err
	}
	if err := sim.CheckAddress(cmp.Or(where.address, usualAddress)); err != nil {
		return cli.Usage("-listen: %w", err)
	}
	ctx, stop := cli.UntilSignal()
	defer stop()
	hasScreen, hasFIFO := named.Path != "", *fifo != ""
	switch {
	case hasScreen && *uinput && !hasFIFO:
		return showWithUinput(ctx, board, named, where)
	case hasScreen && hasFIFO && !*uinput && named.Mode != nil:
		return showWithFIFO(ctx, board, named, *fifo, where)
	case hasScreen || hasFIFO || *uinput:
		return cli.Usage("use -fb FILE -fb-mode 800x480:xrgb8888 -touch FIFO, or -fb /dev/fb1 -uinput; leave them all out to play here")
	}
	if game.Data == "" {
		// Each panel needs a calibration of its own.
		game.Data = filepath.Join(store.DefaultDir(), "sim-"+board.Name)
	}
	return play(ctx, board, game, where)
}

// play runs the app with its two devices swapped for stand-ins.
func play(ctx context.Context, board sim.Board, game *cli.Game, where pageOptions) error {
	mode, err := display.ParseMode(board.Mode)
	if err != nil {
		return err
	}
	memory := sim.NewVideoMemory(mode.Height * mode.Stride)
	fb, err := display.NewVirtual(mode, memory)
	if err != nil {
		return err
	}
	config, done, err := game.Open(program, fb, platform.FindPointercal(program.Warn, store.CalibrationPath(game.Data)))
	if err != nil {
		return err
	}
	defer done()
	events, speaker := make(chan input.Event, 256), sim.NewSpeaker()
	config.Sound = speaker
	controls := page.NewGameControls(ctx, fake.NewTouchscreen(board.Model, fb.Bounds().Max), events)
	// The game's clock stands still until somebody can see the welcome.
	events <- input.Visible{Showing: false, Done: make(chan struct{})}
	connected, err := where.serve(ctx, &sim.Server{About: board.About, Framebuffer: fb, Writes: memory.Writes, Controls: controls, Speaker: speaker})
	if err != nil {
		return err
	}
	go func() {
		<-connected
		events <- input.Visible{Showing: true, Done: make(chan struct{})}
	}()
	return app.New(config, time.Now()).Run(ctx, events)
}
