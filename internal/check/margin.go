package check

import (
	"fmt"
	"strconv"

	"glowpop/internal/locale"
	"glowpop/internal/shell"
)

// startPicture asks whether a line along the edges can be seen. If not, it moves the line inwards until it can.
func (c *Check) startPicture() {
	allEdgesShow := func() {
		c.ok(fmt.Sprintf("all four edges show, with a margin of %d%%", c.host.Settings().Margin))
		c.askPattern()
	}
	c.askBorder("check.border", allEdgesShow, c.askPattern)
}

// askBorder tries a wider margin if the answer is No.
func (c *Check) askBorder(ask locale.Key, onYes, onNoAnswer func()) {
	next := onNoAnswer
	answer := func(yes bool) {
		next = c.tryWiderMargin
		if yes {
			next = onYes
		}
	}
	c.showTestCard("border", ask, viewBorder, answer, func() { next() })
}

func (c *Check) tryWiderMargin() {
	margin := shell.NextMargin(c.host.Settings().Margin)
	if margin == 0 {
		c.giveUpMargin()
		return
	}
	c.host.TryMargin(margin)
	c.askBorder("check.border-again", c.offerMargin, c.giveUpMargin)
}

func (c *Check) giveUpMargin() {
	c.host.TryMargin(0)
	c.problemWith("check.cut-off", "")
	c.askPattern()
}

// offerMargin leaves the margin in use for the rest of the test, even if it is not kept.
func (c *Check) offerMargin() {
	settings, keep := c.host.Settings(), false
	finish := func() {
		if keep {
			c.host.TryMargin(0)
			c.host.ChangeSettings(settings)
			c.ok(fmt.Sprintf("the screen hides its edges, and a margin of %d%% is now kept", settings.Margin))
		} else {
			c.problemWith("check.margin", strconv.Itoa(settings.Margin))
		}
		c.askPattern()
	}
	if c.board.HasMarginFlag || !c.host.HasMarginSetting() { // a saved margin would not be used
		finish()
		return
	}
	c.host.Show(c.newQuestion("keep-margin", c.host.Words().Say("check.keep-margin", settings.Margin), "icon-margin", func(yes bool) { keep = yes }, finish))
}
