package app

import (
	"time"

	"glowpop/engine/memory"
	"glowpop/internal/store"
	"glowpop/internal/ui"
)

// leadIn is the dark moment before the first flash, for the eyes to reach the board.
const leadIn = time.Second

// memoryShow flashes the question.
type memoryShow struct {
	*App
	game  store.MemoryGame
	asked memory.Lamps
	then  screen

	first time.Time // the first onset
	shown int       // how many vertices have come on
	lit   bool      // whether the last of them still is
}

func (a *App) startLevel(game store.MemoryGame) {
	asked := memory.Ask(game.Level, a.Random)
	a.flash(game, asked, &memoryAnswer{App: a, game: game, asked: asked})
}

func (a *App) flash(game store.MemoryGame, asked memory.Lamps, then screen) {
	a.show(&memoryShow{App: a, game: game, asked: asked, then: then, first: a.now.Add(leadIn)})
}

// due returns when the next change is.
func (s *memoryShow) due() time.Time {
	interval := time.Duration(s.game.IntervalMS) * time.Millisecond
	if s.lit {
		_, off := memory.Flash(s.shown-1, interval)
		return s.first.Add(off)
	}
	on, _ := memory.Flash(s.shown, interval)
	return s.first.Add(on)
}

// advance makes one change at a time. After a stall, the rest of the sequence is put off rather
// than skipped or rushed.
func (s *memoryShow) advance() (time.Time, bool) {
	late := s.now.Sub(s.due())
	if late > 50*time.Millisecond {
		s.first = s.first.Add(late)
	}
	switch {
	case s.hidden:
		return time.Time{}, true
	case late < 0:
	case s.lit:
		s.lit = false
	case s.shown < len(s.asked):
		s.shown, s.lit = s.shown+1, true
	default:
		s.show(s.then)
	}
	return s.due(), true
}

func (s *memoryShow) flashing() []int {
	if s.lit {
		return s.asked[s.shown-1 : s.shown]
	}
	return nil
}

func (s *memoryShow) view(f *ui.Frame) {
	var l lamps
	l.light("lamp-on", s.flashing())
	note := "watch.about"
	if s.game.InOrder {
		note = "watch.in-order"
	}
	s.stageMap(f, &ui.Panel{
		Left:    homeButton,
		Caption: f.Say("level", s.game.Level, memory.Levels),
		Figure:  f.Say("watch"),
		Note:    f.Say(note, len(s.asked)),
	}, &l, false)
}

func (s *memoryShow) tap(ui.ID) {
	if _, replay := s.then.(*memoryResult); replay {
		s.show(s.then)
	} else {
		s.goHome()
	}
}

func (s *memoryShow) describe() (string, facts) {
	return "memory/show", facts{"level": s.game.Level, "lit": ascending(s.flashing())}
}
