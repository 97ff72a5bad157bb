package sim

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"glowpop/display"
	"glowpop/internal/cli"
	"glowpop/internal/input"
	"glowpop/internal/launch"
	"glowpop/internal/page"
	"glowpop/internal/platform"
	"glowpop/internal/sim/fake"
)

// Machine is a launch.Machine whose display, touch panel and speaker are a browser page.
type Machine struct {
	Board   Board
	address string // "" for the usual one, or else any free one
	noOpen  bool
	memory  *VideoMemory
}

// New declares the simulator's flags. It must come after the declaration of -data.
func New(flags cli.Flags) *Machine {
	m := &Machine{Board: Boards()[0]}
	flags.Lookup("data").Usage += "; each board has a folder of its own in the default one"
	flags.Func("board", "display and touch `profile`: gec6818, pi, resistive, portrait or 1080p (default "+m.Board.Name+")", func(name string) error {
		i := slices.IndexFunc(Boards(), func(b Board) bool { return strings.EqualFold(b.Name, name) })
		if i < 0 {
			return errors.New("use gec6818, pi, resistive, portrait or 1080p")
		}
		m.Board = Boards()[i]
		return nil
	})
	flags.Func("listen", "loopback `address` of the page; port 0 is any free one (default "+usualAddress+", if that is free)", func(address string) error {
		m.address = address
		return CheckAddress(address)
	})
	flags.BoolVar(&m.noOpen, "no-open", false, "leave the browser closed")
	return m
}

// Open implements launch.Machine.
func (m *Machine) Open(c *launch.Config) (close func(), err error) {
	mode, err := display.ParseMode(m.Board.Mode)
	if err != nil {
		return nil, err
	}
	m.memory = NewVideoMemory(mode.Height * mode.Stride)
	c.Framebuffer, err = display.NewVirtual(mode, m.memory)
	if err != nil {
		return nil, err
	}
	c.Data = cmp.Or(c.Data, filepath.Join(launch.DataDir(c.Name), "sim-"+m.Board.Name)) // each panel needs a calibration of its own
	c.UseDisk(platform.FindPointercal(c.Warn, launch.CalibrationPath(c.Data)))
	return func() {}, nil
}

// Run implements launch.Machine.
func (m *Machine) Run(c launch.Config, start func(launch.Config) launch.Loop) error {
	ctx, stop := cli.UntilSignal()
	defer stop()
	events, speaker := make(chan input.Event, 256), NewSpeaker()
	c.Sound = speaker
	controls := page.NewGameControls(ctx, fake.NewTouchscreen(m.Board.Model, c.Framebuffer.Bounds().Max), events)
	// The screen's clock stands still until somebody can see it.
	events <- input.Visible{Showing: false, Done: make(chan struct{})}
	connected, err := m.Serve(ctx, &Server{About: m.Board.About, Framebuffer: c.Framebuffer, Writes: m.memory.Writes, Controls: controls, Speaker: speaker}, c.Warn)
	if err != nil {
		return err
	}
	go func() {
		<-connected
		events <- input.Visible{Showing: true, Done: make(chan struct{})}
	}()
	return start(c).Run(ctx, events)
}
