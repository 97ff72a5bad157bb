package check

import (
	"slices"
	"time"

	"glowpop/internal/shell"
	"glowpop/panel"
)

// tunePeriod is how often the tune starts again.
const tunePeriod = 3500 * time.Millisecond

// soundTest asks about each card in turn.
type soundTest struct {
	check          *Check
	cards          []string // the first is the one that the game would use
	heard, unheard []string
}

func (c *Check) startSound() {
	t := &soundTest{check: c, cards: c.host.SoundCards()}
	if c.board.UseOnlyCard == nil {
		t.cards = []string{"WAV"} // the sound goes to a file
	}
	if c.host.Settings().Volume == 0 {
		c.note("the volume is off, so no tune was played; turn it up in Settings, or with -volume")
		c.nextStep()
		return
	}
	t.ask(0)
}

func (t *soundTest) useOnly(card string) {
	if use := t.check.board.UseOnlyCard; use != nil {
		use(card)
	}
}

func (t *soundTest) ask(index int) {
	if index == len(t.cards) {
		t.useOnly("")
		t.judge()
		return
	}
	c, card := t.check, t.cards[index]
	answer := func(yes bool) {
		if yes {
			t.heard = append(t.heard, card)
			c.ok(card + " was heard")
		} else {
			t.unheard = append(t.unheard, card)
			c.note(card + " was not heard")
		}
	}
	t.useOnly(card)
	q := c.newQuestion("sound", c.host.Words().SayWith("check.sound", card), "icon-sound", answer, func() { t.ask(index + 1) })
	c.host.Show(&tunePage{question: q, card: card})
}

func (t *soundTest) judge() {
	c := t.check
	if len(t.heard) == 0 && len(t.unheard) > 0 {
		c.problemWith("check.silent", "")
	}
	if len(t.heard) == 0 || len(t.cards) == 1 {
		c.nextStep()
		return
	}
	// Even the first card is worth keeping, because the order of the cards may change at the next boot.
	card, kept := t.heard[0], false
	c.host.Show(c.newQuestion("keep-sound", c.host.Words().SayWith("check.keep-sound", card), "icon-sound", func(yes bool) { kept = yes }, func() {
		if kept {
			settings := c.host.Settings()
			settings.SoundCard = card
			c.host.ChangeSettings(settings)
			c.ok(card + " is now the chosen card")
		} else if slices.Contains(t.unheard, t.cards[0]) {
			c.problemWith("check.other-card", card)
		}
		c.nextStep()
	}))
}

// tunePage plays the tune again and again, until it is answered.
type tunePage struct {
	*question
	card string
	due  time.Time
}

func (p *tunePage) Advance(now time.Time) time.Time {
	if !now.Before(p.due) {
		p.check.host.Play(shell.TuneSound)
		p.due = now.Add(tunePeriod)
	}
	return panel.Sooner(p.question.Advance(now), p.due)
}

func (p *tunePage) Trace(state *panel.TraceState) string {
	state.Text("card", p.card)
	return p.question.Trace(state)
}
