package memory

import (
	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/internal/ui/citymap"
)

// helpPages are illustrated by the board itself.
var helpPages = [...]struct {
	title, text       locale.Key
	lit, wrong        []int
	missed, misplaced []int
	numbered          bool
	pointed           []int // a finger is shown on these
}{
	{title: "help.1", text: "help.1.text", lit: []int{4, 13, 20}},
	{title: "help.2", text: "help.2.text", lit: []int{13, 4, 20}, numbered: true},
	{title: "help.3", text: "help.3.text", lit: []int{4, 13}, pointed: []int{20}},
	{title: "help.4", text: "help.4.text", lit: []int{4}, wrong: []int{16}, missed: []int{20}, misplaced: []int{8, 13}},
	{title: "help.5", text: "help.5.text", lit: []int{1, 3, 4, 7, 8, 10, 11, 13, 17, 19}, pointed: []int{15}},
}

type help struct {
	session
	menu *menu
	page int // from 1
}

func (s *help) View(f *ui.Frame) {
	page := &helpPages[s.page-1]
	next := ui.Button{ID: ui.Named("next"), Label: f.Say("next"), Kind: ui.Primary}
	if s.page == len(helpPages) {
		next.Label = f.Say("done")
	}
	// The text is more important here, so the board is smaller.
	boardWidth, boardHeight := 2, 3
	if f.Portrait {
		boardWidth, boardHeight = 3, 2
	}
	bar := ui.Sidebar{
		Left:     ui.Button{ID: ui.Named("close"), Icon: "icon-close"},
		Caption:  f.Say("help.page", s.page, len(helpPages)),
		Headline: f.Say(page.title),
		Note:     f.Say(page.text),
		Actions:  ui.Actions{{ID: ui.Named("back"), Icon: "icon-back"}, next},
		Pair:     true,
	}
	if f.Portrait {
		bar.Actions[2] = ui.Blank // the menu has Start there
	}
	room, _ := f.DrawSidebar(boardWidth, boardHeight, &bar)
	var l citymap.Lamps
	l.Light("lamp-on", page.lit)
	l.Light("lamp-wrong", page.wrong)
	l.Light("lamp-missed", page.missed)
	l.Light("lamp-misplaced", page.misplaced)
	if page.numbered {
		l.Count(page.lit)
	}
	s.cities.View(f, room, &l, false)
	for _, v := range page.pointed {
		s.cities.ViewHand(f, &ui.Hand{}, v)
	}
}

func (s *help) Tap(zone ui.ID) {
	switch zone.Name {
	case "next":
		s.page++
	case "back":
		s.page--
	}
	if zone.Name == "close" || s.page < 1 || s.page > len(helpPages) {
		s.host.Show(s.menu)
	}
}

func (s *help) Trace(state *shell.TraceState) string {
	state.Int("page", s.page)
	return "memory/help"
}
