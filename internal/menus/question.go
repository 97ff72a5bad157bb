package menus

import (
	"cmp"
	"image"

	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

// question asks before something is destroyed or changes hands. Its default button, "next", does neither.
type question struct {
	shell.Question
	close func()
}

// Confirm implements shell.Menus.
func (m *Menus) Confirm(q shell.Question) {
	s := &question{Question: q}
	s.close = m.host.OpenDialog(s)
}

func (s *question) View(f *ui.Frame) {
	area := f.Area
	if s.AtTop && !f.Portrait {
		area = ui.CutTop(&area, f.Px(dialogHeight+2*ui.Gap))
	}
	r := viewDialogCard(f, area)
	f.Text(ui.CutTop(&r, f.Px(48)), f.Say(s.Title), ui.Style{Size: ui.Large, Colour: ui.Bright})
	ui.CutTop(&r, f.Px(18))
	row := ui.CutBottom(&r, f.Px(ui.ButtonHeight))
	f.Paragraph(r, s.Text, ui.Style{Size: ui.Body, Colour: ui.Quiet})
	f.Button(ui.Column(row, 0, 2, f.Px(24)), ui.Button{ID: ui.Named("yes"), Label: f.Say(cmp.Or(s.Yes, "yes")), Traits: ui.Costly})
	f.Button(ui.Column(row, 1, 2, f.Px(24)), ui.Button{ID: ui.Named("next"), Label: f.Say(cmp.Or(s.No, "no")), Kind: ui.Primary, Traits: ui.Traits{Costly: s.OnNo != nil}})
}

const dialogHeight = 290 // units

// viewDialogCard draws a card in the middle of an area, and returns the room inside it.
func viewDialogCard(f *ui.Frame, area image.Rectangle) image.Rectangle {
	r := ui.Centred(area, min(area.Dx()-f.Px(2*ui.Margin), f.Px(520)), f.Px(dialogHeight))
	f.Card(r)
	return r.Inset(f.Px(24))
}

func (s *question) Tap(zone ui.ID) {
	if zone.Name == "yes" {
		s.OnYes()
	} else if s.OnNo != nil {
		s.OnNo()
	}
	s.close()
}

func (s *question) Trace(*shell.TraceState) string { return "question" }
