package input

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"glowpop/touch"
	"glowpop/touch/ev"
)

// filtered gives a resistive panel's samples to a filter, 12 ms apart. Each is "x" or "x:pressure".
// It returns the x of the landing and of the tap.
func filtered(samples string, waitBeforeLift time.Duration) (landing, tap int) {
	f := filter{stillDistance: stillDistance, jumpDistance: jumpDistance, resistive: true}
	var now time.Duration
	for word := range strings.FieldsSeq(samples) {
		s := sample{time: now, pressure: 200}
		fmt.Sscanf(word, "%d:%d", &s.pixel.X, &s.pressure)
		f.add(s)
		now += 12 * ms
	}
	return f.landing.X, f.lift(now+waitBeforeLift, false).pixel.X
}

func TestTheFilterFindsWhereAFingerLandedAndLifted(t *testing.T) {
	for name, c := range map[string]struct {
		samples      string
		wait         time.Duration
		landing, tap int
	}{
		"one sample":                  {"100", 0, 100, 100},
		"noise":                       {"100 103 98 101 94", 0, 100, 100},
		"a far first sample":          {"600 100 101", 0, 100, 101},
		"a near first sample":         {"115 100 101 100", 0, 100, 100},
		"a light first sample":        {"600:40 100", 0, 100, 100},
		"a far last sample":           {"100 101 100 600", 0, 100, 100},
		"a near last sample":          {"100 101 100 130", 0, 100, 101},
		"a light, far last sample":    {"100 600:40", 0, 100, 100},
		"a light, near last sample":   {"100 130:40", 0, 100, 100},
		"a jump that stays":           {"100 101 100 600", restTime, 100, 600},
		"a slow slide":                {"100 104 108 112 116", 0, 100, 116},
		"a fast slide that turns":     {"100 135 170 205 190", 0, 100, 190},
		"a slide with a stray at end": {"100 104 108 112 600", 0, 100, 112},
	} {
		landing, tap := filtered(c.samples, c.wait)
		if landing != c.landing || tap != c.tap {
			t.Errorf("%s: landed at %d and tapped %d, want %d and %d", name, landing, tap, c.landing, c.tap)
		}
	}
}

func TestTheGameIgnoresThePositionsThatTheDecoderCorrects(t *testing.T) {
	all := touches(single, 1, "100,100 101,100 up")
	for i := range all {
		all[i].From = image.Pt(700, 400)
	}
	all[len(all)-1].At = image.Pt(110, 110)
	if got := ends(fingersOf(&Fingers{Screen: screen}, all, true)); got != "(100,100)-(101,100)" {
		t.Errorf("got %s", got)
	}
}

func TestARepeatedPositionConfirmsALanding(t *testing.T) {
	all := touches(single, 1, "600,300 100,100 up")
	all[len(all)-1].Report++
	if got := ends(fingersOf(&Fingers{Screen: screen}, all, true)); got != "(100,100)" {
		t.Errorf("got %s", got)
	}
}

func TestPressureReachesTheFilter(t *testing.T) {
	panel := &script{info: touch.Info{Axes: map[uint16]touch.Axis{ev.AbsX: {Max: 799}, ev.AbsY: {Max: 479}, ev.AbsPressure: {Max: 255}}}}
	for _, s := range [][2]int32{{600, 40}, {100, 200}, {100, 0}} {
		panel.write(touch.Event{Type: ev.Abs, Code: ev.AbsX, Value: s[0]}, touch.Event{Type: ev.Abs, Code: ev.AbsPressure, Value: s[1]}, touch.Event{})
	}
	var all []Touch
	for _, e := range panel.pump() {
		all = append(all, e.(Touch))
	}
	if got := ends(fingersOf(&Fingers{Screen: screen}, all, true)); got != "(100,0)" {
		t.Errorf("got %s", got)
	}
}
