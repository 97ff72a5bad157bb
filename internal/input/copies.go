package input

import (
	"slices"
	"time"

	"glowpop/internal/noise"
)

const (
	// copyTime is how long after a panel's last event its calibrated copy may still report.
	copyTime = time.Second
	// echoTime is how soon a program that we do not know repeats a touch.
	echoTime = 250 * time.Millisecond
)

// isDuplicate reports whether another device also reports a contact that is landing.
//
// A panel and its known copy agree only through a calibration. Without one, only the copy counts.
// With one, the device that reports first counts, because the copy may be wrong, or another
// program may have grabbed the panel.
func (f *Fingers) isDuplicate(t Touch, s noise.Sample) bool {
	if t.Copied && f.Calibration == nil {
		return true
	}
	return slices.ContainsFunc(f.presses, func(p *press) bool {
		if p.device == t.Device {
			return false
		}
		if p.first.Copied && t.Calibrated || p.first.Calibrated && t.Copied {
			return near(copyTime, p.last.Time, t.Time)
		}
		// A copy with an unknown name lands on the same place, with or without the calibration.
		landed := p.filter.First().Pixel
		apart := min(noise.Distance(landed, s.Pixel), noise.Distance(landed, f.uncalibrated(t, t.At)))
		return near(echoTime, p.first.Time, t.Time) && apart <= f.px(noise.StillDistance)
	})
}

func near(limit, a, b time.Duration) bool { return (a - b).Abs() < limit }
