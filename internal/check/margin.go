package check

import (
	"fmt"
	"strconv"

	"glowpop/internal/shell"
)

// startPicture asks whether a line along the edges can be seen. If not, it moves the line inwards until it can.
func (c *Check) startPicture() {
	cutOff := false
	answer := func(yes bool) {
		cutOff = !yes
		if yes {
			c.ok(fmt.Sprintf("all four edges show, with a margin of %d%%", c.host.Settings().Margin))
		}
	}
	c.showTestCard("border", "check.border", viewBorder, answer, func() {
		if cutOff {
			c.tryWiderMargin()
		} else {
			c.askPattern()
		}
	})
}

func (c *Check) tryWiderMargin() {
	margin := shell.NextMargin(c.host.Settings().Margin)
	if margin == 0 {
		c.giveUpMargin()
		return
	}
	c.host.TryMargin(margin)
	next := c.giveUpMargin // if there is no answer
	answer := func(yes bool) {
		next = c.tryWiderMargin
		if yes {
			next = c.offerMargin
		}
	}
	c.showTestCard("border", "check.border-again", viewBorder, answer, func() { next() })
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
