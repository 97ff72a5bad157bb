package memory

import (
	"cmp"

	"glowpop/internal/locale"
	"glowpop/internal/ui"
	"glowpop/internal/ui/citymap"
	"glowpop/panel"
)

// helpPages are illustrated by the board itself. The numbers are those of the textbook's stops.
var helpPages = [...]struct {
	title, text       locale.Key
	ownText           locale.Key // for a board that is not classic, if the text does not suit that
	lit, wrong        []int
	missed, misplaced []int
	numbered          bool
	pointed           []int // a finger is shown on these
}{
	{title: "help.1", text: "help.1.text", ownText: "help.1.own", lit: []int{4, 13, 20}},
	{title: "help.2", text: "help.2.text", lit: []int{13, 4, 20}, numbered: true},
	{title: "help.3", text: "help.3.text", lit: []int{4, 13}, pointed: []int{20}},
	{title: "help.4", text: "help.4.text", lit: []int{4}, wrong: []int{16}, missed: []int{20}, misplaced: []int{8, 13}},
	{title: "help.5", text: "help.5.text", ownText: "help.5.own", lit: []int{1, 3, 4, 7, 8, 10, 11, 13, 17, 19}, pointed: []int{15}},
}

type help struct {
	session
	menu *menu
	page int // from 1
}

func (s *help) View(f *panel.Frame) {
	page := &helpPages[s.page-1]
	next := panel.Button{ID: panel.Named("next"), Label: f.Say("next"), Kind: panel.Primary}
	if s.page == len(helpPages) {
		next.Label = f.Say("done")
	}
	boardWidth, boardHeight := citymap.HelpShape(f)
	bar := ui.Sidebar{
		Left:     panel.Button{ID: panel.Named("close"), Icon: "icon-close"},
		Caption:  f.Say("help.page", s.page, len(helpPages)),
		Headline: f.Say(page.title),
		Note:     f.Say(s.wording(page.text, cmp.Or(page.ownText, page.text))),
		Actions:  ui.Actions{{ID: panel.Named("back"), Icon: "icon-back"}, next},
		Pair:     true,
	}
	room, _ := ui.DrawSidebar(f, boardWidth, boardHeight, &bar)
	var l citymap.Lamps
	l.Light("lamp-on", s.stops(page.lit))
	l.Light("lamp-misplaced", s.stops(page.misplaced))
	l.Light("lamp-wrong", s.stops(page.wrong))
	l.Light("lamp-missed", s.stops(page.missed))
	if page.numbered {
		l.Count(s.stops(page.lit))
	}
	for _, v := range s.stops(page.pointed) {
		l[v].Hand = &ui.Hand{}
	}
	s.menu.helpMap.View(f, room, &l, false)
}

// stops spreads some of the textbook's stops over the board that is in use.
func (s *help) stops(ofTextbook []int) (stops []int) {
	for _, v := range ofTextbook {
		stops = append(stops, v*s.board.Stops()/ui.Textbook.Stops())
	}
	return stops
}

func (s *help) Tap(zone panel.ID) {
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

func (s *help) Trace(state *panel.TraceState) string {
	state.Int("page", s.page)
	return "memory/help"
}
