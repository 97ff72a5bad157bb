package check

import (
	"image"
	"time"

	"glowpop/internal/countdown"
	"glowpop/internal/textfile"
	"glowpop/internal/ui"
	"glowpop/panel"
)

const (
	problemsPerPage = 2
	// The pages turn by themselves, and the program ends by itself, because no input may work.
	turnTime      = 12 * time.Second
	doneTime      = 2 * time.Minute
	shortDoneTime = 24 * time.Second
)

// donePage lists the problems.
type donePage struct {
	check     *Check
	countdown countdown.Countdown
	pages     panel.Pager
	turnAt    time.Time
	manual    bool // somebody has turned a page
}

func (c *Check) finish() {
	p := &donePage{check: c, countdown: countdown.Countdown{Left: doneTime}, turnAt: c.host.Now().Add(turnTime)}
	p.pages = panel.Pager{Items: len(c.problems), PerPage: problemsPerPage}
	if !c.hadInput {
		p.countdown.Left = max(shortDoneTime, time.Duration(p.pages.Pages())*turnTime)
	}
	c.finished = true
	findings := c.Findings()
	c.host.Background(func(*panel.Job) { c.board.WriteReport(findings) }, func() {}) // the power may be switched off next
	c.host.Show(p)
}

func (p *donePage) Advance(now time.Time) time.Time {
	next, over := p.countdown.Advance(now)
	if over {
		p.check.host.Quit(nil)
	}
	if p.pages.Pages() > 1 && !p.manual && !now.Before(p.turnAt) {
		p.pages.Turn(1)
		p.turnAt = now.Add(turnTime)
	}
	return next
}

func (p *donePage) View(f *panel.Frame) {
	f.KeepAwake = true
	c := p.check
	rows := f.Rows(f.Inset(f.Area, panel.Margin), panel.Tight, panel.Large+ui.If(!f.LargeText, panel.Wide), panel.Share,
		ui.If(!c.board.ScoresKept, f.LineHeight(panel.Body)+ui.If(f.LargeText, panel.Medium)), panel.Wide, panel.ButtonHeight)
	f.Text(rows[0], f.Say("check.problems", len(c.problems)), panel.Style{Size: panel.Large})
	// The page before had a button in the middle. Exit is to the right, so that a late tap misses it.
	buttons := f.Columns(rows[4], panel.Gap, 2*panel.IconButtonWidth+panel.Gap, panel.Share, min(panel.ButtonWidth, f.Units(f.Area.Dx())/2-2*panel.ButtonHeight))
	f.Pager(buttons[0], &p.pages)
	f.Button(buttons[2], panel.Button{ID: panel.Named("next"), Label: f.Say("check.exit", p.countdown.Seconds()), Kind: panel.Primary})
	f.Text(rows[3], f.Abbreviate(f.SayWith("check.report", c.board.ReportPath), rows[3].Dx()), panel.Style{Size: panel.Small, Colour: panel.Quiet})
	if !c.board.ScoresKept {
		f.Text(rows[2], f.Say("check.not-kept"), panel.Style{Colour: panel.Accent})
	}
	if len(c.problems) == 0 {
		p.viewAllIsWell(f, rows[1])
		return
	}
	first, end := p.pages.Shown()
	for i, card := range f.Grid(rows[1], panel.Gap, 1, problemsPerPage)[:end-first] {
		f.Card(card)
		parts := f.Columns(f.Inset(card, panel.Gap), panel.Gap, panel.Large, panel.Share)
		f.Text(f.Rows(parts[0], 0, panel.Large, panel.Share)[0], f.Number(first+i+1), panel.Style{Size: panel.Large, Colour: panel.Accent})
		f.Paragraph(parts[1], textfile.Shorten(c.problems[first+i], 260), panel.Style{Align: panel.Left})
	}
}

func (p *donePage) viewAllIsWell(f *panel.Frame, r image.Rectangle) {
	rows := f.Rows(r, panel.Gap, 2*panel.Giant, panel.Huge, panel.Huge)
	icon, unanswered := panel.SpriteName("icon-check"), len(p.check.unanswered)
	if unanswered > 0 {
		icon = "icon-hint"
		f.Text(rows[2], f.Say("check.skipped", unanswered), panel.Style{})
	}
	f.Icon(icon, f.Square(rows[0], panel.Share), panel.Accent)
	if p.check.board.ScoresKept {
		f.Text(rows[1], f.Say("check.kept"), panel.Style{})
	}
}

func (p *donePage) Tap(zone panel.ID) {
	if zone.Name == "next" || zone.Name == "back" {
		p.check.host.Quit(nil)
		return
	}
	p.pages.Tap(zone)
	p.manual, p.countdown = true, countdown.Countdown{Left: doneTime}
}

func (p *donePage) Trace(state *panel.TraceState) string {
	state.Int("problems", len(p.check.problems))
	state.Int("page", p.pages.Page+1)
	return "check/done"
}
