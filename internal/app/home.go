package app

import (
	"image"
	"slices"

	"glowpop/engine/bubbles"
	"glowpop/internal/ui"
)

type home struct {
	*App
	saved *bubbles.Game // nil if there is none
}

func (a *App) goHome() {
	s := &home{App: a}
	if record := a.State.Games.Bubbles; record != nil {
		s.saved, _ = record.Game()
	}
	a.show(s)
}

func (s *home) view(f *ui.Frame) {
	r, gap := f.Area.Inset(f.Px(ui.Margin+6)), f.Px(ui.Margin+2)
	if title := ui.CutTop(&r, f.Px(44)); s.noticeKey() == "" { // a notice would cover half of it
		f.Text(title, f.Say("title"), ui.Style{Size: 36, Colour: ui.Bright})
	}
	ui.CutTop(&r, gap)
	row := ui.CutBottom(&r, f.Px(ui.ButtonHeight))
	ui.CutBottom(&r, gap)

	split := ui.Column
	if f.Portrait {
		split = ui.Row
	}
	resume := ""
	if game := s.State.Games.Memory; game != nil {
		resume = f.Say("memory.resume", game.Level)
	}
	viewLampsPicture(f, viewTile(f, split(r, 0, 2, gap), "memory", "memory.about", resume))
	if resume = ""; s.saved != nil {
		resume = f.Say("bubbles.resume", s.saved.Score())
	}
	viewBubblesPicture(f, viewTile(f, split(r, 1, 2, gap), "bubbles", "bubbles.about", resume))

	buttons := []ui.Button{
		{ID: ui.Named("scores"), Label: f.Say("scores"), Icon: "icon-trophy"},
		{ID: ui.Named("settings"), Label: f.Say("settings"), Icon: "icon-gear"},
		{ID: ui.Named("quit"), Label: f.Say("quit"), Icon: "icon-power"},
	}
	if s.Kiosk {
		buttons, row = buttons[:1], ui.Centred(row, row.Dx()/2, row.Dy())
	}
	for i, b := range buttons {
		f.Button(ui.Column(row, i, len(buttons), gap), b)
	}
}

// viewTile draws a game's tile, and returns the room for its picture.
func viewTile(f *ui.Frame, r image.Rectangle, game, about, resume string) image.Rectangle {
	id, face := ui.Named(game), ui.Card
	if f.IsHeld(id) {
		face = ui.Raised
	}
	f.Zone(id, r, 0)
	f.Box(r, f.Px(18), face)
	r = r.Inset(f.Px(ui.Margin))
	if line := ui.CutBottom(&r, f.Px(28)); resume != "" {
		f.Text(line, resume, ui.Style{Size: ui.Small + 1, Colour: ui.Accent})
	} else {
		f.Text(line, f.Say(about), ui.Style{Size: ui.Small + 1, Colour: ui.Quiet})
	}
	f.Text(ui.CutBottom(&r, f.Px(42)), f.Say(game), ui.Style{Size: ui.Large, Colour: ui.Bright})
	height := min(r.Dy()-f.Px(6), r.Dx()*4/7)
	return ui.Centred(r, height*7/4, height)
}

func viewLampsPicture(f *ui.Frame, r image.Rectangle) {
	// Each lamp is at so many percent across and down, and joined to an earlier one.
	lamps := [...]struct{ x, y, from int }{{8, 24, 0}, {26, 52, 0}, {48, 20, 1}, {52, 76, 1}, {72, 46, 2}, {92, 18, 4}, {90, 80, 4}, {12, 84, 1}}
	at := func(i int) image.Point { return r.Min.Add(image.Pt(r.Dx()*lamps[i].x/100, r.Dy()*lamps[i].y/100)) }
	f.Line(at(3), at(4), max(1, f.Px(3)), ui.Rail)
	for i := 1; i < len(lamps); i++ {
		f.Line(at(lamps[i].from), at(i), max(1, f.Px(3)), ui.Rail)
	}
	for i := range lamps {
		sprite := "lamp-off"
		if slices.Contains([]int{1, 2, 6}, i) {
			sprite = "lamp-on"
		}
		f.Picture(sprite, ui.Around(at(i), r.Dy()/2))
	}
}

func viewBubblesPicture(f *ui.Frame, r image.Rectangle) {
	side := r.Dy() / 4
	r = ui.Centred(r, 7*side, 4*side)
	for row, colours := range [...]string{"0003012", "0433112", "2431144", "2211334"} {
		for column, colour := range colours {
			if colour != '0' {
				cell := image.Rect(0, 0, side, side).Add(r.Min).Add(image.Pt(column, row).Mul(side))
				f.Picture(bubbleSprites[colour-'0'], cell.Inset(side/24))
			}
		}
	}
}

func (s *home) tap(id ui.ID) {
	switch id.Name {
	case "memory":
		if game := s.State.Games.Memory; game != nil {
			s.startLevel(*game)
		} else {
			s.show(&memoryMenu{App: s.App})
		}
	case "bubbles":
		switch {
		case s.saved != nil:
			record := s.State.Games.Bubbles
			s.playBubbles(validName(record.Player), s.saved, record.Hints.Cells())
		case s.named:
			s.chooseSize()
		default:
			s.askName(s.chooseSize, s.goHome)
		}
	case "scores":
		s.show(&scores{App: s.App})
	case "settings":
		s.show(&settings{s.App})
	case "quit":
		s.show(&farewell{s.App, s.now.Add(farewellTime)})
	case "back":
		if s.keyed {
			s.frame.Focus = ui.Named("quit")
		}
	}
}

func (s *home) describe() (string, facts) {
	return "home", facts{"memory_saved": s.State.Games.Memory != nil, "bubbles_saved": s.saved != nil}
}
