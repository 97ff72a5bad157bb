package check

import (
	"cmp"
	"fmt"
	"image"
	"math"

	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

// touchPage shows targets, and compares the touches with them.
type touchPage struct {
	page
	calibrator *shell.Calibrator
	targets    []image.Point // in unrotated pixels
	taps       []shell.RawTap
	retried    bool
	missed     bool            // a touch has landed away from its target
	skip       image.Rectangle // the button's place in the last picture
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
		unanswered(timedOut)
	}
	c.host.Show(p)
}

// target returns where the current one is in the picture.
func (p *touchPage) target() image.Point { return p.calibrator.ToPicture(p.targets[len(p.taps)]) }

func (p *touchPage) View(f *ui.Frame) {
	instruction := f.Say("check.touch")
	if p.retried && len(p.taps) == 0 {
		instruction = f.Say("calibrate.retry")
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
	f.Target(p.target(), colour)
}

// tolerance is how far, in pixels, a careful finger may be from its target.
func (p *touchPage) tolerance() int {
	size := p.calibrator.ScreenSize()
	return max(min(size.X, size.Y)/24, 12)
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
	p.missed = p.missed || !tap.At.In(ui.Around(p.target(), 2*p.tolerance()))
	p.taps = append(p.taps, tap)
	if len(p.taps) == len(p.targets) {
		p.judge()
	}
	return true
}

func (p *touchPage) judge() {
	c := p.check
	var raw, aimed, landed []image.Point
	for i, tap := range p.taps {
		raw, aimed, landed = append(raw, tap.Raw), append(aimed, p.calibrator.ToPicture(p.targets[i])), append(landed, tap.At)
	}
	found := compareTouches(aimed, landed)
	mostlyRight := found.meanError <= p.tolerance()
	accurate := mostlyRight && found.worstError <= 2*p.tolerance()
	// The new calibration is used for the rest of the test, whether or not it is kept.
	curable := !accurate && (!mostlyRight || p.retried) && p.calibrator.Try(raw, p.targets) == nil
	if !accurate && !curable && !p.retried { // a finger may have slipped
		p.taps, p.retried = nil, true
		return
	}
	measured := fmt.Sprintf("the error is %d pixels on average, and %d at worst", found.meanError, found.worstError)
	p.reportNoise()
	switch {
	case accurate:
		c.ok(measured)
		c.nextStep()
	case curable:
		c.note(measured)
		c.offerCalibration(found)
	default:
		c.note(measured)
		c.problemWith("check.erratic", "")
		c.nextStep()
	}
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
		c.problem(func(words *locale.Words) string { return found.describe(words) + " " + words.Say(cure) })
		c.nextStep()
	}
	keep := false
	c.host.Show(c.newQuestion("calibrate", c.host.Words().Say("check.calibrate"), "icon-hand", func(yes bool) { keep = yes }, func() {
		if !keep {
			report("check.uncalibrated")
			return
		}
		c.host.Calibrator.Keep(func(err error) {
			if err != nil {
				report("check.uncalibrated")
			} else {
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

// touchErrors says how touches differ from their targets.
type touchErrors struct {
	meanError, worstError int // in pixels
	swapped, mirrored     bool
}

// compareTouches takes points in the picture. The last target is the centre of the others.
func compareTouches(aimed, landed []image.Point) (e touchErrors) {
	var across, down image.Point // where the touches go when the targets go right, and when they go down
	centre := aimed[len(aimed)-1]
	for i, at := range landed {
		miss := int(math.Round(math.Hypot(float64(at.X-aimed[i].X), float64(at.Y-aimed[i].Y))))
		e.meanError, e.worstError = e.meanError+miss, max(e.worstError, miss)
		across = across.Add(at.Mul(cmp.Compare(aimed[i].X, centre.X)))
		down = down.Add(at.Mul(cmp.Compare(aimed[i].Y, centre.Y)))
	}
	e.meanError /= len(landed)
	e.swapped = max(across.Y, -across.Y) > max(across.X, -across.X)
	e.mirrored = !e.swapped && (across.X < 0 || down.Y < 0)
	return e
}

func (e touchErrors) describe(words *locale.Words) string {
	switch {
	case e.swapped:
		return words.Say("check.swapped")
	case e.mirrored:
		return words.Say("check.mirrored")
	}
	return words.Say("check.off-target", e.meanError)
}
