package app

import (
	"image"
	"time"

	"glowpop/engine/memory"
	"glowpop/engine/ranking"
	"glowpop/internal/store"
	"glowpop/internal/ui"
)

// passedTime is how long a right answer shows before the next level follows.
const passedTime = 1500 * time.Millisecond

type memoryResult struct {
	*App
	answer  *memoryAnswer
	verdict memory.Verdict
	until   time.Time // zero once the game has ended

	before ranking.List[store.MemoryScore] // the tables without this game
	place  ranking.Place
}

func (s *memoryResult) goesOn() bool {
	return s.verdict.Passed() && s.answer.game.Level < memory.Levels
}

func (s *memoryResult) score() store.MemoryScore {
	game := s.answer.game
	if !s.verdict.Passed() {
		game.Level--
	}
	return store.MemoryScore{Name: s.name(), Levels: game.Level, IntervalMS: game.IntervalMS, InOrder: game.InOrder}
}

// record enters the game in the tables. Calling it again only changes the name.
func (s *memoryResult) record() {
	if score := s.score(); score.Levels > 0 {
		s.State.Scores.Memory, s.place = s.before.Add(score)
	}
	s.save()
}

func (s *memoryResult) view(f *ui.Frame) {
	game, v := s.answer.game, s.verdict
	var l lamps
	if l.light("lamp-on", s.answer.lit); game.InOrder {
		l.count(s.answer.asked)
	}
	l.light("lamp-wrong", v.Wrong)
	l.light("lamp-missed", v.Missed)
	l.light("lamp-misplaced", v.Misplaced)
	for _, missed := range v.Missed {
		l[missed].number = 0
	}
	next := ui.Button{ID: ui.Named("next"), Label: f.Say("next"), Kind: ui.Primary}
	panel := ui.Panel{Caption: f.Say("level", game.Level, memory.Levels), Urgent: true, Actions: [3]ui.Button{next}}
	switch {
	case s.goesOn():
		panel.Figure, panel.Note = f.Say("passed"), f.Say("passed.about", len(s.answer.asked)+1)
	case v.Passed():
		panel.Figure, panel.Note = f.Say("won"), f.Say("won.about")
	default:
		panel.Figure = f.Say("failed")
		// Show again takes the place of Submit, so that a double tap cannot skip the result.
		panel.Actions = [3]ui.Button{next, {ID: ui.Named("replay"), Label: f.Say("replay"), Icon: "icon-again"}}
	}
	s.viewLegend(f, s.stageMap(f, &panel, &l, false))
}

func (s *memoryResult) viewLegend(f *ui.Frame, r image.Rectangle) {
	type row struct {
		sprite, key string
		count       int
	}
	rows := make([]row, 0, 3)
	for _, fault := range [...]row{
		{"lamp-wrong", "wrong", len(s.verdict.Wrong)},
		{"lamp-missed", "missed", len(s.verdict.Missed)},
		{"lamp-misplaced", "misplaced", len(s.verdict.Misplaced)},
	} {
		if fault.count > 0 {
			rows = append(rows, fault)
		}
	}
	side, widest, total := f.Px(40), 0, 0
	width := func(row row) int { return side + f.Width(f.Say(row.key, row.count), f.TypeSize(ui.Body)) }
	for _, row := range rows {
		widest, total = max(widest, width(row)), total+width(row)
	}
	room := r.Dx()
	for _, row := range rows {
		var line image.Rectangle
		if f.Portrait {
			line = ui.CutLeft(&r, room*width(row)/total)
			line = ui.Centred(ui.CutTop(&line, side), min(room*width(row)/total, width(row)), side)
		} else {
			line = ui.Centred(ui.CutTop(&r, side), min(room, widest), side)
		}
		f.Picture(row.sprite, ui.Centred(ui.CutLeft(&line, side), f.Px(48), f.Px(48)))
		f.Text(line, f.Say(row.key, row.count), ui.Style{Size: ui.Body, Colour: ui.Bright, Align: ui.Left})
	}
}

func (s *memoryResult) advance() (time.Time, bool) {
	if s.goesOn() && !s.now.Before(s.until) {
		s.tap(ui.Named("next"))
	}
	return s.until, false
}

func (s *memoryResult) tap(id ui.ID) {
	showScores := func() {
		s.show(&scores{App: s.App, memory: true, class: s.score().Class(), played: true, place: s.place.InClass})
	}
	switch {
	case id.Name == "replay":
		s.flash(s.answer.game, s.answer.asked, s)
	case s.goesOn() && id.Name == "back":
		s.goHome()
	case s.goesOn():
		s.startLevel(*s.State.Games.Memory)
	case s.place.InClass > 0: // asked each time, since players take turns
		s.askName(func() {
			s.record()
			s.whenSaved(func(error) { showScores() })
		}, showScores)
	default:
		showScores()
	}
}

func (s *memoryResult) describe() (string, facts) {
	v := s.verdict
	return "memory/result", facts{"level": s.answer.game.Level, "passed": v.Passed(),
		"wrong": ascending(v.Wrong), "missed": ascending(v.Missed), "misplaced": ascending(v.Misplaced)}
}
