package shell

import (
	"fmt"
	"image"

	"glowpop/display"
	"glowpop/internal/ui"
)

// Backlight is the display's lamp.
type Backlight interface {
	// Steps returns how many levels it has, not counting off.
	Steps() int
	// Brightness returns the percentage that it had when the program started.
	Brightness() int
	SetBrightness(percent int)
	Power(on bool)
}

// The game can be laid out on screens between these sizes, either way up.
var SmallestScreen, LargestScreen = image.Pt(320, 240), image.Pt(3840, 2160)

// CheckSize returns an error if the game cannot be laid out on a screen of this size.
func CheckSize(mode display.Mode) error {
	long, short := max(mode.Width, mode.Height), min(mode.Width, mode.Height)
	if long < SmallestScreen.X || short < SmallestScreen.Y || long > LargestScreen.X || short > LargestScreen.Y {
		return fmt.Errorf("a %dx%d screen is not supported; choose a mode from 320x240 to 3840x2160, either way up", mode.Width, mode.Height)
	}
	return nil
}

// output is the display: its framebuffer, its rotation and its power.
type output struct {
	framebuffer *display.Framebuffer
	blank       func(off bool) // switches the display off or on
	screen      *display.Screen
	rotation    display.Rotation
	backlight   Backlight
	theme       *ui.Theme
	frame       *ui.Frame

	asleep bool
	hidden bool // the display shows another terminal
}

func newOutput(c Config, frame *ui.Frame) *output {
	o := &output{rotation: c.Rotation, backlight: c.Backlight, theme: c.Theme, frame: frame}
	o.useFramebuffer(c.Framebuffer)
	return o
}

func (o *output) useFramebuffer(fb *display.Framebuffer) {
	o.framebuffer, o.blank, o.screen = fb, fb.Blank, display.NewScreen(fb, o.rotation)
	o.frame.Canvas = ui.NewCanvas(o.screen, o.theme)
}

// size returns the size of the unrotated screen.
func (o *output) size() image.Point { return o.framebuffer.Bounds().Max }

func (o *output) rotate(rotation display.Rotation) {
	o.rotation = rotation
	o.screen.Rotate(rotation)
}

func (o *output) toPicture(p image.Point) image.Point { return o.rotation.FromPanel(p, o.size()) }
func (o *output) toPanel(p image.Point) image.Point   { return o.rotation.ToPanel(p, o.size()) }

// sleep makes the display dark. Switching a display off may also switch off its USB touchscreen,
// so keepPower leaves it on.
func (o *output) sleep(keepPower bool) {
	o.asleep = true
	if o.backlight != nil {
		o.backlight.Power(false)
	}
	if !keepPower {
		o.blank(true)
	}
}

func (o *output) wake() {
	o.asleep = false
	o.blank(false)
	if o.backlight != nil {
		o.backlight.Power(true)
	}
	o.screen.Invalidate() // some drivers lose the picture
}

// sleepScreen is drawn while the display is asleep. It is black.
type sleepScreen struct{}

func (sleepScreen) View(f *ui.Frame)         { f.Zone(ui.Named("next"), f.Bounds(), ui.Traits{}) }
func (sleepScreen) Tap(ui.ID)                {}
func (sleepScreen) Trace(*TraceState) string { return "asleep" }
