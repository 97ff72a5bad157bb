package check

import (
	"strconv"

	"glowpop/internal/locale"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// testCard is a question in front of a picture that fills the screen.
type testCard struct {
	*question
	picture func(*panel.Frame)
}

func (c *Check) showTestCard(name string, ask locale.Key, picture func(*panel.Frame), answer func(yes bool), then func()) {
	c.host.Show(testCard{c.newQuestion(name, c.host.Words().Say(ask), "", answer, then), picture})
}

func (c *Check) askPattern() {
	c.showTestCard("pattern", "check.pattern", viewPattern, c.judge("the pattern is even", "check.garbled", otherDepth(c.board.Mode)), c.askUpright)
}

func (c *Check) askUpright() {
	sideways := false
	answer := func(yes bool) {
		sideways = !yes
		if yes {
			c.ok("it is upright")
		}
	}
	c.host.Show(c.newQuestion("upright", c.host.Words().Say("check.upright"), "icon-user", answer, func() {
		if sideways {
			c.askTop()
		} else {
			c.nextStep()
		}
	}))
}

func (t testCard) View(f *panel.Frame) {
	t.picture(f)
	card := f.Fit(f.Bounds(), 2*panel.ButtonWidth+panel.Margin, 5*panel.ButtonHeight+panel.Margin+ui.If(f.LargeText, panel.Huge))
	f.Card(card)
	r := t.viewPageIn(f, card, t.text, "check.skip")
	viewYesNo(f, f.Rows(r, 0, panel.Share, panel.IconButtonWidth)[1])
}

func (t testCard) Trace(state *panel.TraceState) string {
	state.Int("margin", t.check.host.Settings().Margin)
	return t.question.Trace(state)
}

// topPage finds out which way the panel is turned.
type topPage struct{ page }

func (c *Check) askTop() {
	c.host.Show(&topPage{c.newPage("top", func() {
		c.problemWith("check.sideways", "90, 180, 270")
		c.nextStep()
	})})
}

func (p *topPage) View(f *panel.Frame) {
	r := p.viewPage(f, f.Say("check.top"))
	places := f.Grid(f.Fit(r, panel.ParagraphWidth, 2*panel.IconButtonWidth), panel.Margin, 4, 1)
	// Each arrow's number is the quarter turns, clockwise, that take the top of the picture to it.
	for turns, arrow := range [...]string{"↑", "→", "↓", "←"} {
		f.Button(places[turns], panel.Button{ID: panel.Named("arrow", turns)})
		f.Text(places[turns], arrow, panel.Style{Size: panel.Giant, Colour: panel.Glowing})
	}
}

func (p *topPage) Tap(zone panel.ID) {
	if zone.Name != "arrow" {
		p.page.Tap(zone)
		return
	}
	c := p.check
	c.noteInput()
	c.judge("it is upright", "check.sideways", strconv.Itoa((c.host.Settings().Rotation+90*zone.A)%360))(zone.A == 0)
	c.nextStep()
}
