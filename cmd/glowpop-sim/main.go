// Command glowpop-sim plays Glowpop on a desktop, in a browser page that stands in for a board's
// display and touch panel. Run glowpop-sim -h for its flags.
package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"glowpop/display"
	"glowpop/internal/app"
	"glowpop/internal/cli"
	"glowpop/internal/input"
	"glowpop/internal/platform"
	"glowpop/internal/sim"
	"glowpop/internal/sim/fake"
	"glowpop/internal/store"
)

const program cli.Program = "glowpop-sim"

func main() { program.Exit(run(os.Args[1:])) }

func help() string {
	text := "Usage: glowpop-sim [flags]\n\nPlays Glowpop in a browser page that stands in for a board.\n\nBoards:\n"
	for _, b := range sim.Boards() {
		text += fmt.Sprintf("  %-10s %-22s %s\n", b.Name, b.Mode, b.About)
	}
	return text
}

func run(args []string) error {
	flags := cli.NewFlags("glowpop-sim", help())
	game, named := flags.GameFlags(""), flags.FramebufferFlags("")
	flags.Lookup("data").Usage += " (default: one for each board, inside glowpop's)"
	flags.Lookup("fb").Usage = "with -uinput, the framebuffer `device` to show"
	board := sim.Boards()[0]
	flags.Func("board", "display and touch `profile` (default "+board.Name+")", func(name string) error {
		i := slices.IndexFunc(sim.Boards(), func(b sim.Board) bool { return strings.EqualFold(b.Name, name) })
		if i < 0 {
			return errors.New("use gec6818, pi, resistive, portrait or 1080p")
		}
		board = sim.Boards()[i]
		return nil
	})
	address := flags.String("listen", "127.0.0.1:0", "loopback `address` of the page; port 0 is any free one")
	noOpen := flags.Bool("no-open", false, "leave the browser closed")
	uinput := flags.Bool("uinput", false, "run no game: show -fb, and be a kernel touchscreen and keyboard for glowpop")
	if _, err := flags.Parse(args, 0, 0); err != nil {
		return err
	}
	if err := sim.CheckAddress(*address); err != nil {
		return cli.Usage("-listen: %w", err)
	}
	if *uinput != (named.Path != "") {
		return cli.Usage("-uinput and -fb go together, as in -uinput -fb /dev/fb1; leave out both to play here")
	}
	ctx, stop := cli.UntilSignal()
	defer stop()
	serve := func(s *sim.Server) error { return serve(ctx, s, *address, !*noOpen) }
	if *uinput {
		return standIn(ctx, board, named, serve)
	}
	if game.Data == "" {
		// Each panel needs a calibration of its own.
		game.Data = filepath.Join(store.DefaultDir(), "sim-"+board.Name)
	}
	return play(ctx, board, game, serve)
}

// play runs the app with its two devices swapped for stand-ins.
func play(ctx context.Context, board sim.Board, game *cli.Game, serve func(*sim.Server) error) error {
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
	model := fake.NewTouchscreen(board.Model, config.Framebuffer.Bounds().Max)
	touchscreen, keyboard := sim.NewWire(ctx, model.Info()), sim.NewWire(ctx, fake.Keyboard())
	events := make(chan input.Event, 256)
	for id, wire := range []*sim.Wire{touchscreen, keyboard} {
		go input.Pump(wire, id, func(e input.Event) { events <- e })
	}
	speaker := sim.NewSpeaker()
	config.Sound = speaker
	err = serve(&sim.Server{About: board.About, Framebuffer: config.Framebuffer, Writes: memory.Writes, Touchscreen: model, Touch: touchscreen, Keyboard: keyboard, Speaker: speaker})
	if err != nil {
		return err
	}
	return app.New(config, time.Now()).Run(ctx, events)
}

// serve starts the page, which lasts until the program ends.
func serve(ctx context.Context, s *sim.Server, address string, open bool) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("%w; choose another address with -listen", err)
	}
	server := &http.Server{Handler: s, ReadHeaderTimeout: 10 * time.Second, BaseContext: func(net.Listener) context.Context { return ctx }}
	go server.Serve(listener)
	url := "http://" + listener.Addr().String() + "/"
	fmt.Println(url)
	if open {
		go openBrowser(url)
	}
	return nil
}

func openBrowser(url string) {
	command := exec.Command("xdg-open", url)
	switch runtime.GOOS {
	case "darwin":
		command = exec.Command("open", url)
	case "windows":
		command = exec.Command("rundll32", "url.dll,FileProtocolHandler", url)
	}
	if err := command.Run(); err != nil {
		program.Warn(fmt.Errorf("cannot open a browser (%w); open %s yourself", err, url))
	}
}
