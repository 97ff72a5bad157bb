package input

import (
	"image"
	"testing"
	"time"

	"glowpop/display"
	"glowpop/touch"
	"glowpop/touch/ev"
)

// The Raspberry Pi's Touch Display 2 is 720×1280. The kernel's touchscreen.c first inverts an axis, and then swaps the two.
func TestTouchesThatTheDriverHasTurnedAreNotTurnedAgain(t *testing.T) {
	panel, finger := image.Pt(720, 1280), image.Pt(100, 200)
	tall, wide := image.Rect(0, 0, 720, 1280), image.Rect(0, 0, 1280, 720)
	for name, c := range map[string]struct {
		mounting display.Rotation
		rawRange image.Rectangle
		raw      image.Point
	}{
		"swapxy and invx":          {90, wide, image.Pt(200, 719-100)},
		"swapxy and invy":          {270, wide, image.Pt(1279-200, 100)},
		"touch is left as it was":  {90, tall, finger},
		"a square range":           {90, image.Rect(0, 0, 11520, 11520), image.Pt(1600, 1800)},
		"the kernel turns nothing": {0, image.Rect(0, 0, 7200, 1280), image.Pt(1000, 200)},
	} {
		f := Fingers{Screen: panel, Mounting: c.mounting}
		got := f.Add(time.Time{}, Touch{Contact: touch.Contact{Phase: touch.Down, At: c.raw}, Range: c.rawRange, Protocol: TypeB})
		if got[0].At != finger || got[0].Uncalibrated != finger {
			t.Errorf("%s: got %+v, want %v", name, got, finger)
		}
	}
}

func TestWhichPanelsAreResistive(t *testing.T) {
	type axes = map[uint16]touch.Axis
	twelveBits, pressure := touch.Axis{Max: 4095}, touch.Axis{Max: 255}
	for name, c := range map[string]struct {
		axes axes
		want bool
	}{
		"ADS7846 Touchscreen":       {axes{ev.AbsX: twelveBits, ev.AbsY: twelveBits, ev.AbsPressure: pressure}, true},
		"ads7846 with limits":       {axes{ev.AbsX: {Min: 200, Max: 3900}, ev.AbsY: {Min: 300, Max: 3800}, ev.AbsPressure: pressure}, true},
		"ts_uinput":                 {axes{ev.AbsX: twelveBits, ev.AbsY: twelveBits, ev.AbsPressure: pressure}, false},
		"a USB panel":               {axes{ev.AbsX: twelveBits, ev.AbsY: twelveBits}, false},
		"ft5x0x, with one finger":   {axes{ev.AbsX: {Max: 800}, ev.AbsY: {Max: 480}, ev.AbsPressure: pressure}, false},
		"a panel with many fingers": {axes{ev.AbsX: twelveBits, ev.AbsY: twelveBits, ev.AbsPressure: pressure, ev.AbsMTX: twelveBits, ev.AbsMTY: twelveBits}, false},
	} {
		if got := (Device{Info: touch.Info{Name: name, Axes: c.axes}}).IsResistive(); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
