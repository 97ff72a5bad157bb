package shell

import (
	"fmt"
	"image"

	"glowpop/internal/input"
	"glowpop/touch"
)

// Calibrator changes how touches are mapped to pixels. A new calibration is first tried, and then
// either kept or reverted.
type Calibrator struct {
	fingers *input.Fingers
	output  *output
	saver   *saver
	kept    *touch.Calibration
	// temporary is true in an unattended game, where a visitor's calibration lasts only for the visit.
	temporary bool
}

// ScreenSize returns the size of the unrotated screen.
func (c *Calibrator) ScreenSize() image.Point { return c.output.size() }

// ToPicture converts a pixel of the unrotated screen to a pixel of the picture.
func (c *Calibrator) ToPicture(p image.Point) image.Point { return c.output.toPicture(p) }

// Faults returns what the touchscreens have been seen to do wrong.
func (c *Calibrator) Faults() input.Faults { return c.fingers.Faults() }

// Try starts to use the calibration that maps each raw position to its target.
func (c *Calibrator) Try(raw, targets []image.Point) error {
	fitted, err := touch.Fit(raw, targets, c.ScreenSize())
	if err == nil {
		c.fingers.Calibration = &fitted
	}
	return err
}

// Keep saves the calibration that is being tried, and then calls done.
func (c *Calibrator) Keep(done func(error)) {
	if c.temporary {
		done(nil)
		return
	}
	c.kept = c.fingers.Calibration
	c.saver.saveCalibration(c.kept.Pointercal(), func(err error) {
		if err != nil {
			err = fmt.Errorf("the calibration was not saved: %w; name a writable folder with -data", err)
		}
		done(err)
	})
}

// Revert returns to the last calibration that was kept.
func (c *Calibrator) Revert() { c.fingers.Calibration = c.kept }
