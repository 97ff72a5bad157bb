package platform

import (
	"os"
)

// Board is the flags that name a board's devices.
type Board struct {
	Screen     *Screen
	Touch      string
	Pointercal string
	Audio      Audio
}

// Calibration returns the named calibration, or else the saved one, or else the system's.
func (b Board) Calibration(saved string, warn func(error)) (Pointercal, error) {
	if b.Pointercal != "" {
		return ReadPointercal(b.Pointercal)
	}
	return FindPointercal(warn, saved, os.Getenv("TSLIB_CALIBFILE"), "/etc/pointercal"), nil
}
