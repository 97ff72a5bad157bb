package app

import (
	"image"

	"glowpop/internal/ui"
)

// helpPages are illustrated by the board itself.
var helpPages = [...]struct {
	title, text        string
	lit, wrong, missed []int
	numbered           bool
	pointed            []int // a finger is shown on these
}{
	{title: "help.1", text: "help.1.text", lit: []int{4, 13, 20}},
	{title: "help.2", text: "help.2.text", lit: []int{13, 4, 20}, numbered: true},
	{title: "help.3", text: "help.3.text", lit: []int{4, 13}, pointed: []int{20}},
	{title: "help.4", text: "help.4.text", lit: []int{4, 13}, wrong: []int{16}, missed: []int{20}},
	{title: "help.5", text: "help.5.text", lit: []int{1, 3, 4, 7, 8, 10, 11, 13, 17, 19}, pointed: []int{15}},
}

type memoryHelp struct {
	*App
	menu *memoryMenu
	page int // from 1
}

func (s *memoryHelp) view(f *ui.Frame) {
	page := &helpPages[s.page-1]
	next := ui.Button{ID: ui.Named("next"), Label: f.Say("next"), Kind: ui.Primary}
	if s.page == len(helpPages) {
		next.Label = f.Say("done")
	}
	// The words matter most here, so the board makes way for them.
	boardWidth, boardHeight := 2, 3
	if f.Portrait {
		boardWidth, boardHeight = 3, 2
	}
	room, _ := f.Stage(boardWidth, boardHeight, &ui.Panel{
		Left:    ui.Button{ID: ui.Named("close"), Icon: "icon-close"},
		Caption: f.Say("help.page", s.page, len(helpPages)),
		Figure:  f.Say(page.title),
		Note:    f.Say(page.text),
		Actions: [3]ui.Button{{ID: ui.Named("back"), Icon: "icon-back"}, next},
		Pair:    true,
	})
	var l lamps
	l.light("lamp-on", page.lit)
	l.light("lamp-wrong", page.wrong)
	l.light("lamp-missed", page.missed)
	if page.numbered {
		l.count(page.lit)
	}
	m := s.cities
	m.view(f, room, &l, false)
	for _, v := range page.pointed {
		f.Outline(ui.Around(m.centres[v], m.px(30)*2), m.px(30), max(1, m.px(3)), ui.Accent)
		f.Icon("icon-hand", ui.Around(m.centres[v].Add(image.Pt(m.px(8), m.px(32))), m.px(76)), ui.Bright)
	}
}

func (s *memoryHelp) tap(id ui.ID) {
	switch id.Name {
	case "next":
		s.page++
	case "back":
		s.page--
	}
	if id.Name == "close" || s.page < 1 || s.page > len(helpPages) {
		s.show(s.menu)
	}
	s.dropPresses()
}

func (s *memoryHelp) describe() (string, facts) { return "memory/help", facts{"page": s.page} }
