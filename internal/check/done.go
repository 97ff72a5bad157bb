package check

import (
	"image"
	"time"

	"glowpop/internal/shell"
	"glowpop/internal/ui"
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
	countdown shell.Countdown
	page      int
	turnAt    time.Time
	manual    bool // somebody has turned a page
}

func (c *Check) finish() {
	p := &donePage{check: c, countdown: shell.Countdown{Left: doneTime}, turnAt: c.host.Now().Add(turnTime)}
	if !c.hadInput {
		p.countdown.Left = max(shortDoneTime, time.Duration(p.pages())*turnTime)
	}
	c.finished = true
	findings := c.Findings()
	c.host.Background(func(*shell.Job) { c.board.WriteReport(findings) }, func() {}) // the power may be switched off next
	c.host.Show(p)
}

func (p *donePage) pages() int {
	return (len(p.check.problems) + problemsPerPage - 1) / problemsPerPage
}

func (p *donePage) Advance(now time.Time) time.Time {
	next, over := p.countdown.Advance(now)
	if over {
		p.check.host.Quit(nil)
	}
	if p.pages() > 1 && !p.manual && !now.Before(p.turnAt) {
		p.page, p.turnAt = (p.page+1)%p.pages(), now.Add(turnTime)
	}
	return next
}

func (p *donePage) View(f *ui.Frame) {
	f.KeepAwake = true
	c, r, gap := p.check, f.Area.Inset(f.Px(ui.Margin)), f.Px(ui.Gap)
	f.Text(ui.CutTop(&r, f.Px(54)), f.Say("check.problems", len(c.problems)), ui.Style{Size: ui.Large, Colour: ui.Bright})
	p.viewButtons(f, ui.CutBottom(&r, f.Px(ui.ButtonHeight)))
	report := ui.CutBottom(&r, f.Px(40))
	f.Text(report, f.Abbreviate(f.SayWith("check.report", c.board.ReportPath), report.Dx()), ui.Style{Size: ui.Small, Colour: ui.Quiet})
	if !c.board.ScoresKept {
		f.Text(ui.CutBottom(&r, max(f.Px(30), f.LargeSize()*9/4)), f.Say("check.not-kept"), ui.Style{Size: ui.Body, Colour: ui.Accent})
	}
	if len(c.problems) == 0 {
		p.viewAllIsWell(f, r)
		return
	}
	shown := c.problems[p.page*problemsPerPage:]
	for i, text := range shown[:min(len(shown), problemsPerPage)] {
		card := ui.Row(r, i, problemsPerPage, gap)
		f.Card(card)
		card = card.Inset(gap)
		margin := ui.CutLeft(&card, f.Px(36))
		f.Text(ui.CutTop(&margin, f.Px(32)), f.Number(p.page*problemsPerPage+i+1), ui.Style{Size: ui.Large, Colour: ui.Accent})
		ui.CutLeft(&card, gap)
		f.Paragraph(card, ui.Shorten(text, 260), ui.Style{Size: ui.Body, Colour: ui.Bright, Align: ui.Left})
	}
}

func (p *donePage) viewAllIsWell(f *ui.Frame, r image.Rectangle) {
	r = ui.Centred(r, r.Dx(), f.Px(230))
	icon, unanswered := ui.SpriteName("icon-check"), len(p.check.unanswered)
	if unanswered > 0 {
		icon = "icon-hint"
	}
	f.Icon(icon, ui.Centred(ui.CutTop(&r, f.Px(150)), f.Px(120), f.Px(120)), ui.Accent)
	style := ui.Style{Size: ui.Body, Colour: ui.Bright}
	if p.check.board.ScoresKept {
		f.Text(ui.CutTop(&r, f.Px(40)), f.Say("check.kept"), style)
	}
	if unanswered > 0 {
		f.Text(r, f.Say("check.skipped", unanswered), style)
	}
}

func (p *donePage) viewButtons(f *ui.Frame, row image.Rectangle) {
	if p.pages() > 1 {
		f.Button(ui.CutLeft(&row, f.Px(88)), ui.Button{ID: ui.Named("page/previous"), Icon: "icon-back", Traits: ui.Repeatable})
		ui.CutLeft(&row, f.Px(ui.Gap))
		f.Button(ui.CutLeft(&row, f.Px(88)), ui.Button{ID: ui.Named("page/next"), Icon: "icon-next", Traits: ui.Repeatable})
	}
	// The page before had a button in the middle. Exit is to the right, so that a late tap misses it.
	f.Button(ui.CutRight(&row, min(f.Px(180), f.Area.Dx()/2-f.Px(112))), ui.Button{ID: ui.Named("next"), Label: f.Say("check.exit", p.countdown.Seconds()), Kind: ui.Primary})
}

func (p *donePage) Tap(zone ui.ID) {
	step, turns := map[string]int{"page/next": 1, "page/previous": -1}[zone.Name]
	if !turns {
		p.check.host.Quit(nil)
		return
	}
	p.page = (p.page + p.pages() + step) % p.pages()
	p.manual, p.countdown = true, shell.Countdown{Left: doneTime}
}

func (p *donePage) Trace(state *shell.TraceState) string {
	state.Int("problems", len(p.check.problems))
	state.Int("page", p.page+1)
	return "check/done"
}
