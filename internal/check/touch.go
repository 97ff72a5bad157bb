package check

import (
	"fmt"

	"glowpop/internal/launch"
	"glowpop/internal/locale"
)

// maxRounds allows for a slip, a round to measure, and a round to test a new calibration.
const maxRounds = 3

// touchTest shows rounds of targets, and compares the touches with them.
type touchTest struct {
	check      *Check
	calibrator launch.Calibrator
	round      int // how many have ended
	// trying is true while a new calibration is tested. The errors before that are kept.
	trying       bool
	uncalibrated touchErrors
}

func (c *Check) startTouch() {
	t := &touchTest{check: c, calibrator: c.host.Loop.Calibrator()}
	t.showTargets("check.touch")
}

func (t *touchTest) showTargets(instruction locale.Key) {
	c := t.check
	c.host.Loop.ShowTargets(launch.Targets{Screen: "check/touch", Instruction: instruction, Zone: "next", Label: "check.skip",
		Note: func(int) string { return c.stepText() }, Time: pageTime, OnTouch: c.noteInput, Done: t.judge, Leave: t.leave})
}

func (t *touchTest) leave(timedOut bool) {
	c := t.check
	if !timedOut {
		c.noteInput()
	}
	if !c.hadInput {
		c.problemWith("check.dead", "")
	}
	t.reportNoise()
	if t.trying { // the old calibration was found wrong, and Skip must not hide that
		c.offerCalibration(t.uncalibrated)
		return
	}
	c.newPage("touch", c.nextStep).leave(timedOut)
}

// judge ends a round of targets. After a wrong round, the next one tests a new calibration. That is
// used for the rest of the self-test only if it passes, so a careless finger cannot spoil a good panel.
func (t *touchTest) judge(touches []launch.Touch) {
	c, found, wasTrying := t.check, compareTouches(touches), t.trying
	mostlyRight := found.meanError <= t.calibrator.Tolerance()
	accurate := mostlyRight && found.worstError <= 2*t.calibrator.Tolerance()
	t.round++
	measured := fmt.Sprintf("round %d: the error is %d pixels on average, and %d at worst", t.round, found.meanError, found.worstError)
	if wasTrying {
		measured += ", with a new calibration"
	}
	if accurate {
		c.ok(measured)
	} else {
		c.note(measured)
		t.stopTrying()
	}
	switch {
	case accurate && wasTrying:
		t.reportNoise()
		c.offerCalibration(t.uncalibrated)
	case accurate:
		t.reportNoise()
		c.nextStep()
	case t.round == maxRounds:
		t.reportNoise()
		c.problemWith("check.erratic", "")
		c.nextStep()
	case !wasTrying && !mostlyRight:
		t.uncalibrated, t.trying = found, t.calibrator.Try(touches) == nil
		t.showTargets("check.again")
	default: // a single miss is only a slip of the finger
		t.showTargets("check.again")
	}
}

func (t *touchTest) stopTrying() {
	t.trying = false
	t.calibrator.Revert()
}

func (t *touchTest) reportNoise() {
	faults := t.calibrator.Faults()
	if faults.Chatters {
		t.check.problemWith("check.chatter", "")
	}
	if faults.Spikes {
		t.check.problemWith("check.spikes", "")
	}
}

// offerCalibration asks through the new calibration, so only one that works can be kept.
func (c *Check) offerCalibration(found touchErrors) {
	report := func(cure locale.Key) {
		c.problem(func(words *locale.Words) string { return words.SayWith(cure, found.describe(words)) })
		c.nextStep()
	}
	keep := false
	c.host.Show(c.newQuestion("calibrate", c.host.Words().Say("check.calibrate"), "icon-hand", func(yes bool) { keep = yes }, func() {
		if !keep {
			report("check.uncalibrated")
			return
		}
		c.host.Loop.Calibrator().Keep(func(err error) {
			switch {
			case err != nil:
				report("check.unsaved")
			case c.board.HasPointercalFlag:
				report("check.overridden")
			default:
				report("check.calibrated")
			}
		})
	}))
}
