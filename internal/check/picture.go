package check

import (
	"image"
	"image/color"
	"strconv"

	"glowpop/internal/locale"
	"glowpop/internal/ui"
)

var (
	black = color.RGBA{A: 255}
	grey  = color.RGBA{140, 140, 140, 255}
	white = color.RGBA{255, 255, 255, 255}
)

// testCard is a question in front of a picture that fills the screen.
type testCard struct {
	*question
	picture func(*ui.Frame)
}

func (c *Check) startPicture() { c.askBorder() }

func (c *Check) showTestCard(name string, ask locale.Key, picture func(*ui.Frame), answer func(yes bool), then func()) {
	c.host.Show(testCard{c.newQuestion(name, c.host.Words().Say(ask), "", answer, then), picture})
}

func (c *Check) askBorder() {
	c.showTestCard("border", "check.border", viewBorder, c.judge("all four edges show", "check.cut-off", ""), c.askPattern)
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

func (t testCard) View(f *ui.Frame) {
	t.picture(f)
	card := ui.Centred(f.Bounds(), f.Px(356), f.Px(290)+3*f.LargeSize()/2)
	f.Card(card)
	r := t.viewPageIn(f, card, t.text, "check.skip")
	viewYesNo(f, ui.CutBottom(&r, f.Px(62)))
}

func viewBorder(f *ui.Frame) {
	f.FillExactly(f.Bounds(), white)
	f.FillExactly(f.Bounds().Inset(max(2, f.Px(3))), black)
}

// viewPattern draws lines of one pixel. With a wrong stride, the upright ones lean or break up.
// With a wrong depth or a scaled picture, they differ in colour or in width.
func viewPattern(f *ui.Frame) {
	screen := f.Bounds()
	f.FillExactly(screen, black)
	for at := f.Px(8); at < max(screen.Dx(), screen.Dy()); at += f.Px(16) {
		f.FillExactly(image.Rect(at, 0, at+1, screen.Dy()).Intersect(screen), grey)
		f.FillExactly(image.Rect(0, at, screen.Dx(), at+1).Intersect(screen), grey)
	}
	side := min(screen.Dx(), screen.Dy()) - f.Px(4)
	f.Outline(ui.Centred(screen, side, side), side/2, f.Px(6), ui.Accent)
}

// topPage finds out which way the panel is turned.
type topPage struct{ page }

func (c *Check) askTop() {
	c.host.Show(&topPage{c.newPage("top", func() {
		c.problemWith("check.sideways", "90, 180, 270")
		c.nextStep()
	})})
}

func (p *topPage) View(f *ui.Frame) {
	r := p.viewPage(f, f.Say("check.top"))
	r = ui.Centred(r, min(r.Dx(), f.Px(520)), f.Px(120))
	// Each arrow's number is the quarter turns, clockwise, that take the top of the picture to it.
	for turns, arrow := range [...]string{"↑", "→", "↓", "←"} {
		place := ui.Column(r, turns, 4, f.Px(16))
		f.Button(place, ui.Button{ID: ui.Named("arrow", turns)})
		f.Text(place, arrow, ui.Style{Size: 72, Colour: ui.Glowing})
	}
}

func (p *topPage) Tap(zone ui.ID) {
	if zone.Name != "arrow" {
		p.page.Tap(zone)
		return
	}
	c := p.check
	c.noteInput()
	c.judge("it is upright", "check.sideways", strconv.Itoa((c.host.Settings().Rotation+90*zone.A)%360))(zone.A == 0)
	c.nextStep()
}
