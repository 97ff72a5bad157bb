package check

import (
	"image"
	"time"

	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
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
	countdown shell.Countdown
	// leave is called if the page gets no answer.
	leave func(timedOut bool)
}

// newPage returns a page that calls then if it gets no answer.
func (c *Check) newPage(name string, then func()) page {
	p := page{check: c, name: name, countdown: shell.Countdown{Left: pageTime}}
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
	p.countdown = shell.Countdown{Left: pageTime}
}

func (c *Check) noteInput() { c.hadInput, c.timings.tapping = true, true }

// viewPage returns the room between the instruction and the Skip button.
func (p *page) viewPage(f *ui.Frame, instruction string) image.Rectangle {
	return p.viewPageIn(f, f.Area, instruction, "check.skip")
}

func (p *page) viewPageIn(f *ui.Frame, area image.Rectangle, instruction string, skip locale.Key) image.Rectangle {
	f.KeepAwake = true
	r := area.Inset(f.Px(ui.Margin))
	r = ui.Centred(r, min(r.Dx(), f.Px(640)), r.Dy())
	f.Text(ui.CutTop(&r, f.Px(34)), f.Say("check.step", p.check.step, len(p.check.steps)), ui.Style{Size: ui.Small, Colour: ui.Quiet, Optional: true})
	text := ui.CutTop(&r, max(f.Px(80), f.LargeSize()*19/4))
	f.Paragraph(ui.Centred(text, min(text.Dx(), f.Px(440)), text.Dy()-f.Px(8)), instruction, ui.Style{Size: 25, Colour: ui.Bright})
	f.Button(ui.Centred(ui.CutBottom(&r, f.Px(ui.ButtonHeight)), f.Px(180), f.Px(ui.ButtonHeight)), ui.Button{ID: ui.Named("next"), Label: f.Say(skip, p.countdown.Seconds())})
	ui.CutBottom(&r, f.Px(2*ui.Gap))
	return r
}

func (p *page) Advance(now time.Time) time.Time {
	next, over := p.countdown.Advance(now)
	if over {
		p.leave(true)
	}
	return next
}

// Tap is for Skip, and for the Escape key.
func (p *page) Tap(ui.ID) {
	p.check.noteInput()
	p.leave(false)
}

func (p *page) Trace(*shell.TraceState) string { return "check/" + p.name }

// question is a page with Yes and No.
type question struct {
	page
	text   string
	icon   ui.SpriteName
	answer func(yes bool)
	then   func()
}

// newQuestion returns a question that calls answer if it gets one, and then in any case.
func (c *Check) newQuestion(name, text string, icon ui.SpriteName, answer func(yes bool), then func()) *question {
	return &question{c.newPage(name, then), text, icon, answer, then}
}

func (q *question) View(f *ui.Frame) {
	r := q.viewPage(f, q.text)
	r = ui.Centred(r, r.Dx(), f.Px(220))
	viewYesNo(f, ui.CutBottom(&r, f.Px(72)))
	f.Icon(q.icon, ui.Centred(r, f.Px(96), f.Px(96)), ui.Glowing)
}

func viewYesNo(f *ui.Frame, row image.Rectangle) {
	row = ui.Centred(row, min(row.Dx(), f.Px(400)), row.Dy())
	f.Button(ui.Column(row, 0, 2, f.Px(24)), ui.Button{ID: ui.Named("no"), Label: f.Say("check.no"), Icon: "icon-close"})
	f.Button(ui.Column(row, 1, 2, f.Px(24)), ui.Button{ID: ui.Named("yes"), Label: f.Say("check.yes"), Icon: "icon-check", Kind: ui.Primary})
}

func (q *question) Tap(zone ui.ID) {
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
