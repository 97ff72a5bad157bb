package panel

import (
	"image"

	"glowpop/display"
	"glowpop/internal/launch"
)

// output is the display: its framebuffer, its rotation and its power.
type output struct {
	framebuffer *display.Framebuffer
	blank       func(off bool) // switches the display off or on
	screen      *display.Screen
	rotation    display.Rotation
	backlight   launch.Backlight
	frame       *Frame

	asleep bool
	hidden bool // the display shows another terminal
}

func newOutput(c launch.Config, frame *Frame) *output {
	o := &output{rotation: c.Rotation, backlight: c.Backlight, frame: frame}
	o.useFramebuffer(c.Framebuffer)
	return o
}

func (o *output) useFramebuffer(fb *display.Framebuffer) {
	o.framebuffer, o.blank, o.screen = fb, fb.Blank, display.NewScreen(fb, o.rotation)
	o.frame.setScreen(o.screen)
}

// size returns the size of the unrotated screen.
func (o *output) size() image.Point { return o.framebuffer.Bounds().Max }

// visibleOnPanel returns the part of the unrotated screen that is inside the margin.
func (o *output) visibleOnPanel() image.Rectangle {
	return o.rotation.RectToPanel(o.frame.Bounds(), o.size())
}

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

func (sleepScreen) View(f *Frame)            { f.Zone(Named("next"), f.Bounds(), Traits{}) }
func (sleepScreen) Tap(ID)                   {}
func (sleepScreen) Trace(*TraceState) string { return "asleep" }
