package check

import (
	"image"
	"time"

	"glowpop/internal/countdown"
	"glowpop/internal/locale"
	"glowpop/panel"
)

// Every page ends by itself, so the test finishes even if no input works.
const (
	pageTime = 25 * time.Second
	// shortPageTime is for the pages after the first, for as long as there has been no input.
	shortPageTime = 8 * time.Second
)

// page is what all the screens of a step share: a heading, an instruction, and the Skip button.
type page struct {
	check     *Check
	name      string
	countdown countdown.Countdown
	// leave is called if the page gets no answer.
	leave func(timedOut bool)
}

// newPage returns a page that calls then if it gets no answer.
func (c *Check) newPage(name string, then func()) page {
	p := page{check: c, name: name, countdown: countdown.Countdown{Left: pageTime}}
	if !c.hadInput && c.step > 1 {
		p.countdown.Left = shortPageTime
	}
	p.leave = func(timedOut bool) {
		c.unanswered[c.step] = true
		if timedOut {
			c.note("there was no answer on check/" + name)
		} else {
			c.note("check/" + name + " was skipped")
		}
		then()
	}
	return p
}

// noteInput gives the person time for their next answer.
func (p *page) noteInput() {
	p.check.noteInput()
	p.countdown = countdown.Countdown{Left: pageTime}
}

func (c *Check) noteInput() { c.hadInput, c.timings.tapping = true, true }

// viewPage returns the room between the instruction and the Skip button.
func (p *page) viewPage(f *panel.Frame, instruction string) image.Rectangle {
	return p.viewPageIn(f, f.Area, instruction, "check.skip")
}

func (p *page) viewPageIn(f *panel.Frame, area image.Rectangle, instruction string, skip locale.Key) image.Rectangle {
	f.KeepAwake = true
	r := f.Fit(f.Inset(area, panel.Margin), panel.ParagraphWidth+2*panel.IconButtonWidth, panel.Share)
	rows := f.Rows(r, panel.Tight, f.LineHeight(panel.Small), max(panel.Giant+panel.Tight, f.Units(f.LargeSize()*9/2)), panel.Share, panel.Gap, panel.ButtonHeight)
	f.Text(rows[0], p.check.stepText(), panel.Style{Size: panel.Small, Colour: panel.Quiet, Optional: true})
	f.Paragraph(f.Fit(rows[1], panel.ParagraphWidth, panel.Share), instruction, panel.Style{Size: panel.Medium})
	f.Button(f.Fit(rows[4], panel.ButtonWidth, panel.Share), panel.Button{ID: panel.Named("next"), Label: f.Say(skip, p.countdown.Seconds())})
	return rows[2]
}

func (c *Check) stepText() string { return c.host.Words().Say("check.step", c.step, len(c.steps)) }

func (p *page) Advance(now time.Time) time.Time {
	next, over := p.countdown.Advance(now)
	if over {
		p.leave(true)
	}
	return next
}

// Tap is for Skip, and for the Escape key.
func (p *page) Tap(panel.ID) {
	p.check.noteInput()
	p.leave(false)
}

func (p *page) Trace(*panel.TraceState) string { return "check/" + p.name }

// question is a page with Yes and No.
type question struct {
	page
	text   string
	icon   panel.SpriteName
	answer func(yes bool)
	then   func()
}

// newQuestion returns a question that calls answer if it gets one, and then in any case.
func (c *Check) newQuestion(name, text string, icon panel.SpriteName, answer func(yes bool), then func()) *question {
	return &question{c.newPage(name, then), text, icon, answer, then}
}

func (q *question) View(f *panel.Frame) {
	rows := f.Rows(q.viewPage(f, q.text), panel.Wide, 2*panel.Huge, panel.Giant)
	viewYesNo(f, rows[1])
	f.Icon(q.icon, f.Square(rows[0], panel.Share), panel.Glowing)
}

const answersWidth = 2*panel.ButtonWidth + panel.IconButtonWidth

func viewYesNo(f *panel.Frame, row image.Rectangle) {
	places := f.Grid(f.Fit(row, answersWidth, panel.Share), panel.Wide, 2, 1)
	f.Button(places[0], panel.Button{ID: panel.Named("no"), Label: f.Say("check.no"), Icon: "icon-close"})
	f.Button(places[1], panel.Button{ID: panel.Named("yes"), Label: f.Say("check.yes"), Icon: "icon-check", Kind: panel.Primary})
}

func (q *question) Tap(zone panel.ID) {
	if zone.Name != "yes" && zone.Name != "no" {
		q.page.Tap(zone)
		return
	}
	q.check.noteInput()
	q.answer(zone.Name == "yes")
	q.then()
}

// judge returns the answer of a question to which Yes is good, and No is a problem.
func (c *Check) judge(good string, problem locale.Key, with string) func(yes bool) {
	return func(yes bool) {
		if yes {
			c.ok(good)
		} else {
			c.problemWith(problem, with)
		}
	}
}
