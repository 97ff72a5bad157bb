package check

import (
	"fmt"
	"slices"
	"time"

	"glowpop/internal/countdown"
	"glowpop/internal/launch"
	"glowpop/internal/locale"
	"glowpop/panel"
)

const (
	repaints = 5
	saves    = 3
	// slowSave is long enough to annoy a player at the end of each game.
	slowSave = time.Second
	// readingTime is how long the results show.
	readingTime = 8 * time.Second
)

// timings are what has been measured. The flags say what the current step of the shell is doing.
type timings struct {
	starts, frames, taps, saves []time.Duration
	repainting, tapping         bool
}

// NoteTiming must be called after each step of the shell.
func (c *Check) NoteTiming(step launch.Timing) {
	t := &c.timings
	switch {
	case t.starts == nil:
		t.starts = append(t.starts, c.board.Startup+step.Began+step.Took)
	case t.tapping:
		t.taps = append(t.taps, step.Took)
	case t.repainting:
		t.frames = append(t.frames, step.Took)
	}
	t.repainting, t.tapping = false, false
}

// measure is one line of the results.
type measure struct {
	label   locale.Key
	samples []time.Duration
}

func (t *timings) measures() []measure {
	return []measure{{"check.start", t.starts}, {"check.frame", t.frames}, {"check.tap", t.taps}, {"check.sync", t.saves}}
}

// millis returns the median, rounded up.
func millis(samples []time.Duration) int {
	sorted := slices.Sorted(slices.Values(samples))
	median := sorted[len(sorted)/2]
	return int((median + time.Millisecond - 1) / time.Millisecond)
}

// timingsPage draws the whole screen a few times, and then saves a few times.
type timingsPage struct {
	page
	repainted  int
	cancelSave func() // nil until saving has begun
	saved      bool
	saveErr    error
}

func (c *Check) startTimings() {
	p := &timingsPage{page: c.newPage("timings", nil)}
	p.countdown.Left = pageTime
	p.leave = func(bool) { p.finish() }
	c.host.Show(p)
}

func (p *timingsPage) Advance(now time.Time) time.Time {
	c := p.check
	if p.repainted < repaints {
		p.repainted++
		c.timings.repainting = true
		c.host.Loop.Repaint()
		return now.Add(100 * time.Millisecond)
	}
	if p.cancelSave == nil {
		p.startSaving()
	}
	return p.page.Advance(now)
}

func (p *timingsPage) startSaving() {
	var took []time.Duration
	var err error
	save := p.check.board.Save
	p.cancelSave = p.check.host.Background(func(job *panel.Job) {
		for len(took) < saves && err == nil && job.Err() == nil {
			began := time.Now()
			err = save()
			took = append(took, time.Since(began))
		}
	}, func() {
		p.saved, p.saveErr, p.countdown = true, err, countdown.Countdown{Left: readingTime}
		if err == nil {
			p.check.timings.saves = took
		}
	})
}

func (p *timingsPage) finish() {
	c := p.check
	if p.cancelSave != nil {
		p.cancelSave()
	}
	for _, m := range c.timings.measures() {
		if len(m.samples) > 0 {
			c.ok(fmt.Sprintf("%s takes %d ms", c.english.Say(m.label), millis(m.samples)))
		}
	}
	slowSaveFound := func(ms int) {
		c.problem(func(words *locale.Words) string { return words.Say("check.slow-save", ms) })
	}
	switch {
	case p.saveErr != nil && c.board.ScoresKept: // otherwise there is a finding about the folder already
		c.board.ScoresKept = false
		c.problemWith("check.no-save", p.saveErr.Error())
	case !p.saved && p.countdown.Left <= 0:
		slowSaveFound(int(pageTime.Milliseconds() / saves))
	case c.timings.saves != nil && millis(c.timings.saves) > int(slowSave.Milliseconds()):
		slowSaveFound(millis(c.timings.saves))
	}
	c.nextStep()
}

func (p *timingsPage) View(f *panel.Frame) {
	r := p.viewPageIn(f, f.Area, f.Say("check.timings"), "check.next")
	f.Busy = !p.saved
	r = f.Fit(r, answersWidth+panel.Huge, 4*panel.ButtonHeight)
	f.Card(r)
	measures := p.check.timings.measures()
	rows := f.Grid(f.Inset(r, panel.Wide), 0, 1, len(measures))
	for i, m := range measures {
		cells, value := f.Columns(rows[i], 0, panel.Share, 2*panel.Giant), "…"
		if len(m.samples) > 0 && p.saved {
			value = f.Say("check.ms", millis(m.samples))
		} else if p.saved {
			value = "–"
		}
		f.Text(cells[1], value, panel.Style{Size: panel.Medium, Colour: panel.Glowing, Align: panel.Right})
		f.Text(cells[0], f.Say(m.label), panel.Style{Colour: panel.Quiet, Align: panel.Left})
	}
}
