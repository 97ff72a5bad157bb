package app

import "glowpop/internal/ui"

// question asks before something is destroyed. Its default way on, "next", destroys nothing.
type question struct {
	*App
	topic     string // the key of its title
	text      string
	keep, yes string // the keys of its buttons
	from      screen
	agreed    func()
}

func (a *App) askToReplace(text string, agreed func()) {
	a.show(&question{a, "replace.title", text, "replace.keep", "new", a.screen, agreed})
}

func (s *question) view(f *ui.Frame) {
	r := ui.Centred(f.Area, min(f.Area.Dx()-f.Px(2*ui.Margin), f.Px(520)), f.Px(290))
	f.Card(r)
	r = r.Inset(f.Px(24))
	f.Text(ui.CutTop(&r, f.Px(48)), f.Say(s.topic), ui.Style{Size: ui.Large, Colour: ui.Bright})
	ui.CutTop(&r, f.Px(18))
	row := ui.CutBottom(&r, f.Px(ui.ButtonHeight))
	f.Paragraph(r, s.text, ui.Style{Size: ui.Body, Colour: ui.Quiet})
	f.Button(ui.Column(row, 0, 2, f.Px(24)), ui.Button{ID: ui.Named("yes"), Label: f.Say(s.yes)})
	f.Button(ui.Column(row, 1, 2, f.Px(24)), ui.Button{ID: ui.Named("next"), Label: f.Say(s.keep), Kind: ui.Primary})
}

func (s *question) tap(id ui.ID) {
	if id.Name == "yes" {
		s.agreed()
	} else {
		s.show(s.from)
	}
}

func (s *question) describe() (string, facts) { return "question", facts{} }
