package check

import (
	"time"

	"glowpop/panel"
)

// The lamp is dark for the shorter time, so that the question can be read. It changes far too slowly to flicker.
const (
	brightTime = 1500 * time.Millisecond
	darkTime   = 700 * time.Millisecond
)

// backlightPage dims the lamp again and again, until it is answered.
type backlightPage struct {
	*question
	dark bool
	due  time.Time
}

func (c *Check) startBacklight() {
	lamp, usual := c.board.Backlight, c.host.Settings().Brightness
	q := c.newQuestion("backlight", c.host.Words().Say("check.backlight"), "icon-sun", c.judge("it can be dimmed", "check.no-light", ""), func() {
		lamp.Power(true)
		if usual != 0 {
			lamp.SetBrightness(usual)
		}
		c.nextStep()
	})
	c.host.Show(&backlightPage{question: q, dark: true})
}

func (p *backlightPage) Advance(now time.Time) time.Time {
	if !now.Before(p.due) {
		p.dark = !p.dark
		percent, length := 100, brightTime
		if p.dark {
			percent, length = 15, darkTime
		}
		p.due = now.Add(length)
		if lamp := p.check.board.Backlight; lamp.Steps() > 1 {
			lamp.SetBrightness(percent)
		} else {
			lamp.Power(!p.dark)
		}
	}
	return panel.Sooner(p.question.Advance(now), p.due)
}
