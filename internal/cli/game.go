package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"glowpop/assets"
	"glowpop/display"
	"glowpop/engine/bubbles"
	"glowpop/internal/app"
	"glowpop/internal/platform"
	"glowpop/internal/records"
	"glowpop/internal/rules/notation"
	"glowpop/internal/shell"
	"glowpop/internal/store"
)

// Game is the flags that say how to play, whatever the devices.
type Game struct {
	Data     string
	look     look
	rotation *int
	seed     uint64
	contest  bubbles.Deal
	kiosk    bool
	trace    string
	options  options
}

// Games returns the games as they are played for real.
func Games() []*shell.Game { return app.Games(app.Options{HintTime: app.HintTime}) }

// DealFlag declares -deal.
func (f Flags) DealFlag(deal *bubbles.Deal, usage string) {
	f.Func("deal", usage+", as `SIZE:NUMBER`", func(text string) (err error) {
		*deal, err = notation.ParseDeal(text)
		return err
	})
}

// DataFlag declares -data.
func (f Flags) DataFlag(dir *string, fallback string) {
	f.StringVar(dir, "data", fallback, "`folder` for scores, saved games, settings and calibration")
}

// GameFlags declares the flags of a Game.
func (f Flags) GameFlags(defaultData string) *Game {
	g := &Game{seed: rand.Uint64()}
	f.DataFlag(&g.Data, defaultData)
	f.lookFlags(&g.look)
	f.Func("rotate", "turn the picture clockwise by 0, 90, 180 or 270 `degrees` (default: the saved setting, then how the panel is mounted)", func(text string) error {
		turns := slices.Index([]string{"0", "90", "180", "270"}, text)
		g.rotation = new(90 * turns)
		if turns < 0 {
			return errors.New("use 0, 90, 180 or 270")
		}
		return nil
	})
	f.Func("seed", "make all random choices follow from this `number`", func(text string) (err error) {
		g.seed, err = strconv.ParseUint(strings.TrimPrefix(text, "-"), 10, 64)
		if err != nil {
			return errors.New("use a whole number")
		}
		if text[0] == '-' {
			g.seed = -g.seed
		}
		return nil
	})
	f.DealFlag(&g.contest, "the deal that Colour Bubbles offers, for a contest")
	f.optionFlags(&g.options)
	f.BoolVar(&g.kiosk, "kiosk", false, "hide Quit and Settings")
	f.StringVar(&g.trace, "trace", "", "write a line of JSON for each change to this `file`; - is standard output")
	return g
}

// Check refuses what is wrong usage whatever the devices are.
func (g *Game) Check() error {
	if g.look.theme != "" { // which may bring languages of its own
		return nil
	}
	return g.look.checkLanguage(assets.Languages())
}

// TracesToStdout reports whether standard output is taken by the trace.
func (g *Game) TracesToStdout() bool { return g.trace == "-" }

// Open returns the app's configuration, and a function to call when the app has ended.
func (g *Game) Open(p Program, fb *display.Framebuffer, pointercal platform.Pointercal) (c app.Config, done func(), err error) {
	c = app.Config{Games: app.Games(app.Options{HintTime: app.HintTime, Contest: g.contest}), Kiosk: g.kiosk}
	c.Framebuffer, c.Calibration, c.Warn = fb, pointercal.Calibration, p.Warn
	c.Assets, err = app.LoadAssets(c.Games)
	if err != nil {
		return c, nil, err
	}
	g.options.apply(&c.Config)
	c.Random = rand.New(rand.NewPCG(g.seed, 0))
	if err := g.look.load(c.Theme, fb.Bounds().Max, p.Warn); err != nil {
		return c, nil, err
	}
	kept, err := store.Open(records.Disk(g.Data), app.Parts(c.Games), p.Warn)
	if err != nil {
		return c, nil, err
	}
	c.Store = kept
	onOverlay := func() bool { return platform.StorageOf(g.Data) == platform.OverlayInRAM }
	if onOverlay() {
		c.DataInRAM = onOverlay
		p.Warn(platform.OverlayError(g.Data))
	}
	c.RotationFlag, c.Rotation = g.rotation, cmp.Or(display.Rotation(90*pointercal.Turns), fb.Mounting())
	c.LanguageFlag, c.Language = strings.ToLower(g.look.language), systemLanguage()
	trace, closeTrace, err := openTrace(g.trace, p.Warn)
	if err != nil {
		kept.Close()
		return c, nil, fmt.Errorf("-trace: %w", platform.WithCure(err))
	}
	c.Trace = trace
	return c, func() {
		kept.Close()
		closeTrace()
	}, nil
}
