package panel

import (
	"fmt"
	"image"

	"glowpop/internal/input"
	"glowpop/internal/launch"
	"glowpop/touch"
)

// calibrator implements launch.Calibrator.
type calibrator struct {
	fingers *input.Fingers
	output  *output
	saver   *saver
	kept    *touch.Calibration
	// temporary is true for an unattended program, where a visitor's calibration lasts only for the visit.
	temporary bool
	rounds    int // how many rounds of targets have been shown
}

func (c *calibrator) Faults() input.Faults { return c.fingers.Faults() }

func (c *calibrator) Tolerance() int {
	size := c.output.size()
	return max(min(size.X, size.Y)/24, 12)
}

func (c *calibrator) Try(touches []launch.Touch) error {
	var raw, targets []image.Point
	for _, t := range touches {
		raw, targets = append(raw, t.Raw), append(targets, c.output.toPanel(t.Aimed))
	}
	fitted, err := touch.Fit(raw, targets, c.output.size())
	if err == nil {
		c.fingers.Calibration = &fitted
	}
	return err
}

func (c *calibrator) Keep(done func(error)) {
	if c.temporary {
		done(nil)
		return
	}
	c.save(done)
}

func (c *calibrator) save(done func(error)) {
	c.kept = c.fingers.Calibration
	c.saver.saveCalibration(c.kept.Pointercal(), func(err error) {
		if err != nil {
			err = fmt.Errorf("the calibration was not saved: %w; name a writable folder with -data", err)
		}
		done(err)
	})
}

func (c *calibrator) Revert() { c.fingers.Calibration = c.kept }
