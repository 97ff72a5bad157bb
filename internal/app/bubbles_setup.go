package app

import (
	"cmp"
	"image"
	"strconv"

	"glowpop/engine/bubbles"
	"glowpop/internal/ui"
)

type bubblesSetup struct {
	*App
	deal bubbles.Deal // number 0 is a random one
}

func (a *App) chooseSize() {
	a.show(&bubblesSetup{a, bubbles.Deal{Size: cmp.Or(a.State.Settings.Size, bubbles.MinSize)}})
}

func (s *bubblesSetup) view(f *ui.Frame) {
	deal, best := f.Say("deal.random"), ""
	if s.deal.Number != 0 {
		deal = f.Say("deal.number", s.deal.Number)
	}
	if table := s.State.Scores.Bubbles.Class(s.deal.Size); len(table) > 0 {
		best = f.Say("size.best", table[0].Score)
	}
	r, _ := f.Stage(1, 1, &ui.Panel{
		Left:    homeButton,
		Caption: f.Say("bubbles"),
		Figure:  f.Say("size", s.deal.Size, s.deal.Size),
		Note:    best,
		Actions: [3]ui.Button{
			{ID: ui.Named("name"), Label: s.name(), Icon: "icon-user"},
			{ID: ui.Named("deal"), Label: deal, Icon: "icon-deal"},
			{ID: ui.Named("start"), Label: f.Say("start"), Icon: "icon-play", Kind: ui.Primary},
		},
	})
	r = r.Inset(f.Px(ui.Margin))
	f.Text(ui.CutTop(&r, f.Px(ui.ButtonHeight)), f.Say("size.choose"), ui.Style{Size: ui.Large, Colour: ui.Bright})
	ui.CutTop(&r, f.Px(ui.Gap))
	f.Paragraph(ui.CutBottom(&r, f.Px(60)), f.Say("size.rule"), ui.Style{Size: ui.Small + 1, Colour: ui.Quiet})
	ui.CutBottom(&r, f.Px(ui.Margin))

	const columns, rows = 4, 3
	for size := bubbles.MinSize; size <= bubbles.MaxSize; size++ {
		i := size - bubbles.MinSize
		tile := ui.Column(ui.Row(r, i/columns, rows, f.Px(ui.Gap)), i%columns, columns, f.Px(ui.Gap))
		if i/columns == rows-1 {
			tile = tile.Add(image.Pt((tile.Dx()+f.Px(ui.Gap))/2, 0)) // the last row is one short
		}
		f.Button(tile, ui.Button{ID: ui.Named("size", size), Kind: chosenIf(size == s.deal.Size)})
		// Each tile shows a bubble about as big as it will be in play.
		tile = tile.Inset(f.Px(8))
		f.Text(ui.CutBottom(&tile, f.Px(30)), f.Number(size), ui.Style{Size: 26, Colour: ui.Bright})
		side := min(f.Px(440)/size, tile.Dy())
		f.Picture(bubbleSprites[1+(i+i/columns)%4], ui.Centred(tile, side, side))
	}
}

func (s *bubblesSetup) tap(id ui.ID) {
	resume := func() { s.show(s) }
	switch id.Name {
	case "size":
		s.deal.Size = id.A
	case "name":
		s.askName(resume, resume)
	case "deal":
		text := ""
		if s.deal.Number != 0 {
			text = strconv.Itoa(s.deal.Number)
		}
		s.show(&entry{App: s.App, keypad: dealKeypad, text: text, selected: true, cancel: resume, done: func(text string) {
			s.deal.Number, _ = strconv.Atoi(text) // it is digits, or empty
			resume()
		}})
	case "start":
		if s.deal.Number == 0 {
			s.deal.Number = 1 + s.Random.IntN(bubbles.MaxDeal)
		}
		game, _ := bubbles.NewGame(s.deal) // only valid ones can be chosen
		s.State.Settings.Size = s.deal.Size
		s.playBubbles(s.name(), game, nil).keep()
	case "back":
		s.goHome()
	}
}

func (s *bubblesSetup) describe() (string, facts) {
	return "bubbles/setup", facts{"size": s.deal.Size, "deal": s.deal.Number, "name": s.name()}
}
