package app

import "time"

// Holding a finger still opens the calibration. That works however wrong the present one is.
const (
	holdTime       = 5 * time.Second
	holdNoticeTime = 2 * time.Second
	holdWobble     = 120 // units across
)

// holdingSince returns when the longest hold began, or the zero time.
func (a *App) holdingSince() (since time.Time) {
	switch a.screen.(type) {
	case *welcome, *home:
		for _, p := range a.presses {
			since = sooner(since, p.since)
		}
	}
	return since
}

func (a *App) advanceHold() time.Time {
	since := a.holdingSince()
	switch held := a.now.Sub(since); {
	case since.IsZero():
	case held < holdNoticeTime:
		return since.Add(holdNoticeTime)
	case held < holdTime:
		return since.Add(holdTime)
	default:
		a.dropHolds()
		a.calibrate(func(error) { a.goHome() })
	}
	return time.Time{}
}

// dropHolds stops the fingers that are down from counting. One that stays down while another
// lands, or while the screen changes, is a resting palm or a stuck panel.
func (a *App) dropHolds() {
	for i := range a.presses {
		a.presses[i].since = time.Time{}
	}
}
