package memory

import (
	"slices"

	"glowpop/engine/memory"
	"glowpop/internal/locale"
	"glowpop/internal/shell"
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
	saved    mode         // nil if there is no game to resume
	helpMap  *citymap.Map // a separate one, because it is smaller than the game's
}

func (s session) showMenu() {
	m := &menu{session: s, helpMap: citymap.New(s.board), inOrder: inOrder.Get(s.host)}
	m.followChoices()
	s.host.Show(m)
}

// menuButton leads from a game to the menu.
func menuButton(f *panel.Frame) panel.Button {
	return panel.Button{ID: panel.Named("new"), Label: f.Say("memory.menu")}
}

func (s *menu) intervalMS() int { return int(s.rules().Interval(len(s.lit)).Milliseconds()) }

func (s *menu) View(f *panel.Frame) {
	var l citymap.Lamps
	l.Light("lamp-on", s.lit)
	if len(s.lit) == 0 && len(s.last) == 0 && !s.practice { // the player may not know what the lamps are for
		lamp := &l[s.cities.MostIsolatedLamp(f)]
		lamp.Hand, lamp.Label = &ui.Hand{}, f.Say("pace.lesson")
	}
	bar := s.sidebar(f)
	s.cities.ViewWithSidebar(f, &bar, &l, true)
}

// Preload implements panel.Preloader.
func (s *menu) Preload(f *panel.Frame) { s.helpMap.PreloadHelp(f) }

// paceNames go from the slowest pace to the fastest.
var paceNames = [...]locale.Key{"pace.calm", "pace.lively", "pace.fast", "pace.top"}

func (s *menu) sidebar(f *panel.Frame) ui.Sidebar {
	ms := s.intervalMS()
	bar := ui.Sidebar{
		Left:     ui.HomeButton(),
		Right:    panel.Button{ID: panel.Named("help"), Label: f.Say("help.short")},
		Caption:  f.Say("memory"),
		Headline: f.Say(paceNames[len(s.lit)*len(paceNames)/(s.board.Stops()+1)]),
		Detail:   f.Say("pace.every", ms/1000, ms%1000/10),
		Switches: []panel.Switch{
			{ID: panel.Named("practice"), Label: f.Say("practice"), On: s.practice},
			{ID: panel.Named("order"), Label: f.Say("in-order"), On: s.inOrder},
		},
	}
	if s.practice {
		bar.Headline, bar.Detail = f.Say("practice"), f.Say("practice.about")
	}
	actions := bar.Actions[:0]
	switch {
	case s.practice:
		actions = append(actions, ui.Toggle("nine", f.Say("practice.nine"), s.board == ui.NineLamps))
	case len(s.last) > 0:
		actions = append(actions, panel.Button{ID: panel.Named("last-pace"), Label: f.Say("pace.again"), Kind: ui.ChosenIf(s.atLastPace())})
	}
	start := panel.Button{ID: panel.Named("start"), Label: f.Say("start"), Icon: "icon-play", Kind: panel.Primary}
	if s.saved == nil {
		actions = append(actions, start)
	} else {
		start.Label, start.Icon, start.Kind = f.Say("new"), "icon-new", panel.Plain
		actions = append(actions, start, panel.Button{ID: panel.Named("resume"), Label: f.Say("resume"), Icon: "icon-play", Kind: panel.Primary})
	}
	bar.Pair = len(bar.Switches)+len(actions) > 4 // there is room for only four rows
	return bar
}

func (s *menu) atLastPace() bool { return slices.Equal(s.lit, s.last) }

// followChoices finds the board and the saved game of the mode that is chosen.
func (s *menu) followChoices() {
	s.practice, s.saved = practiceChosen.Get(s.host), nil
	if board := chosenBoard(s.host); board != s.board {
		s.session, s.helpMap, s.lit = newSession(s.host, board), citymap.New(board), nil
	}
	s.last = slices.DeleteFunc(memory.Lamps(lastPace.Get(s.host)), func(v int) bool { return v >= s.board.Stops() }) // it may be from a larger board
	if game, ok := saved.Get(s.host); ok && !s.practice {
		s.saved = ranked{s.session, game}
	}
	if state, ok := s.practiceKey().Get(s.host); ok && s.practice {
		s.saved = practising{s.session, state}
	}
}

// offerStart asks first if a new game would end the saved one.
func (s *menu) offerStart() {
	if s.saved == nil {
		s.start()
		return
	}
	s.host.Confirm(shell.Question{Title: "replace.title", Text: s.saved.costOfNewGame(), No: "cancel", Yes: "new", OnYes: s.start})
}

// start begins a new game.
func (s *menu) start() {
	if s.practice {
		s.startPractice(s.inOrder)
		return
	}
	abandon(s.host)
	if !s.atLastPace() {
		lastPace.Set(s.host, append(paceLamps{}, s.lit...))
	}
	game := savedGame{Level: 1, IntervalMS: s.intervalMS(), InOrder: s.inOrder, OnBoard: s.onBoard()}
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
		practiceChosen.Set(s.host, !s.practice)
		s.followChoices()
	case "nine":
		nineChosen.Set(s.host, !nineChosen.Get(s.host))
		s.followChoices()
	case "help":
		s.host.Show(&help{s.session, s, 1})
	case "start":
		s.offerStart()
	case "resume":
		s.resume(s.saved)
	case "back":
		s.host.Home()
	}
}

func (s *menu) Trace(state *panel.TraceState) string {
	state.Set("lit", s.lit)
	state.Int("interval_ms", s.intervalMS())
	state.Bool("practice", s.practice)
	state.Bool("nine", s.board == ui.NineLamps)
	state.Bool("in_order", s.inOrder)
	return "memory/menu"
}
