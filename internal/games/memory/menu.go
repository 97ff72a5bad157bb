package memory

import (
	"slices"

	"glowpop/engine/memory"
	"glowpop/internal/ui"
	"glowpop/internal/ui/citymap"
	"glowpop/panel"
)

// menu has no difficulty button: the lamps lit at Start set the pace.
type menu struct {
	session
	lit      memory.Lamps
	last     memory.Lamps // the lamps that set the last game's pace
	inOrder  bool
	practice bool
	helpMap  citymap.Map // a separate one, because it is smaller than the game's
}

func (s session) showMenu() {
	s.host.Show(&menu{session: s, last: memory.Lamps(lastPace.Get(s.host)), inOrder: inOrder.Get(s.host), practice: practiceChosen.Get(s.host)})
}

// menuButton leads from a game to the menu.
func menuButton(f *panel.Frame) panel.Button {
	return panel.Button{ID: panel.Named("new"), Label: f.Say("memory.menu")}
}

func intervalMS(lit memory.Lamps) int { return int(memory.Interval(len(lit)).Milliseconds()) }

func (s *menu) View(f *panel.Frame) {
	var l citymap.Lamps
	l.Light("lamp-on", s.lit)
	bar := s.sidebar(f)
	s.cities.ViewWithSidebar(f, &bar, &l, true)
	if len(s.lit) == 0 && len(s.last) == 0 && !s.practice { // the player may not know what the lamps are for
		v := s.cities.MostIsolatedLamp()
		s.cities.ViewHand(f, &ui.Hand{}, v)
		s.cities.ViewLabel(f, v, f.Say("pace.lesson"))
	}
}

// Preload implements panel.Preloader.
func (s *menu) Preload(f *panel.Frame) { s.helpMap.PreloadHelp(f) }

func (s *menu) sidebar(f *panel.Frame) ui.Sidebar {
	practice := panel.Button{ID: panel.Named("practice"), Label: f.Say("practice"), Kind: ui.ChosenIf(s.practice)}
	order := panel.Button{ID: panel.Named("order"), Label: modeName(f.Words, s.inOrder), Kind: ui.ChosenIf(s.inOrder)}
	start := panel.Button{ID: panel.Named("start"), Label: f.Say("start"), Icon: "icon-play", Kind: panel.Primary}
	bar := ui.Sidebar{
		Left:     ui.HomeButton(),
		Right:    panel.Button{ID: panel.Named("help"), Label: f.Say("help.short")},
		Caption:  f.Say("memory"),
		Headline: paceText(f.Words, intervalMS(s.lit)),
		Note:     f.Say("pace.about"),
		Optional: true,
		Actions:  ui.Actions{practice, order, start},
	}
	switch {
	case s.practice:
		bar.Headline, bar.Note, bar.Actions[1] = f.Say("practice"), f.Say("practice.about"), ui.Blank
		bar.Actions[0].Icon = "icon-check" // it is a switch, and not a second Start
	case len(s.last) > 0:
		ms := intervalMS(s.last)
		lastPace := panel.Button{ID: panel.Named("last-pace"), Label: f.Say("pace.last", ms/1000, ms%1000/10), Kind: ui.ChosenIf(s.atLastPace())}
		bar.Actions = ui.Actions{practice, lastPace, order, start}
		if !f.Portrait { // the buttons leave no room, and this player knows what the lamps are for
			bar.Note = ""
		}
	}
	return bar
}

func (s *menu) atLastPace() bool { return slices.Equal(s.lit, s.last) }

// start begins a new game.
func (s *menu) start() {
	if s.practice {
		s.startPractice()
		return
	}
	abandon(s.host)
	if !s.atLastPace() {
		lastPace.Set(s.host, append(paceLamps{}, s.lit...))
	}
	game := savedGame{Level: 1, IntervalMS: intervalMS(s.lit), InOrder: s.inOrder}
	saved.Set(s.host, game)
	s.startRound(ranked{s.session, game})
}

func (s *menu) Tap(zone panel.ID) {
	switch zone.Name {
	case "vertex":
		s.lit = s.toggle(s.lit, zone.A)
	case "last-pace":
		s.lit = s.last
	case "order":
		s.inOrder = !s.inOrder
		inOrder.Set(s.host, s.inOrder)
	case "practice":
		s.practice = !s.practice
		practiceChosen.Set(s.host, s.practice)
	case "help":
		s.host.Show(&help{s.session, s, 1})
	case "start":
		s.start()
	case "back":
		s.host.Home()
	}
}

func (s *menu) Trace(state *panel.TraceState) string {
	state.Set("lit", s.lit)
	state.Int("interval_ms", intervalMS(s.lit))
	state.Bool("practice", s.practice)
	state.Bool("in_order", s.inOrder)
	return "memory/menu"
}
