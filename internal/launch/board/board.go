//go:build linux

// Package board runs a program on Linux, with a real screen, touchscreen and sound card.
package board

import (
	"cmp"
	"os"

	"glowpop/internal/cli"
	"glowpop/internal/heap"
	"glowpop/internal/input"
	"glowpop/internal/launch"
	"glowpop/internal/platform"
)

// Machine implements launch.Machine.
type Machine struct {
	*platform.Board
	// Recorder, if not nil, keeps the raw touches.
	Recorder *input.Recorder
	// Cards is set by Run, if the sound goes to a card.
	Cards *platform.Cards
}

// New declares the flags that name the devices.
func New(flags cli.Flags) *Machine {
	m := &Machine{Board: DeviceFlags(flags)}
	AudioFlags(flags, &m.Audio)
	return m
}

// DeviceFlags declares the flags for the screen and the touchscreen.
func DeviceFlags(flags cli.Flags) *platform.Board {
	b := &platform.Board{Screen: flags.FramebufferFlags(platform.DefaultFramebuffer())}
	flags.StringVar(&b.Touch, "touch", "", "event `device`, or evemu text in a file or FIFO (default: $TSLIB_TSDEVICE, else every touchscreen)")
	flags.StringVar(&b.Pointercal, "pointercal", "", "calibration `file` (default: the data folder's, $TSLIB_CALIBFILE, /etc/pointercal)")
	return b
}

// AudioFlags declares -audio and -mixer.
func AudioFlags(flags cli.Flags, a *platform.Audio) {
	flags.Func("audio", "sound `output`: auto, none, a card's id, a device such as /dev/snd/pcmC0D0p, or a .wav file to record into (default auto)", a.Set)
	flags.Func("mixer", "`auto` opens a silent mixer while the program runs, and off leaves it alone (default auto)", a.SetMixer)
}

// Open implements launch.Machine.
func (m *Machine) Open(c *launch.Config) (close func(), err error) {
	if mode := m.Screen.Mode; mode != nil {
		if err := launch.CheckSize(*mode); err != nil {
			return nil, cli.Usage("-fb-mode: %w", err)
		}
	}
	refuseHugePages()
	c.OnStarted = heap.LimitGrowth // any sooner, and collections would delay the first picture
	c.Data = cmp.Or(c.Data, launch.DataDir(c.Name))
	fb, err := m.Screen.Open(os.O_RDWR)
	if err != nil {
		return nil, err
	}
	pointercal, err := m.Calibration(launch.CalibrationPath(c.Data), c.Warn)
	if err := cmp.Or(launch.CheckSize(fb.Mode()), err); err != nil {
		fb.Close()
		return nil, err
	}
	c.Framebuffer, c.WaitForRefresh = fb, fb.WaitForRefresh
	c.UseDisk(pointercal)
	return func() { fb.Close() }, nil
}

// Run implements launch.Machine.
func (m *Machine) Run(c launch.Config, start func(launch.Config) launch.Loop) error {
	ctx, stop := cli.UntilSignal()
	defer stop()
	sound, err := platform.OpenSound(m.Audio, m.Screen, c.Warn)
	if err != nil {
		return err
	}
	defer sound.Close()
	c.Sound, m.Cards, c.Timings = sound.Player, sound.Cards, openTimings(c.Warn)
	if sound.Cards != nil {
		c.SoundCards = sound.Cards
	}

	options := platform.Options{Touch: m.Touch, KeepTerminal: c.Unattended != 0, Recorder: m.Recorder}
	devices, err := platform.Attach(ctx, m.Screen, c.Framebuffer, options, c.Warn)
	if err != nil {
		return err
	}
	defer devices.Detach() // which runs on a panic too
	c.Framebuffer.Blank(false)
	if light := platform.OpenBacklight(c.Framebuffer); light != nil {
		defer light.Close()
		c.Backlight = light
	}
	loop := start(c)
	if sound.Cards != nil {
		go sound.Cards.Prepare() // the loop has now set the volume and the preferred card
	}
	err = loop.Run(devices.Context(), devices.Events())
	return cmp.Or(err, devices.Failure())
}
