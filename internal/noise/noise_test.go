package noise

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// filtered gives a resistive panel's samples to a filter, 12 ms apart. Each is "x" or "x:pressure".
// It returns the x of the landing and of the tap.
func filtered(samples string, waitBeforeLift time.Duration) (landing, tap int) {
	f := Filter{stillDistance: StillDistance, jumpDistance: jumpDistance, resistive: true}
	var now time.Duration
	for word := range strings.FieldsSeq(samples) {
		s := Sample{Time: now, Pressure: 200}
		fmt.Sscanf(word, "%d:%d", &s.Pixel.X, &s.Pressure)
		f.Add(s)
		now += 12 * time.Millisecond
	}
	return f.landing.Pixel.X, f.Lift(now+waitBeforeLift, false).Pixel.X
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
		"a far third sample":          {"100 101 600", 0, 100, 101},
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
