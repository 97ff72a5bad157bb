package menus

import (
	"cmp"
	"image"

	"glowpop/internal/shell"
	"glowpop/panel"
)

// question asks before something is destroyed or changes hands. Its default button, "next", does neither.
type question struct {
	shell.Question
	close func()
}

// Confirm implements shell.Menus.
func (m *Menus) Confirm(q shell.Question) {
	s := &question{Question: q}
	s.close = m.host.Dialog(s)
}

func (s *question) View(f *panel.Frame) {
	area := f.Area
	if s.AtTop && !f.Portrait {
		area = f.Rows(area, 0, dialogHeight+2*panel.Margin, panel.Share)[0]
	}
	rows := f.Rows(viewDialogCard(f, area), panel.Gap, panel.ButtonHeight, panel.Share, panel.ButtonHeight)
	f.Text(rows[0], f.Say(s.Title), panel.Style{Size: panel.Large})
	f.Paragraph(rows[1], s.Text, panel.Style{Colour: panel.Quiet})
	buttons := f.Grid(rows[2], panel.Wide, 2, 1)
	f.Button(buttons[0], panel.Button{ID: panel.Named("yes"), Label: f.Say(cmp.Or(s.Yes, "yes")), Traits: panel.Costly})
	f.Button(buttons[1], panel.Button{ID: panel.Named("next"), Label: f.Say(cmp.Or(s.No, "no")), Kind: panel.Primary, Traits: panel.Traits{Costly: s.OnNo != nil}})
}

const dialogHeight = 5*panel.ButtonHeight + panel.Margin

// viewDialogCard draws a card in the middle of an area, and returns the room inside it.
func viewDialogCard(f *panel.Frame, area image.Rectangle) image.Rectangle {
	r := f.Fit(f.Inset(area, panel.Margin), panel.ParagraphWidth, dialogHeight)
	f.Card(r)
	return f.Inset(r, panel.Wide)
}

func (s *question) Tap(zone panel.ID) {
	if zone.Name == "yes" {
		s.OnYes()
	} else if s.OnNo != nil {
		s.OnNo()
	}
	s.close()
}

func (s *question) Trace(*panel.TraceState) string { return "question" }
