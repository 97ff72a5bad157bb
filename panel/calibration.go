package panel

import (
	"errors"
	"time"

	"glowpop/internal/countdown"
	"glowpop/internal/launch"
	"glowpop/internal/locale"
)

const (
	targetTime  = 30 * time.Second
	confirmTime = 15 * time.Second
	offerTime   = 5 * time.Second
)

// calibration shows the targets. The user must then confirm the new calibration with a tap that
// uses it. Otherwise the old calibration is kept, so the screen always stays usable.
//
// It is also the screen that asks for that tap.
type calibration struct {
	loop      *loop
	done      func(error)
	keep      func(done func(error))
	close     func() // closes the dialog of the current step
	countdown countdown.Countdown
}

func (l *loop) Calibrate(done func(error)) {
	l.startCalibration(&calibration{loop: l, done: done, keep: l.calibrator.Keep}, targetTime)
}

// offerCalibration starts with the targets, on a panel whose touches would be wrong. Such touches mostly hit
// other zones, so the user would get no notice. Even an unattended program saves this calibration, because it has no other.
func (l *loop) offerCalibration() {
	if l.mayOfferCalibration {
		l.mayOfferCalibration = false
		l.startCalibration(&calibration{loop: l, done: func(error) {}, keep: l.calibrator.save}, offerTime)
	}
}

// startCalibration does nothing if targets are showing already.
func (l *loop) startCalibration(c *calibration, firstWait time.Duration) {
	switch l.screens.top().screen.(type) {
	case *targetsScreen, *calibration:
		return
	}
	targets := c.newTargets("calibrate.touch", false)
	targets.countdown.Left = firstWait
	c.show(targets)
}

func (c *calibration) show(step Screen) {
	call(c.close)
	c.close = c.loop.host.Dialog(step)
}

func (c *calibration) newTargets(instruction locale.Key, isRetry bool) *targetsScreen {
	return c.loop.newTargets(launch.Targets{Screen: "calibrate", Instruction: instruction, IsRetry: isRetry, Zone: "back", Label: "cancel",
		Note: func(seconds int) string { return c.loop.Words().Say("calibrate.left", seconds) }, Time: targetTime, Done: c.fit, Leave: c.giveUp})
}

func (c *calibration) fit(touches []launch.Touch) {
	err := c.loop.calibrator.Try(touches)
	if err != nil {
		c.show(c.newTargets("calibrate.retry", true))
		return
	}
	c.countdown = countdown.Countdown{Left: confirmTime}
	c.show(c)
}

func (c *calibration) finish(err error) {
	c.done(err)
	c.close()
}

func (c *calibration) giveUp(timedOut bool) {
	why := "was cancelled"
	if timedOut {
		why = "timed out"
	}
	c.loop.calibrator.Revert()
	c.finish(errors.New("the calibration " + why + ", and nothing has changed; run it again, or check the touchscreen with glowpop touches"))
}

func (c *calibration) View(f *Frame) {
	f.KeepAwake = true
	text := 2 * f.LineHeight(Medium)
	rows := f.Rows(f.Fit(f.Inset(f.Area, Margin), ParagraphWidth, Share), Wide, text, text, ButtonHeight)
	f.Text(rows[0], f.Say("calibrate.check"), Style{Size: Medium})
	f.Paragraph(rows[1], f.Say("calibrate.revert", c.countdown.Seconds()), Style{Colour: Quiet})
	// Keep is off centre in both directions, so that a mirrored calibration misses it.
	buttons := f.Columns(rows[2], 3*Wide, ButtonWidth, ButtonWidth)
	f.Button(buttons[0], Button{ID: Named("back"), Label: f.Say("cancel")})
	f.Button(buttons[1], Button{ID: Named("confirm"), Label: f.Say("calibrate.keep"), Icon: "icon-check", Kind: Primary})
}

func (c *calibration) Advance(now time.Time) time.Time {
	next, over := c.countdown.Advance(now)
	if over {
		c.giveUp(true)
	}
	return next
}

func (c *calibration) Tap(zone ID) {
	if zone.Name != "confirm" {
		c.giveUp(false)
		return
	}
	c.keep(c.finish)
}

func (c *calibration) Trace(state *TraceState) string {
	state.Int("touched", targetCount)
	state.Bool("retry", false)
	return "calibrate"
}
