package check

import (
	"slices"
	"strings"

	"glowpop/internal/input"
	"glowpop/internal/locale"
	"glowpop/internal/ui"
	"glowpop/panel"
)

type button struct {
	key   input.Key
	label locale.Key
}

// buttonsPage lights each control as it is pressed. It notes no other key.
type buttonsPage struct {
	page
	buttons []button // those that the board's devices say they have
	pressed input.Controls
}

func (c *Check) startButtons() {
	p := &buttonsPage{page: c.newPage("buttons", c.nextStep)}
	p.buttons = slices.DeleteFunc([]button{
		{input.Up, "check.up"}, {input.Down, "check.down"}, {input.Left, "check.left"}, {input.Right, "check.right"},
		{input.Previous, "check.turn-left"}, {input.Next, "check.turn-right"}, {input.Enter, "check.accept"}, {input.Escape, "check.back"},
	}, func(b button) bool { return c.board.Controls&input.ControlOf(b.key) == 0 })
	unanswered := p.leave
	p.leave = func(timedOut bool) {
		if p.pressed != 0 {
			c.ok("these work: " + p.pressed.String())
		}
		// A missing press is a problem only if somebody has pressed another control, or is present
		// at a board that has buttons. A keyboard does not have to be tested.
		expected := p.pressed != 0 || c.hadInput && c.board.HasButtons
		if timedOut && expected {
			c.problem(func(words *locale.Words) string { return words.SayWith("check.no-button", p.missing(words)) })
			c.nextStep()
			return
		}
		c.note("these were not pressed: " + p.missing(c.english))
		unanswered(timedOut)
	}
	c.host.Show(p)
}

func (p *buttonsPage) isPressed(key input.Key) bool { return p.pressed&input.ControlOf(key) != 0 }

func (p *buttonsPage) missing(words *locale.Words) string {
	var labels []string
	for _, b := range p.buttons {
		if !p.isPressed(b.key) {
			labels = append(labels, words.Say(b.label))
		}
	}
	return strings.Join(labels, ", ")
}

func (p *buttonsPage) View(f *panel.Frame) {
	rows := (len(p.buttons) + 1) / 2
	r := f.Fit(p.viewPage(f, f.Say("check.buttons")), answersWidth, ui.ButtonsHeight(rows))
	places := f.Grid(r, panel.Gap, min(2, len(p.buttons)), rows)
	for i, b := range p.buttons {
		place, ink := places[i], panel.Quiet
		if p.isPressed(b.key) {
			ink = panel.Ink
			f.Box(place, place.Dy()/2, panel.Glowing)
		} else {
			f.Outline(place, place.Dy()/2, max(1, f.Px(panel.Tight/3)), panel.Faint)
		}
		f.Text(place, f.Say(b.label), panel.Style{Colour: ink})
	}
}

// HandleKey takes the first press of each control. A second press of Accept skips the step.
func (p *buttonsPage) HandleKey(pressed panel.Key) bool {
	key := input.Key(pressed)
	control := input.ControlOf(key) & p.check.board.Controls
	if control == 0 || p.isPressed(key) {
		return false
	}
	p.noteInput()
	p.pressed |= control
	if p.pressed == p.check.board.Controls {
		p.check.ok("these work: " + p.pressed.String())
		p.check.nextStep()
	}
	return true
}

func (p *buttonsPage) Trace(state *panel.TraceState) string {
	state.Text("pressed", p.pressed.String())
	return p.page.Trace(state)
}
