package check

import (
	"fmt"
	"slices"

	"glowpop/display"
	"glowpop/internal/locale"
	"glowpop/panel"
)

// channels are the three colours. They are pure, so no theme changes them.
var channels = [3]struct {
	name   string
	ask    locale.Key
	colour panel.Colour
}{
	{"red", "check.red", panel.RGB(0xff0000)},
	{"green", "check.green", panel.RGB(0x00ff00)},
	{"blue", "check.blue", panel.RGB(0x0000ff)},
}

var inOrder = []int{0, 1, 2}

// colourPage asks for one colour.
type colourPage struct {
	page
	patches []int // the channel that each patch is drawn in
	// seen has, for each colour that has been asked for, the channel that looked like it.
	seen    []int
	retried bool
}

func (c *Check) startColours() { c.askColour(nil, false) }

func (c *Check) askColour(seen []int, retried bool) {
	c.host.Show(&colourPage{c.newPage("colour", c.nextStep), c.host.Random().Perm(len(channels)), seen, retried})
}

func (p *colourPage) View(f *panel.Frame) {
	r := p.viewPage(f, f.Say(channels[len(p.seen)].ask))
	for i, place := range f.Grid(f.Fit(r, panel.Share, 3*panel.Giant), panel.Wide, len(p.patches), 1) {
		f.Button(place, panel.Button{ID: panel.Named("patch", i)})
		f.Fill(f.Inset(place, panel.Gap), channels[p.patches[i]].colour)
	}
	f.Default = panel.Named("patch", 1)
}

func (p *colourPage) Tap(zone panel.ID) {
	if zone.Name != "patch" {
		p.page.Tap(zone)
		return
	}
	c, seen := p.check, append(p.seen, p.patches[zone.A])
	c.noteInput()
	switch {
	case len(seen) < len(channels):
		c.askColour(seen, p.retried)
	case !slices.Equal(seen, inOrder) && !p.retried: // it may have been a slip
		c.askColour(nil, true)
	default:
		c.judgeColours(seen)
		c.nextStep()
	}
}

func (c *Check) judgeColours(seen []int) {
	cured := c.board.Mode
	drawn := []display.Channel{cured.Format.Red, cured.Format.Green, cured.Format.Blue}
	cured.Format.Red, cured.Format.Green, cured.Format.Blue = drawn[seen[0]], drawn[seen[1]], drawn[seen[2]]
	_, parseErr := display.ParseMode(cured.String())
	switch {
	case slices.Equal(seen, inOrder):
		c.ok("red, green and blue are right")
	case !slices.Equal(slices.Sorted(slices.Values(seen)), inOrder): // the same patch was tapped for two colours
		c.problemWith("check.colours", otherDepth(c.board.Mode))
	case parseErr != nil: // -fb-mode has no format with this order of channels
		c.problemWith("check.miswired", "")
	default:
		c.problemWith("check.crossed", cured.String())
	}
}

// otherDepth returns the mode that a driver most often has when it reports the wrong one.
func otherDepth(mode display.Mode) string {
	format := "rgb565"
	if mode.Format.Bytes == 2 {
		format = "xrgb8888"
	}
	return fmt.Sprintf("%dx%d:%s", mode.Width, mode.Height, format)
}

func (p *colourPage) Trace(state *panel.TraceState) string {
	state.Text("asked", channels[len(p.seen)].name)
	return p.page.Trace(state)
}
