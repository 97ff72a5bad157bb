package app

import (
	"glowpop/engine/memory"
	"glowpop/internal/store"
	"glowpop/internal/ui"
)

type memoryAnswer struct {
	*App
	game       store.MemoryGame
	asked, lit memory.Lamps
}

func newGameButton(f *ui.Frame) ui.Button {
	return ui.Button{ID: ui.Named("new"), Label: f.Say("new"), Icon: "icon-new", Optional: true}
}

func (s *memoryAnswer) view(f *ui.Frame) {
	var l lamps
	if l.light("lamp-on", s.lit); s.game.InOrder {
		l.count(s.lit)
	}
	s.stageMap(f, &ui.Panel{
		Left:    homeButton,
		Right:   newGameButton(f),
		Caption: f.Say("level", s.game.Level, memory.Levels),
		Figure:  f.Say("turn"),
		Note:    f.Say("turn.count", len(s.lit), len(s.asked)),
		Urgent:  true,
		Actions: [3]ui.Button{
			{ID: ui.Named("clear"), Label: f.Say("all-out")},
			{ID: ui.Named("submit"), Label: f.Say("submit"), Icon: "icon-check", Kind: ui.Primary},
		},
	}, &l, true)
}

func (s *memoryAnswer) tap(id ui.ID) {
	switch id.Name {
	case "vertex":
		s.lit = s.lit.Toggle(id.A)
	case "clear":
		s.lit = nil
	case "submit":
		s.submit()
	case "new":
		s.askToReplace(s.frame.Say("replace.memory", s.game.Level), func() { s.show(&memoryMenu{App: s.App}) })
	case "back":
		s.goHome()
	}
}

func (s *memoryAnswer) submit() {
	result := &memoryResult{App: s.App, answer: s, verdict: memory.Judge(s.asked, s.lit, s.game.InOrder)}
	if result.goesOn() {
		next := s.game
		next.Level++
		s.State.Games.Memory, result.until = &next, s.now.Add(passedTime)
		s.save()
		s.show(result)
		return
	}
	// The record goes in at once, under the present name, so that a power cut cannot lose it.
	s.State.Games.Memory, result.before = nil, s.State.Scores.Memory
	result.record()
	s.whenSaved(func(error) { s.show(result) })
}

func (s *memoryAnswer) describe() (string, facts) {
	return "memory/answer", facts{"level": s.game.Level, "lit": ascending(s.lit), "asked": len(s.asked)}
}
