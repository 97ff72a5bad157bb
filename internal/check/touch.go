package check

import (
	"fmt"
	"image"

	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

// maxRounds allows for a slip, a round to measure, and a round to test a new calibration.
const maxRounds = 3

// touchPage shows targets, and compares the touches with them.
type touchPage struct {
	page
	calibrator *shell.Calibrator
	targets    []image.Point // in unrotated pixels
	taps       []shell.RawTap
	round      int // how many have ended
	// trying is true while a new calibration is tested. The errors before that are kept.
	trying       bool
	uncalibrated touchErrors
	missed       bool            // a touch has landed away from its target
	skip         image.Rectangle // the button's place in the last picture
}

func (c *Check) startTouch() {
	p := &touchPage{page: c.newPage("touch", c.nextStep), calibrator: c.host.Calibrator}
	size := p.calibrator.ScreenSize()
	for _, tenths := range []image.Point{{1, 1}, {9, 1}, {9, 9}, {1, 9}, {5, 5}} {
		p.targets = append(p.targets, image.Pt(size.X*tenths.X/10, size.Y*tenths.Y/10))
	}
	unanswered := p.leave
	p.leave = func(timedOut bool) {
		if timedOut && !c.hadInput {
			c.problemWith("check.dead", "")
		}
		p.reportNoise()
		if p.trying { // the old calibration was found wrong, and Skip must not hide that
			c.offerCalibration(p.uncalibrated)
			return
		}
		unanswered(timedOut)
	}
	c.host.Show(p)
}

func (p *touchPage) View(f *ui.Frame) {
	instruction := f.Say("check.touch")
	if p.round > 0 {
		instruction = f.Say("check.again")
	}
	// The text keeps clear of the targets in the corners.
	r := p.viewPageIn(f, ui.Centred(f.Area, min(f.Area.Dx(), f.Bounds().Dx()*8/10-f.Px(60)), f.Area.Dy()), instruction, "check.skip")
	skip, _ := f.Zones.Find(ui.Named("next"))
	p.skip = skip.Rect
	f.Text(ui.CutBottom(&r, f.Px(34)), f.Say("calibrate.count", len(p.taps)+1, len(p.targets)), ui.Style{Size: ui.Body, Colour: ui.Quiet})
	colour := ui.Accent
	if f.Pressing {
		colour = ui.Bright
	}
	f.Target(p.calibrator.ToPicture(p.targets[len(p.taps)]), colour)
}

// tolerance is how far, in pixels, a careful finger may be from its target.
func (p *touchPage) tolerance() int {
	size := p.calibrator.ScreenSize()
	return max(min(size.X, size.Y)/24, 12)
}

func (p *touchPage) hits(tap shell.RawTap, target int) bool {
	return tap.At.In(ui.Around(p.calibrator.ToPicture(p.targets[target]), 2*p.tolerance()))
}

// isSkip reports whether a tap was meant for Skip. A wrong calibration may put one target's touch
// there, so after a miss it takes two taps.
func (p *touchPage) isSkip(tap shell.RawTap) bool {
	again := len(p.taps) > 0 && p.taps[len(p.taps)-1].At.In(p.skip)
	return tap.At.In(p.skip) && (!p.missed || again)
}

func (p *touchPage) HandleRawTap(tap shell.RawTap) bool {
	if p.isSkip(tap) {
		return false
	}
	p.noteInput()
	if n := len(p.taps); n > 0 && !p.missed && p.hits(tap, n-1) { // a slow double tap
		return true
	}
	p.missed = p.missed || !p.hits(tap, len(p.taps))
	p.taps = append(p.taps, tap)
	if len(p.taps) == len(p.targets) {
		p.judge()
	}
	return true
}

// judge ends a round of targets. After a wrong round, the next one tests a new calibration. That is
// used for the rest of the self-test only if it passes, so a careless finger cannot spoil a good panel.
func (p *touchPage) judge() {
	c := p.check
	var raw, aimed, landed []image.Point
	for i, tap := range p.taps {
		raw, aimed, landed = append(raw, tap.Raw), append(aimed, p.calibrator.ToPicture(p.targets[i])), append(landed, tap.At)
	}
	found, wasTrying := compareTouches(aimed, landed), p.trying
	mostlyRight := found.meanError <= p.tolerance()
	accurate := mostlyRight && found.worstError <= 2*p.tolerance()
	p.round, p.taps, p.missed = p.round+1, nil, false
	measured := fmt.Sprintf("round %d: the error is %d pixels on average, and %d at worst", p.round, found.meanError, found.worstError)
	if wasTrying {
		measured += ", with a new calibration"
	}
	if accurate {
		c.ok(measured)
	} else {
		c.note(measured)
		p.stopTrying()
	}
	switch {
	case accurate && wasTrying:
		p.reportNoise()
		c.offerCalibration(p.uncalibrated)
	case accurate:
		p.reportNoise()
		c.nextStep()
	case p.round == maxRounds:
		p.reportNoise()
		c.problemWith("check.erratic", "")
		c.nextStep()
	case !wasTrying && !mostlyRight: // a single miss is only a slip of the finger
		p.uncalibrated, p.trying = found, p.calibrator.Try(raw, p.targets) == nil
	}
}

func (p *touchPage) stopTrying() {
	p.trying = false
	p.calibrator.Revert()
}

func (p *touchPage) reportNoise() {
	faults := p.calibrator.Faults()
	if faults.Chatters {
		p.check.problemWith("check.chatter", "")
	}
	if faults.Spikes {
		p.check.problemWith("check.spikes", "")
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
		c.host.Calibrator.Keep(func(err error) {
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

func (p *touchPage) Trace(state *shell.TraceState) string {
	target := p.targets[len(p.taps)]
	state.Ints("target", target.X, target.Y)
	state.Int("touched", len(p.taps))
	return p.page.Trace(state)
}
