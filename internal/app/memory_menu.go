package app

import (
	"glowpop/engine/memory"
	"glowpop/internal/store"
	"glowpop/internal/ui"
)

// memoryMenu has no difficulty button: the lamps lit at Start set the pace.
type memoryMenu struct {
	*App
	lit memory.Lamps
}

var homeButton = ui.Button{ID: ui.Named("back"), Icon: "icon-home"}

func modeName(f *ui.Frame, inOrder bool) string {
	if inOrder {
		return f.Say("in-order")
	}
	return f.Say("any-order")
}

func pace(f *ui.Frame, ms int) string { return f.Say("pace", ms/1000, ms%1000/10) }

func (s *memoryMenu) intervalMS() int { return int(memory.Interval(len(s.lit)).Milliseconds()) }

func (s *memoryMenu) view(f *ui.Frame) {
	var l lamps
	l.light("lamp-on", s.lit)
	inOrder := s.State.Settings.InOrder
	s.stageMap(f, &ui.Panel{
		Left:    homeButton,
		Caption: f.Say("memory"),
		Figure:  pace(f, s.intervalMS()),
		Note:    f.Say("pace.about"),
		Actions: [3]ui.Button{
			{ID: ui.Named("help"), Label: f.Say("help")},
			{ID: ui.Named("order"), Label: modeName(f, inOrder), Kind: chosenIf(inOrder)},
			{ID: ui.Named("start"), Label: f.Say("start"), Icon: "icon-play", Kind: ui.Primary},
		},
	}, &l, true)
}

func (s *memoryMenu) tap(id ui.ID) {
	switch id.Name {
	case "vertex":
		s.lit = s.lit.Toggle(id.A)
	case "order":
		s.State.Settings.InOrder = !s.State.Settings.InOrder
		s.save()
	case "help":
		s.show(&memoryHelp{s.App, s, 1})
	case "start":
		game := store.MemoryGame{Level: 1, IntervalMS: s.intervalMS(), InOrder: s.State.Settings.InOrder}
		s.State.Games.Memory = &game
		s.save()
		s.startLevel(game)
	case "back":
		s.goHome()
	}
}

func (s *memoryMenu) describe() (string, facts) {
	return "memory/menu", facts{"lit": ascending(s.lit), "interval_ms": s.intervalMS(), "in_order": s.State.Settings.InOrder}
}
